import { type Bounds, type Cell, columnOf, rowOf } from '../engine/cells.js';
import type { Color } from '../engine/colors.js';

/** A named paint. The element and `renderSvg` each decide what it looks like. */
export type Paint = Color | 'ink' | 'board' | 'grid' | 'light' | 'dark' | 'good' | 'bad' | 'mark';

/** The paints that are the same on light and dark pages. */
export const PAINTS = {
  blue: '#1f6feb',
  yellow: '#f7c116',
  red: '#e5383b',
  green: '#1aa053',
  light: '#fff',
  dark: '#10131a',
  good: '#0a7d45',
  bad: '#d4111f',
  mark: '#b03fe0',
} satisfies Partial<Record<Paint, string>>;

/** A path or a line of text, measured in squares. The bottom left of a1 is 0, 0, and y runs down. */
export interface Shape {
  readonly path?: string;
  readonly text?: string;
  /** The middle of the text, or of its end that `anchor` names. */
  readonly at?: Point;
  readonly anchor?: 'start' | 'end';
  /** Text is bold unless it is plain. */
  readonly plain?: boolean;
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** The width of the stroke, or the size of the text. */
  readonly size?: number;
  readonly opacity?: number;
  readonly dashed?: boolean;
  /** The SVG transform of a path on a turned board. */
  readonly transform?: string;
  /** What a path was stamped from, if it is made of signs that must stay upright. */
  readonly signs?: { readonly figure: string; readonly points: readonly Point[] };
  /** What it shows, for styling. */
  readonly part?: string;
}

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

/** A figure that stands under the board or in its place. Its top left is 0, 0. */
export interface Panel {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** The text alternative. */
  readonly description: string;
}

export const centerOf = (cell: Cell): Point => [columnOf(cell) + 0.5, -rowOf(cell) - 0.5];

/** The point between two cells: the middle of their shared side, or their shared corner. */
export function between(one: Cell, other: Cell): Point {
  const [[x, y], [otherX, otherY]] = [centerOf(one), centerOf(other)];
  return [(x + otherX) / 2, (y + otherY) / 2];
}

export const boxOf = ({ left, right, bottom, top }: Bounds): Box => [
  left,
  -top - 1,
  right - left + 1,
  top - bottom + 1,
];

export const rounded = (number: number): number => Math.round(number * 100) / 100;

export const spell = (point: Point): string => `${rounded(point[0])} ${rounded(point[1])}`;

/** Repeats a figure, given as path commands relative to its middle, at each of the points. */
export const stamp = (figure: string, points: readonly Point[]): string =>
  points.map((point) => `M${spell(point)}${figure}`).join('');

export const stampCells = (figure: string, cells: readonly Cell[]): string =>
  stamp(figure, cells.map(centerOf));

export const circle = (radius: number): string => {
  const arc = `a${radius} ${radius} 0 0 0`;
  return `m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
};

export const CROSS = 'm-.18-.18l.36.36m0-.36l-.36.36';
