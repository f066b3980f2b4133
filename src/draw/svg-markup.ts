import { drawBoard, drawCoordinates } from './board.js';
import { drawAnnotations, type Figure } from './figure.js';
import { turnBox, turnShapes } from './orientation.js';
import { type Box, boxOf, type Paint, rounded, type Shape } from './shapes.js';
import { drawTrial } from './trial.js';

export type Paints = Readonly<Record<Paint, string>>;
export type SvgAttributes = Readonly<Record<string, string | number | undefined>>;

/** Makes text safe in XML and HTML. Also drops the characters that XML cannot hold at all. */
export const escaped = (text: string): string =>
  text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function startTag(name: string, attributes: SvgAttributes): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}>`;
}

/** The children are markup, so text among them must have been `escaped`. */
export const tag = (name: string, attributes: SvgAttributes, ...children: string[]): string =>
  `${startTag(name, attributes)}${children.join('')}</${name}>`;

/** What the outermost `<svg>` passes down to its shapes. */
export const INHERITED: SvgAttributes = {
  'font-weight': 700,
  'text-anchor': 'middle',
  direction: 'ltr',
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
};

function shapeMarkup(shape: Shape, paints: Paints): string {
  const { path, text = '', at, size, stroke, dashed } = shape;
  const fill = shape.fill ? paints[shape.fill] : 'none';
  // Plain `opacity` is drawn through a layer, which is slow, and only two paints need one.
  const fading = !stroke ? 'fill-opacity' : shape.fill ? 'opacity' : 'stroke-opacity';
  const faded = { [fading]: shape.opacity && rounded(shape.opacity) };
  if (at) {
    // Renderers space glyphs badly at sizes below a pixel, so text is set large and scaled down.
    const transform = `translate(${at.map(rounded).join(' ')}) scale(${rounded(size ?? 1) / 16})`;
    const style = { 'text-anchor': shape.anchor, 'font-weight': shape.plain ? 400 : undefined };
    return tag(
      'text',
      { transform, y: 5.6, 'font-size': 16, fill, ...style, ...faded },
      escaped(text),
    );
  }
  if (!path) return '';
  return tag('path', {
    d: path,
    transform: shape.transform,
    fill,
    stroke: stroke && paints[stroke],
    'stroke-width': size,
    'stroke-dasharray': dashed ? '.16' : undefined,
    ...faded,
  });
}

export const shapesMarkup = (shapes: readonly Shape[], paints: Paints): string =>
  shapes.map((shape) => shapeMarkup(shape, paints)).join('');

/** A figure's board with all that is drawn on it, and the box that it fills. */
export function boardMarkup(
  figure: Figure,
  paints: Paints,
  coordinates: boolean,
  turns: number,
): { box: Box; markup: string } {
  const { game, color, trial, region } = figure;
  const frame = drawCoordinates(region, coordinates, turns);
  const [x, y, width, height] = turnBox(boxOf(region), turns);
  const content = [
    ...drawBoard(game, [color], figure.faded),
    ...(trial ? drawTrial(game, trial) : []),
    ...drawAnnotations(figure),
  ];
  // An inner <svg> clips the pieces that a crop cuts through.
  const clip = { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` };
  const markup =
    tag('svg', clip, shapesMarkup(turnShapes(content, turns), paints)) +
    shapesMarkup(frame.shapes, paints);
  return { box: frame.box, markup };
}
