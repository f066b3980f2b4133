import { extname } from 'node:path';
import { figureOf, parseAnnotations } from '../../draw/figure.js';
import { figureSvg, type Look } from '../../draw/figure-svg.js';
import { readLook } from '../../draw/render-svg.js';
import { oneOf } from '../../engine/errors.js';
import { SETTING_NAMES, type Settings } from '../../markup/settings.js';
import { today } from '../../puzzle/daily.js';
import { animate } from '../animation.js';
import { settingsOf } from '../board.js';
import { at } from '../errors.js';
import { createRasterizer } from '../raster.js';
import { type Still, stillOf } from '../still.js';
import { languageFor } from '../words.js';
import {
  type Call,
  type Command,
  EXIT,
  FONT,
  fromFlags,
  onlyFile,
  OUT,
  UsageError,
  wholeNumber,
} from './command.js';
import type { Terminal } from './terminal.js';

const FORMATS = ['svg', 'png', 'gif'] as const;
const GIF_WIDTH = 480;

async function readStill(call: Call, settings: Settings, terminal: Terminal): Promise<Still> {
  const path = onlyFile(call) ?? (settings.src || undefined);
  if (!path && (settings.stated.includes('position') || settings.puzzle))
    return stillOf(settings.position, settings);
  const { file, text } = await terminal.read(path);
  return at(text.trim() ? { file, textLine: 1 } : {}, () => stillOf(text, settings));
}

function lookOf(call: Call, settings: Settings, { caption, names }: Still): Look {
  const width = wholeNumber(call, 'width', 16, 10_000);
  const theme = fromFlags(() => oneOf('--theme', ['light', 'dark'] as const, call.flags.theme));
  const look = fromFlags(() =>
    readLook({ caption, names, theme, width, coordinates: !settings.noCoordinates }),
  );
  return { ...look, ...languageFor(call.flags.lang) };
}

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { flags } = call;
  const extension = extname(flags.out ?? '').slice(1) || undefined;
  const format = fromFlags(() => oneOf('The format', FORMATS, flags.format ?? extension));
  const delay = wholeNumber(call, 'delay', 20, 60_000) ?? 700;
  const settings = fromFlags(() => settingsOf({ mode: 'diagram', date: today(), ...flags }));
  const still = await readStill(call, settings, terminal);
  const { figure, steps = [] } = still;
  if (!figure)
    throw new UsageError('That has no fixed start to draw. A random puzzle needs a --seed.');
  const look = lookOf(call, settings, still);

  async function gif(): Promise<Uint8Array> {
    if (steps.length < 2) throw new UsageError('An animation needs a record, or --moves.');
    const svgs = steps.map((game) => {
      const annotations = { ...parseAnnotations(settings, game.position), trial: undefined };
      const frame = game === figure?.game ? figure : figureOf(game, annotations);
      return figureSvg(frame, { ...look, width: look.width ?? GIF_WIDTH });
    });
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
