import { oneOf } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { splitMoves } from '../engine/move.js';
import { toPosition } from '../engine/parse-position.js';
import { playOn } from '../engine/play-on.js';
import type { Position } from '../engine/position.js';
import { readRules, type Rules } from '../engine/rules.js';
import { drawBoard, drawCoordinates } from './board.js';
import { describeFigure, describeTrial } from './describe.js';
import {
  type AnnotationText,
  parseAnnotations,
  drawAnnotations,
  type Figure,
  figureOf,
  handsShown,
} from './figure.js';
import { PAINTS } from './palette.js';
import { FIGURE_PHRASES, type Phrase, sentences, translator } from './phrases.js';
import { drawHand } from './pieces.js';
import { boxOf, type Paint, rounded, type Shape } from './shapes.js';
import { drawTrial } from './trial.js';

export interface SvgOptions extends AnnotationText, Partial<Rules> {
  /** Played on from the position, separated by spaces. */
  readonly moves?: string;
  readonly caption?: string;
  /** On unless `false`. */
  readonly coordinates?: boolean;
  readonly theme?: 'light' | 'dark';
  /** In pixels. The default is 32 a square, and at least 320. */
  readonly width?: number;
  /** The language of `strings`. */
  readonly lang?: string;
  /** Replaces the English of the verdict and the text alternative. */
  readonly strings?: Partial<Record<keyof typeof FIGURE_PHRASES, Phrase>>;
}

const THEMES = {
  light: { ...PAINTS, paper: '#fff', ink: '#1c2029', board: '#f2f3f5', grid: '#d3d6db' },
  dark: { ...PAINTS, paper: '#15181e', ink: '#e8eaee', board: '#22262d', grid: '#3c414a' },
};

/**
 * Draws a position as a complete SVG document. Empty text is the empty board.
 * It uses no style sheet, script or id, so it survives feed readers and can be inlined many times.
 */
export function renderSvg(source: Position | string, options: SvgOptions = {}): string {
  const { caption = '', moves = '', lang = 'en' } = options;
  const paints = THEMES[oneOf('theme', ['light', 'dark'] as const, options.theme)];
  const words = translator({ ...FIGURE_PHRASES, ...options.strings }, lang);
  const position = source === '' ? undefined : toPosition(source);
  const game = playOn(Game.start({ ...readRules(options), position }), splitMoves(moves), true);
  const figure = figureOf(
    game,
    parseAnnotations(options, game.position),
    game.lastMove ? game.turn : position?.turn,
  );
  const { trial, region } = figure;
  const verdict = trial ? describeTrial(words, trial) : '';

  const draw = (shapes: Shape[]) => shapes.map((shape) => markupOf(shape, paints)).join('');
  const frame = drawCoordinates(region, options.coordinates !== false);
  const [left, top, width, boardHeight] = frame.box;
  const footer = footerOf(figure, [verdict, caption], width);
  const [x, y, columns, rows] = boxOf(region);
  const padding = width / 40;
  const view = [
    left - padding,
    top - padding,
    width + 2 * padding,
    boardHeight + footer.height + 2 * padding,
  ].map(rounded);
  const pixels = options.width ?? Math.max(320, Math.round(view[2] * 32));
  if (!(pixels > 0)) throw new RangeError(`width cannot be ${pixels}. Use a number of pixels.`);

  const content = [
    ...drawBoard(game, [figure.color]),
    ...(trial ? drawTrial(game, trial) : []),
    ...drawAnnotations(figure),
  ];
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: view.join(' '),
      width: pixels,
      height: Math.round((pixels * view[3]) / view[2]),
      role: 'img',
      'xml:lang': lang,
      'font-family': 'system-ui, sans-serif',
      'text-anchor': 'middle',
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    },
    tag(
      'title',
      {},
      escaped(
        caption || words('altBoard', { width: game.position.width, height: game.position.height }),
      ),
    ),
    tag('desc', {}, escaped(sentences(describeFigure(words, figure), verdict))),
    tag('rect', { x: view[0], y: view[1], width: view[2], height: view[3], fill: paints.paper }),
    // An inner <svg> clips the pieces that a crop cuts through.
    tag(
      'svg',
      { x, y, width: columns, height: rows, viewBox: `${x} ${y} ${columns} ${rows}` },
      draw(content),
    ),
    draw(frame.shapes),
    ...footer.rows.map((row) =>
      tag(
        'g',
        {
          transform: `translate(${rounded(left)} ${rounded(top + boardHeight + row.y)}) scale(${footer.scale})`,
        },
        draw([row.shape]),
      ),
    ),
  );
}

const FOOTER_WIDTH = 46;
const FOOTER_TEXT_SIZE = 1.9;

/** The hands and the lines of text below the board, laid out at one width and scaled to fit. */
function footerOf(figure: Figure, texts: string[], width: number) {
  const scale = Math.floor((width / FOOTER_WIDTH) * 1000) / 1000;
  const hands = handsShown(figure).map((color) =>
    drawHand(color, figure.game.position.hand(color), FOOTER_WIDTH),
  );
  // SVG cannot wrap text, so lines are broken by length.
  const lines = texts
    .flatMap((text) => text.replace(/\s+/g, ' ').match(/\S.{0,41}(?= |$)|\S{42}/gu) ?? [])
    .map((text) => {
      const shape: Shape = {
        text,
        at: [FOOTER_WIDTH / 2, 0.8],
        size: FOOTER_TEXT_SIZE,
        fill: 'ink',
      };
      return { shape, height: 1.6 };
    });
  let height = 0;
  const rows = [...hands, ...lines].map((row) => {
    const y = height + scale;
    height = y + row.height * scale;
    return { shape: row.shape, y };
  });
  return { rows, height, scale };
}

function markupOf(shape: Shape, paints: Record<Paint, string>): string {
  const { path, text, at, size, stroke, dashed } = shape;
  const fill = shape.fill ? paints[shape.fill] : 'none';
  const opacity = shape.opacity && rounded(shape.opacity);
  if (at) {
    // Renderers space glyphs badly at sizes below a pixel, so text is set large and scaled down.
    const transform = `translate(${at.map(rounded).join(' ')}) scale(${rounded(size!) / 16})`;
    return tag('text', { transform, y: 5.6, 'font-size': 16, fill, opacity }, escaped(text!));
  }
  if (!path) return '';
  return tag('path', {
    d: path,
    fill,
    stroke: stroke && paints[stroke],
    'stroke-width': size,
    'stroke-dasharray': dashed ? '.16' : undefined,
    opacity,
  });
}

function tag(
  name: string,
  attributes: Record<string, string | number | undefined>,
  ...children: string[]
): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

/** Also drops the characters that XML cannot hold at all. */
const escaped = (text: string): string =>
  text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
