import { outline } from '../../../draw/pieces.js';
import { CROSS, type Shape, stampCells } from '../../../draw/shapes.js';
import type { Cell } from '../../../engine/cells.js';
import { Game } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import { handBits, isEmpty } from '../../../engine/position.js';
import type { PuzzleWords } from '../strings.js';
import { type Draft, positionOf } from './draft.js';

/** What a hint adds to the board. */
export interface Drawing {
  readonly shapes: readonly Shape[];
  readonly faded?: readonly Move[];
}

export interface Picture extends Required<Drawing> {
  /** With the pencilled pieces on its board. */
  readonly game: Game;
  readonly notes: ReadonlyMap<Cell, string>;
}

/** The pieces of the colours that have nothing to place. */
export const obstaclesIn = ({ position }: Game): Move[] =>
  position.pieces.filter(({ color }) => !handBits(position, color));

export const drawPencilLine = ({ color, cells }: Move): Shape[] => [
  { path: outline(cells, 0.07), stroke: color, size: 0.12 },
  { path: outline(cells, 0.07), stroke: 'ink', size: 0.06, dashed: true, part: 'pencilled' },
];

export function pictureOf(start: Game, draft: Draft, words: PuzzleWords, hint?: Drawing): Picture {
  const { game, pencilled } = draft;
  const position = positionOf(draft);
  const crossed = draft.crossed.filter((cell) => isEmpty(position, cell));
  return {
    game: pencilled.length ? Game.start({ ...game.rules, position }) : game,
    faded: [...obstaclesIn(start), ...pencilled, ...(hint?.faded ?? [])],
    shapes: [
      {
        path: stampCells(CROSS, crossed),
        stroke: 'ink',
        size: 0.09,
        opacity: 0.75,
        part: 'crossed',
      },
      ...pencilled.flatMap(drawPencilLine),
      ...(hint?.shapes ?? []),
    ],
    notes: new Map([
      ...crossed.map((cell) => [cell, words('crossedOut')] as const),
      ...pencilled.flatMap(({ cells }) => cells.map((cell) => [cell, words('pencilled')] as const)),
    ]),
  };
}
