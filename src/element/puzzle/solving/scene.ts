/** How a draft is drawn, and where the piece in hand may go on it. */
import { about } from '../../../draw/phrases.js';
import { outline } from '../../../draw/pieces.js';
import { CROSS, type Shape, stampCells } from '../../../draw/shapes.js';
import type { Trial } from '../../../draw/trial.js';
import { type Cell, cellsIn, squareOf } from '../../../engine/cells.js';
import { checkPlacement } from '../../../engine/check.js';
import type { Color } from '../../../engine/colors.js';
import { Game } from '../../../engine/game.js';
import { forbiddenCells, legalPlacements } from '../../../engine/legal.js';
import { type Move, type Placement, placementOf } from '../../../engine/move.js';
import { type Piece, SHAPES } from '../../../engine/pieces.js';
import { handBits, isEmpty, type Position } from '../../../engine/position.js';
import type { Offer } from '../../surface/scene.js';
import type { PuzzleWords } from '../strings.js';
import { isUnjoined, positionOf, type PuzzleDraft } from './draft.js';

/** What a hint adds to the board. */
export interface HintDrawing {
  readonly shapes: readonly Shape[];
  readonly faded?: readonly Move[];
}

export interface PuzzlePicture extends Required<HintDrawing> {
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

export function draftPicture(
  start: Game,
  draft: PuzzleDraft,
  words: PuzzleWords,
  hint?: HintDrawing,
): PuzzlePicture {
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

/** A piece with more places than this is drawn only to those where it can be played. */
const MAX_FITS = 40;

/** For each piece in a colour's hand, the places where it fits, joined or not. */
function fitsOfEach(position: Position, color: Color): Placement[][] {
  const cells = cellsIn(position.width, position.height);
  const usable = new Set(cells.filter((cell) => isEmpty(position, cell)));
  for (const cell of forbiddenCells(position, color)) usable.delete(cell);
  const fitsOf = (piece: Piece) =>
    SHAPES.filter((shape) => shape.piece === piece).flatMap((shape) =>
      cells
        .filter((origin) => shape.cells.every((cell) => usable.has(origin + cell)))
        .map((origin) => placementOf(shape, origin)),
    );
  return position.hand(color).map(fitsOf);
}

/** Where a colour's pieces may be played or pencilled. */
export function offerFor(
  draft: PuzzleDraft,
  color: Color,
  mayPencil: boolean,
  words: PuzzleWords,
): Offer {
  const { position, rules } = draft.game;
  const legal = new Set(legalPlacements(position, color, rules));
  const provisional = { label: words('pencil'), text: about(words, 'thenPencil', color) };
  return {
    placements: fitsOfEach(positionOf(draft), color).flatMap((fits) =>
      mayPencil && fits.length <= MAX_FITS ? fits : fits.filter((fit) => legal.has(fit)),
    ),
    judge(trial: Trial) {
      const { cells } = trial;
      if (trial.refusal && !isUnjoined(trial.refusal)) return trial;
      // A pencilled piece blocks other pieces, but gives them no corner to start from.
      const refusal = checkPlacement(position, color, cells.map(squareOf), rules);
      if (!refusal) return { ...trial, refusal };
      return mayPencil ? { color, cells, provisional } : { color, cells, refusal };
    },
  };
}
