/** Puzzles and their answers, for a picture, a feed or a worksheet. It imports nothing from Node. */
import { type Figure, figureOf } from '../draw/figure.js';
import { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { colorsToPlace } from '../engine/position.js';
import type { Work } from '../engine/slices.js';
import type { Settings } from '../markup/settings.js';
import { generating } from '../puzzle/generate.js';
import type { Difficulty, Kind } from '../puzzle/kinds.js';
import { dailySeed, kindOn } from '../puzzle/schedule.js';
import { searching } from '../puzzle/search.js';
import { toPuzzle } from '../puzzle/task.js';

export interface Solvable {
  readonly start: Game;
  /** The writer's or the generator's, if there is one. */
  readonly solution?: readonly Move[];
}

export function* generated(seed: string, difficulty: Difficulty, kind: Kind): Work<Solvable> {
  const { position, solution } = yield* generating(seed, difficulty, kind);
  return { start: Game.start({ position: toPuzzle(position) }), solution };
}

/** The generated puzzle that comes out on a day. */
export const dailyOn = (day: string, settings: Settings): Work<Solvable> =>
  generated(
    dailySeed(day, settings.series),
    settings.difficulty,
    kindOn(day, settings.kind, settings),
  );

/** A puzzle's picture has the pieces to place under it. */
export function puzzleFigure(game: Game): Figure {
  const colors = colorsToPlace(game.position, game.colors);
  const figure = figureOf(game, { overlays: colors.map((color) => ({ name: 'hands', color })) });
  return { ...figure, faded: game.position.pieces.filter((move) => !colors.includes(move.color)) };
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
