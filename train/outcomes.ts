// What the evaluator learns from: the positions of games, each with what came of it.
import { ColorFeatures } from '../src/computer/color-features.js';
import { NO_GAINS, Scoreboard } from '../src/computer/scoreboard.js';
import { replay, type TrainingGame } from './self-play.js';

/** How a game ended, or should end. */
export interface Outcome {
  /** For each colour, the squares that it is left with. */
  readonly unplaced: number[];
  /** For each colour, its chance of placing them all. */
  readonly finishes: number[];
  /** For each player, their share of the win. */
  readonly wins: number[];
}

export interface PositionExample {
  /** For each colour that can move. */
  readonly features: (Float32Array | undefined)[];
  readonly scoreboard: Scoreboard;
  readonly isRandom: boolean;
  target: Outcome;
}

/** One game's positions, and how it ended. */
export interface Course {
  readonly examples: PositionExample[];
  readonly end: Outcome;
}

export function courseOf(game: TrainingGame): Course {
  const { mobility, turns } = replay(game);
  const { simulation } = mobility;
  const describer = new ColorFeatures(mobility);
  const positions = [];
  for (const { isRandom = false } of turns) {
    mobility.update();
    const scoreboard = new Scoreboard(simulation.game);
    scoreboard.copy(simulation.scoreboard);
    const features = scoreboard.owners.map((_, color) =>
      mobility.moves[color] ? Float32Array.from(describer.of(color)) : undefined,
    );
    positions.push({ features, scoreboard, isRandom });
  }
  const end = endOf(simulation.scoreboard);
  return { examples: positions.map((position) => ({ ...position, target: end })), end };
}

function endOf(scoreboard: Scoreboard): Outcome {
  const unplaced = scoreboard.owners.map((_, color) => Math.max(0, -scoreboard.points[color]));
  const isWinner = Array.from(
    { length: scoreboard.rules.players },
    (_, player) => scoreboard.leadOf(player, NO_GAINS) >= 0,
  );
  return {
    unplaced,
    finishes: unplaced.map((squares) => (squares ? 0 : 1)),
    wins: isWinner.map((wins) => (wins ? 1 / isWinner.filter(Boolean).length : 0)),
  };
}

/** Goes a share of the way from one outcome to another. */
export function blend(from: Outcome, to: Outcome, share: number): Outcome {
  const mix = (key: keyof Outcome) =>
    from[key].map((value, at) => value + share * (to[key][at] - value));
  return { unplaced: mix('unplaced'), finishes: mix('finishes'), wins: mix('wins') };
}
