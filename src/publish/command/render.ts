import { extname } from 'node:path';
import { figureSvg, THEMES } from '../../draw/figure-svg.js';
import { oneOf } from '../../engine/errors.js';
import { atOnce } from '../../engine/slices.js';
import { SETTING_NAMES, type Settings } from '../../markup/settings.js';
import { today } from '../../puzzle/dates.js';
import { cardSvg } from '../card.js';
import { readColors } from '../colors.js';
import { at, BoardError } from '../messages.js';
import { answerSteps, solutionOf } from '../puzzles.js';
import { animate, createRasterizer } from '../raster.js';
import { lookOf, type Still, stillOf } from '../still.js';
import { longDate, wordingFor } from '../words.js';
import {
  type Call,
  type Command,
  EXIT,
  FONT,
  fromFlags,
  LANG,
  OUT,
  readStart,
  settingsOfFlags,
  wholeNumber,
} from './command.js';
import { type Terminal, UsageError } from './terminal.js';

const FORMATS = ['svg', 'png', 'gif'] as const;
const GIF_WIDTH = 480;

function whyNoFigure(text: string, { mode }: Settings): string {
  if (mode === 'lesson') return 'Name a file with a lesson. The built-in one cannot be drawn.';
  if (text.trim()) return 'No puzzle of this pack is out on that day. Name one with --step alone.';
  return 'That has no fixed start to draw. A random puzzle needs a --seed.';
}

/** The same board with its puzzle solved, a move at a time. */
function answered(still: Still): Still {
  const { puzzle } = still;
  if (!puzzle) throw new Error('--answer needs a puzzle, and this board has none.');
  const steps = answerSteps(puzzle.start, atOnce(solutionOf(puzzle)));
  return { ...still, steps, figure: steps.at(-1) };
}

/** A card's title, and the line under it. */
function headingsOf({ caption, puzzle }: Still, { flags }: Call): string[] {
  const date = puzzle?.date && longDate(puzzle.date, wordingFor(flags.lang));
  const title = flags.title || caption || puzzle?.title || 'Blokus';
  return [title, [puzzle?.title, date, caption].find((line) => line && line !== title) ?? ''];
}

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { flags } = call;
  const [isCard, isAnswer] = [flags.card, flags.answer].map((flag) => flag !== undefined);
  const extension = extname(flags.out ?? '').slice(1) || (isCard ? 'png' : undefined);
  const format = fromFlags(() => oneOf('The format', FORMATS, flags.format ?? extension));
  const delay = wholeNumber(call, 'delay', 20, 60_000) ?? 700;
  const settings = settingsOfFlags({ mode: isAnswer ? 'puzzle' : 'diagram', ...flags });
  const width = wholeNumber(call, 'width', 16, 10_000);
  const theme = fromFlags(() => oneOf('--theme', ['light', 'dark'] as const, flags.theme));
  const { colors } = flags;
  const paints = colors ? fromFlags(() => readColors(colors, THEMES[theme])) : undefined;
  if (isCard && (width || format === 'gif')) {
    throw new UsageError('A card is a still picture of 1200×630, so it takes no --width or GIF.');
  }
  if (flags.title && !isCard) throw new UsageError('--title goes with --card. Use --caption.');

  const { text, place } = await readStart(call, settings, terminal);
  const start = at(place, () => stillOf(text, settings, today()));
  const still = isAnswer && start.figure ? at(place, () => answered(start)) : start;
  const { figure, steps = [] } = still;
  if (!figure) throw new UsageError(whyNoFigure(text, settings));
  for (const note of still.notes) terminal.tell(new BoardError(note, place).message);
  const options = { theme, width, lang: flags.lang };
  const look = { ...fromFlags(() => lookOf(still, settings, options)), paints };

  async function gif(): Promise<Uint8Array> {
    if (steps.length < 2) throw new UsageError('An animation needs a record, or --moves.');
    const svgs = steps.map((step) => figureSvg(step, { ...look, width: width ?? GIF_WIDTH }));
    return animate(svgs, await createRasterizer(call.fonts), delay, (number) =>
      terminal.progress(`Drawing frame ${number} of ${svgs.length}`),
    );
  }

  const [title, caption] = headingsOf(still, call);
  const svg = () =>
    isCard ? cardSvg(figure, { ...look, caption }, title) : figureSvg(figure, look);
  const makers = {
    svg: () => `${svg()}\n`,
    png: async () => (await createRasterizer(call.fonts)).png(svg()),
    gif,
  };
  await terminal.write(flags.out, await makers[format]());
  return EXIT.done;
}

const ONLY_LIVE = [
  'done',
  'wrong',
  'praise',
  'retry',
  'handsOff',
  'sound',
  'seat',
  'server',
  'allowUndo',
  'computer',
  'level',
  'live',
  'storageKey',
  'controls',
  'autoplay',
  'loop',
];

export const render: Command = {
  usage: 'render [FILE] [--out corner.png]',
  summary: 'Draws a position or a record as SVG, PNG or an animated GIF.',
  notes: 'With no FILE it reads standard input, and no text at all is the empty board.',
  flags: {
    ...OUT,
    format: ['NAME', 'svg, png or gif; the default follows --out, or is svg'],
    width: ['PIXELS', `the default is 32 a square, or ${GIF_WIDTH} for a GIF`],
    theme: ['NAME', 'light or dark'],
    colors: ['LIST', 'the site’s own, as in "background=#fdf6e3 text=#333 blue=#268bd2"'],
    answer: ['', 'draws a puzzle solved; a GIF shows it move by move'],
    card: ['', 'makes a link preview of 1200×630'],
    title: ['TEXT', 'the card’s heading'],
    ...LANG,
    delay: ['MS', 'how long a GIF shows each move; the default is 700'],
    ...FONT,
  },
  settings: SETTING_NAMES.filter((name) => !ONLY_LIVE.includes(name)),
  run,
};
