import { type Cell, squareOf } from '../engine/cells.js';
import { isUsable } from '../engine/contacts.js';
import type { Game } from '../engine/game.js';
import { colorsToPlace, placedBits } from '../engine/position.js';
import { type Goal, isPlacing } from './goals.js';

/** Why nobody can meet a goal, if that is plain without a search. */
export function hindranceTo(goal: Goal, start: Game): string | undefined {
  const { position } = start;
  const holders = colorsToPlace(position, start.colors);
  const pieces = holders.flatMap((color) => position.hand(color));
  if (goal.kind === 'turn') return pieces.length ? undefined : 'no piece is in hand';
  if (!isPlacing(goal)) return undefined;
  if (start.over) return 'no piece fits';

  switch (goal.kind) {
    case 'place':
      return goal.count > pieces.length ? 'too few pieces are in hand' : undefined;
    case 'all':
      return goal.last && !pieces.includes(goal.last) ? `${goal.last} is not in hand` : undefined;
    case 'cover': {
      const mayBeCovered = (cell: Cell) => holders.some((color) => isUsable(position, color, cell));
      if (goal.cells.some(mayBeCovered)) return undefined;
      return `no piece in hand may cover ${goal.cells.map(squareOf).join(' or ')}`;
    }
    case 'touch': {
      const { color } = goal;
      if (holders.every((each) => each === color)) return `${color} may not lie beside itself`;
      return placedBits(position, color) || holders.includes(color)
        ? undefined
        : `${color} is not on the board`;
    }
    case 'opens':
    case 'blocks':
      return undefined;
  }
}
