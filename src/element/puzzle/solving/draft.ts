import type { Cell } from '../../../engine/cells.js';
import { checkPlacement, type Refusal } from '../../../engine/check.js';
import type { Game } from '../../../engine/game.js';
import type { Attempt, Move } from '../../../engine/move.js';
import type { Color } from '../../../engine/colors.js';
import { type Position, withPiece } from '../../../engine/position.js';
import { after } from '../../../puzzle/task.js';

/** What the reader has on the board: a game, and their notes on it. */
export interface PuzzleDraft {
  readonly game: Game;
  /** Pieces that fit with the game and with each other, but have not been played. */
  readonly pencilled: readonly Move[];
  readonly crossed: readonly Cell[];
}

export const blankDraft = (game: Game): PuzzleDraft => ({ game, pencilled: [], crossed: [] });

export const isBlank = ({ game, pencilled, crossed }: PuzzleDraft): boolean =>
  !game.lastMove && !pencilled.length && !crossed.length;

/** Both played and pencilled. */
export const readersPieces = ({ game, pencilled }: PuzzleDraft): Move[] => [
  ...game.moves,
  ...pencilled,
];

export const positionOf = ({ game, pencilled }: PuzzleDraft): Position =>
  after(game.position, pencilled);

export const piecesLeft = (game: Game): number =>
  game.colors.flatMap((color) => game.position.hand(color)).length;

/** Whether all that is wrong with a piece is that nothing leads to it yet. */
export const isUnjoined = (refusal?: Refusal): boolean =>
  refusal?.reason === 'no-corner' || refusal?.reason === 'no-start-square';

/** Why a piece cannot lie somewhere, even in pencil. */
export function misfitOf(
  position: Position,
  color: Color,
  { squares }: Attempt,
): Refusal | undefined {
  const refusal = checkPlacement(position, color, squares);
  return isUnjoined(refusal) ? undefined : refusal;
}

/** The draft with another game, and with those of `pencilled` that fit on it. */
export function withGame(draft: PuzzleDraft, game: Game, pencilled = draft.pencilled): PuzzleDraft {
  const fitting: Move[] = [];
  let { position } = game;
  for (const move of pencilled) {
    if (misfitOf(position, move.color, move)) continue;
    fitting.push(move);
    position = withPiece(position, move);
  }
  return { ...draft, game, pencilled: fitting };
}

export const withCrossToggled = (draft: PuzzleDraft, cell: Cell): PuzzleDraft => ({
  ...draft,
  crossed: draft.crossed.includes(cell)
    ? draft.crossed.filter((other) => other !== cell)
    : [...draft.crossed, cell],
});
