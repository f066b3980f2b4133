/** A puzzle's answer, for a picture, a feed or a worksheet. It imports nothing from Node. */
import { type Figure, figureOf } from '../draw/figure.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Work } from '../engine/slices.js';
import { searching } from '../puzzle/search.js';

export interface Solvable {
  readonly start: Game;
  /** The writer's or the generator's, if there is one. */
  readonly solution?: readonly Move[];
}

/** Throws an error that begins with `name` if no solution is found. */
export function* solutionOf(
  { start, solution }: Solvable,
  name = 'The puzzle',
): Work<readonly Move[]> {
  if (solution) return solution;
  const { solutions, complete } = yield* searching(start.position, {
    rules: start.rules,
    limit: 1,
  });
  if (solutions.length) return solutions[0];
  const cause = complete ? 'has no solution' : 'is too large to solve here. Give its "solution:"';
  throw new RangeError(`${name} ${cause}.`);
}

/** The puzzle and then each move of its solution, numbered, over the faded pieces that were there. */
export function answerSteps(start: Game, solution: readonly Move[]): Figure[] {
  const games = [start];
  for (const move of solution) games.push(games[games.length - 1].withTurn(move.color).play(move));
  return games.map((game) => ({
    ...figureOf(game, { overlays: [{ name: 'numbers' }] }),
    faded: start.position.pieces,
  }));
}
