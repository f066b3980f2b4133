import type { Color } from '../engine/colors.js';
import type { PieceShape as Orientation } from '../engine/pieces.js';
import { drawPieces } from './pieces.js';
import type { Panel, Shape } from './shapes.js';
import { emsOf, wrap } from './wrap.js';

/** Something of a known size, in squares, that can be drawn with its top left anywhere. */
export interface Block {
  readonly width: number;
  readonly height: number;
  draw(x: number, y: number): Shape[];
}

/** Figures are this many squares wide, at which their text can still be read on a phone. */
export const PANEL_WIDTH = 30;

/** The margin holds the outer half of strokes. */
export const panelOf = ({ width, height, draw }: Block, description = ''): Panel => ({
  width: width + 0.2,
  height: height + 0.2,
  shapes: draw(0.1, 0.1),
  description,
});

const TEXT_SIZE = 1.2;
const LINE_HEIGHT = 1.6;
const BOLD_WIDENING = 1.15;

export const pieceBlock = (color: Color, { cells, width, height }: Orientation): Block => ({
  width,
  height,
  draw: (x, y) => drawPieces(color, cells, 1, [x, y + height]),
});

interface TextStyle {
  readonly bold?: boolean;
  /** Which end of a line is put exactly. The other end is only estimated. */
  readonly anchor?: Shape['anchor'];
  readonly width?: number;
}

export function textBlock(text: string, style: TextStyle = {}): Block {
  const { bold, anchor, width: room = PANEL_WIDTH } = style;
  const em = TEXT_SIZE * (bold ? BOLD_WIDENING : 1);
  const lines = wrap(text, room / em);
  const width = Math.max(0, ...lines.map(emsOf)) * em;
  const offset = anchor === 'start' ? 0 : anchor === 'end' ? width : width / 2;
  return {
    width,
    height: lines.length * LINE_HEIGHT,
    draw: (x, y) =>
      lines.map((line, index) => ({
        text: line,
        at: [x + offset, y + (index + 0.5) * LINE_HEIGHT],
        size: TEXT_SIZE,
        fill: 'ink',
        anchor,
        plain: !bold,
      })),
  };
}

export const ruleBlock = (width = PANEL_WIDTH): Block => ({
  width,
  height: 0,
  draw: (x, y) => [{ path: `M${x} ${y}h${width}`, stroke: 'ink', size: 0.06, opacity: 0.35 }],
});

/** Where a smaller block stands in the room that it has: at the start, the middle or the end. */
type Alignment = 0 | 0.5 | 1;

const lengthOf = (sizes: readonly number[], gap: number): number =>
  sizes.reduce((sum, size) => sum + size + gap, sizes.length ? -gap : 0);

/** One under another. */
export function column(blocks: readonly Block[], gap: number, align: Alignment = 0): Block {
  const width = Math.max(0, ...blocks.map((block) => block.width));
  const heights = blocks.map((block) => block.height);
  return {
    width,
    height: lengthOf(heights, gap),
    draw: (x, y) =>
      blocks.flatMap((block) => {
        const shapes = block.draw(x + (width - block.width) * align, y);
        y += block.height + gap;
        return shapes;
      }),
  };
}

/** Side by side. */
export function row(blocks: readonly Block[], gap: number, align: Alignment = 1): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  const widths = blocks.map((block) => block.width);
  return {
    width: lengthOf(widths, gap),
    height,
    draw: (x, y) =>
      blocks.flatMap((block) => {
        const shapes = block.draw(x, y + (height - block.height) * align);
        x += block.width + gap;
        return shapes;
      }),
  };
}

/** Side by side, in as many rows as the width calls for. */
export function flow(
  blocks: readonly Block[],
  gap: number,
  { width = PANEL_WIDTH, align = 1 }: { width?: number; align?: Alignment } = {},
): Block {
  const rows: Block[][] = [];
  for (const block of blocks) {
    const last = rows.at(-1);
    if (last && row([...last, block], gap).width <= width) last.push(block);
    else rows.push([block]);
  }
  return column(
    rows.map((each) => row(each, gap, align)),
    Math.min(gap, 1),
  );
}
