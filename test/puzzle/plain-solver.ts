import type { Move } from '../../src/engine/move.js';
import { withColor } from '../../src/engine/move.js';
import { type Position, withPiece } from '../../src/engine/position.js';
import { checkPlacement } from '../../src/engine/check.js';
import { COLORS } from '../../src/engine/colors.js';
import { legalMoves } from '../../src/engine/legal.js';
import type { Rules } from '../../src/engine/rules.js';
import { toPuzzle } from '../../src/puzzle/task.js';

export const pictureOf = (moves: readonly Move[]) => moves.map(withColor).sort().join(' ');

const isDone = (position: Position) => COLORS.every((color) => !position.hand(color).length);

/** Whether the moves are legal in this order, and leave nothing in hand. */
export function solves(source: Position | string, moves: readonly Move[], rules?: Rules) {
  let position = toPuzzle(source, rules);
  for (const move of moves) {
    if (checkPlacement(position, move.color, move.squares, rules)) return false;
    position = withPiece(position, move);
  }
  return isDone(position);
}

/** Plays every legal move from every picture: the solutions, and the chance of a random player. */
export function plainSolve(source: Position | string, rules?: Rules) {
  const chances = new Map<string, number>();
  const pictures: string[] = [];

  function visit(position: Position, played: Move[]): number {
    const picture = pictureOf(played);
    if (chances.has(picture)) return chances.get(picture)!;
    const moves = COLORS.flatMap((color) => legalMoves(position, color, rules));
    let chance = Number(isDone(position));
    if (chance) pictures.push(picture);
    for (const move of moves)
      chance += visit(withPiece(position, move), [...played, move]) / moves.length;
    chances.set(picture, chance);
    return chance;
  }

  const chance = visit(toPuzzle(source, rules), []);
  return { pictures: pictures.sort(), chance };
}
