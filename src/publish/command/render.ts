import { extname } from 'node:path';
import { figureSvg } from '../../draw/figure-svg.js';
import { oneOf } from '../../engine/errors.js';
import { SETTING_NAMES, type Settings, settingsOf } from '../../markup/settings.js';
import { today } from '../../puzzle/daily.js';
import { at, BoardError } from '../errors.js';
import { lookOf } from '../look.js';
import { animate, createRasterizer } from '../raster.js';
import { stillOf } from '../still.js';
import {
  type Call,
  type Command,
  EXIT,
  FONT,
  fromFlags,
  OUT,
  readStart,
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

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { flags } = call;
  const extension = extname(flags.out ?? '').slice(1) || undefined;
  const format = fromFlags(() => oneOf('The format', FORMATS, flags.format ?? extension));
  const delay = wholeNumber(call, 'delay', 20, 60_000) ?? 700;
  const settings = fromFlags(() => settingsOf({ mode: 'diagram', ...flags }));
  const width = wholeNumber(call, 'width', 16, 10_000);
  const theme = fromFlags(() => oneOf('--theme', ['light', 'dark'] as const, flags.theme));
  const { text, place } = await readStart(call, settings, terminal);
  const still = at(place, () => stillOf(text, settings, today()));
  const { figure, steps = [] } = still;
  if (!figure) throw new UsageError(whyNoFigure(text, settings));
  for (const note of still.notes) terminal.tell(new BoardError(note, place).message);
  const look = fromFlags(() => lookOf(still, settings, { theme, width, lang: flags.lang }));

  async function gif(): Promise<Uint8Array> {
    if (steps.length < 2) throw new UsageError('An animation needs a record, or --moves.');
    const svgs = steps.map((step) => figureSvg(step, { ...look, width: width ?? GIF_WIDTH }));
    return animate(svgs, await createRasterizer(call.fonts), delay, (number) =>
      terminal.progress(`Drawing frame ${number} of ${svgs.length}`),
    );
  }

  const makers = {
    svg: () => `${figureSvg(figure, look)}\n`,
    png: async () => (await createRasterizer(call.fonts)).png(figureSvg(figure, look)),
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
    lang: ['TAG', 'en or es'],
    delay: ['MS', 'how long a GIF shows each move; the default is 700'],
    ...FONT,
  },
  settings: SETTING_NAMES.filter((name) => !ONLY_LIVE.includes(name)),
  run,
};
