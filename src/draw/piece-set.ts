import type { Color } from '../engine/colors.js';
import {
  flippedCell,
  type Piece,
  PIECES,
  type PieceShape as Orientation,
  restingShape,
  shapeOf,
  sizeOf,
  turnedCell,
} from '../engine/pieces.js';
import type { Phrase } from '../locales/registry.js';
import { type Block, column, flow, panelOf, pieceBlock, textBlock } from './blocks.js';
import { type Figure, shows } from './figure.js';
import { sentences, type Translate } from './phrases.js';
import type { Panel } from './shapes.js';

export const PIECE_SET_PHRASES = {
  setSize: { one: '{count} square', other: '{count} squares' },
  setWays: { one: '{piece}: {count} way', other: '{piece}: {count} ways' },
  altSet: { one: '{count} piece.', other: '{count} pieces.' },
  altSetGroup: '{size}: {pieces}.',
} satisfies Record<string, Phrase>;

type PieceSetWords = Translate<keyof typeof PIECE_SET_PHRASES>;

interface PieceSet {
  readonly color: Color;
  readonly pieces: readonly Piece[];
  /** Whether each piece is also shown turned, and flipped. */
  readonly turns: boolean;
  readonly flips: boolean;
}

/** The pieces that are named, or else the colour's hand. */
function pieceSetOf({ game, overlays, color: mover }: Figure): PieceSet {
  const asked = overlays.filter(({ name }) => name === 'pieces');
  const color = asked.find((overlay) => overlay.color)?.color ?? game.position.listed[0] ?? mover;
  const chosen = PIECES.filter((piece) => asked.some((overlay) => overlay.piece === piece));
  return {
    color,
    pieces: chosen.length ? chosen : game.position.hand(color),
    turns: shows(overlays, 'turns'),
    flips: shows(overlays, 'flips'),
  };
}

const changed = (shape: Orientation, change: typeof turnedCell): Orientation =>
  shapeOf(shape.cells.map((cell) => change(cell, shape.width))) ?? shape;

/** The different ways in which a piece lies: its turns, and then those of its mirror image. */
function waysOf(piece: Piece, { turns, flips }: PieceSet): Orientation[] {
  const resting = restingShape(piece);
  const ways = new Set<Orientation>();
  for (let shape of flips ? [resting, changed(resting, flippedCell)] : [resting]) {
    do {
      ways.add(shape);
      shape = changed(shape, turnedCell);
    } while (turns && !ways.has(shape));
  }
  return [...ways];
}

/** Pieces with their names, grouped by size. */
export function drawPieceSet(words: PieceSetWords, figure: Figure): Panel {
  const set = pieceSetOf(figure);
  const { color, pieces } = set;
  const varied = set.turns || set.flips;
  const nameOf = (piece: Piece) =>
    varied ? words('setWays', { piece, count: waysOf(piece, set).length }) : piece;

  const named = (piece: Piece): Block => {
    const ways = waysOf(piece, set).map((shape) => pieceBlock(color, shape));
    return varied
      ? column([textBlock(nameOf(piece), { anchor: 'start' }), flow(ways, 0.8)], 0.2)
      : column([...ways, textBlock(nameOf(piece))], 0.2, 0.5);
  };

  const groups = [...new Set(pieces.map(sizeOf))].map((count) => ({
    size: words('setSize', { count }),
    members: pieces.filter((piece) => sizeOf(piece) === count),
  }));
  const blocks = groups.map(({ size, members }) => {
    const heading = textBlock(size, { bold: true, anchor: 'start' });
    return column(
      [heading, flow(members.map(named), varied ? 2 : 1.2, { align: varied ? 0 : 1 })],
      0.4,
    );
  });
  const total = words('altSet', { count: pieces.length });
  const whole = pieces.length ? flow(blocks, 1.8, { align: 0 }) : textBlock(total);
  return panelOf(
    whole,
    sentences(
      total,
      ...groups.map(({ size, members }) =>
        words('altSetGroup', { size, pieces: members.map(nameOf).join(', ') }),
      ),
    ),
  );
}
