// The games that the networks learn from, which they play against themselves.
import { SETUPS } from '../bench/setups.js';
import { choosing } from '../src/computer/choose.js';
import { Mobility } from '../src/computer/mobility.js';
import { type Networks, Search } from '../src/computer/search.js';
import { Simulation } from '../src/computer/simulation.js';
import { Game } from '../src/engine/game.js';
import type { Placement } from '../src/engine/move.js';
import { pick, type Random } from '../src/engine/random.js';
import { atOnce } from '../src/engine/slices.js';

export interface TrainingTurn {
  readonly played: Placement;
  /** The move was made for variety, so what followed says nothing about the position before it. */
  readonly isRandom: boolean;
  /** On a turn that was studied for the rater, the moves that were tried and the lead after each. */
  readonly leads?: [Placement, number][];
}

export interface TrainingGame {
  readonly setup: keyof typeof SETUPS;
  readonly turns: TrainingTurn[];
}

/** How many of the rater's favourites are tried at every turn. */
const FAVOURITES = 5;
/** One turn in this many is studied, which tries `OUTSIDERS` more moves from all down the list. */
const STUDY_ODDS = 4;
const OUTSIDERS = 24;
/** One game in this many opens with weak moves, which lead to a beginner's positions. */
const WEAK_ODDS = 8;

/** `steps` is how far each turn is searched after its moves have been tried once. */
export function playGame(
  setup: TrainingGame['setup'],
  networks: Networks,
  steps: number,
  random: Random,
): TrainingGame {
  let game = Game.start(SETUPS[setup]);
  if (!random(WEAK_ODDS)) game = playedWeakly(game, networks, random);
  const turns: TrainingTurn[] = game.moves.map(({ placement }) => ({
    played: placement,
    isRandom: true,
  }));
  /** Favours low numbers. */
  const rankBelow = (bound: number) => random(random(bound) + 1);

  while (!game.over) {
    const search = new Search(game, random, { networks });
    const moves = search.root.children;
    const isStudied = !random(STUDY_ODDS);
    const length = isStudied ? OUTSIDERS : 0;
    const outsiders = Array.from({ length }, () => moves[rankBelow(moves.length)]);
    const tried = [...new Set([...moves.slice(0, FAVOURITES), ...outsiders])];
    for (const node of tried) search.step(node);
    for (let step = 0; step < steps; step++) search.step();

    // Some moves are made at random, above all the first, so that the games differ.
    const isRandom = !random(turns.length < 2 * game.colors.length ? 2 : 12);
    const chosen = isRandom ? moves[rankBelow(Math.min(moves.length, 40))] : search.ranking[0];
    const leads = tried.map(({ placement, lead }): [Placement, number] => [placement, lead]);
    turns.push({ played: chosen.placement, isRandom, leads: isStudied ? leads : undefined });
    game = game.play(chosen.move);
  }
  return { setup, turns };
}

/** Each colour makes up to a dozen moves at a weak level of its own. */
function playedWeakly(game: Game, networks: Networks, random: Random): Game {
  const levels = game.colors.map(() => pick(['easy', 1, 2, 3, 4] as const, random));
  for (let left = random(12 * levels.length); left > 0 && !game.over; left--) {
    const level = levels[game.colors.indexOf(game.turn!)];
    game = game.play(atOnce(choosing(game, { level, seed: random(1e9) }, networks)));
  }
  return game;
}

/** `turns` gives each turn while the mobility's simulation stands before it, and then plays it. */
export function replay(game: TrainingGame): { mobility: Mobility; turns: Iterable<TrainingTurn> } {
  const simulation = new Simulation(Game.start(SETUPS[game.setup]));
  function* turns() {
    for (const turn of game.turns) {
      simulation.skipPasses();
      yield turn;
      simulation.play(simulation.scoreboard.color, turn.played);
    }
  }
  return { mobility: new Mobility(simulation), turns: turns() };
}
