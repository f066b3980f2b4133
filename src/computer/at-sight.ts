// The levels that never search. A page that plays only these loads neither search nor evaluator.
import type { Game } from '../engine/game.js';
import { type Move, moveAt, shapeAt } from '../engine/move.js';
import { pick, type Random, seededRandom } from '../engine/random.js';
import type { SightLevel } from './levels.js';
import { Mobility } from './mobility.js';
import { MoveRater, ranked, type RaterNetworks } from './move-rater.js';
import { Simulation } from './simulation.js';

/** How many moves each level notices. A weak one overlooks the rest, as a beginner does. */
const NOTICES: Record<SightLevel, number> = {
  easy: 3,
  1: 4,
  2: 10,
  3: 28,
  4: 100,
  medium: Infinity,
};

/** Without a seed, choices vary from call to call. */
export const randomFor = (game: Game, seed?: string | number): Random =>
  seededRandom(`${seed ?? performance.now()} ${game.position}`);

/** The best-rated of the moves that a level notices, in a game that is not over. */
export function chooseAtSight(
  game: Game,
  level: SightLevel,
  seed?: string | number,
  networks?: RaterNetworks,
): Move {
  const random = randomFor(game, seed);
  const simulation = new Simulation(game);
  const all = new MoveRater(new Mobility(simulation), networks).candidates();
  // Only a search can tell when the single square is worth spending early.
  const larger = all.filter(({ placement }) => shapeAt(placement).piece !== 'I1');
  const moves = larger.length ? larger : all;
  const length = NOTICES[level];
  const noticed = length < Infinity ? Array.from({ length }, () => pick(moves, random)) : moves;
  return moveAt(simulation.scoreboard.color, ranked(noticed, random)[0].placement);
}
