// A training run: rounds of self-play and learning, and the file that keeps it between them.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Network } from '../src/computer/network.js';
import type { Networks } from '../src/computer/search.js';
import { pick, seededRandom } from '../src/engine/random.js';
import { type EvaluatorState, EvaluatorTrainer, newEvaluator } from './evaluator.js';
import { newRater, type RaterState, RaterTrainer } from './rater.js';
import { playGame, type TrainingGame } from './self-play.js';

export interface RunSettings {
  readonly seed: string;
  readonly gamesPerRound: number;
  /** Up to this round the games look one move ahead. A search only pays once the networks are good. */
  readonly quickRounds: number;
}

/** All that the next round depends on. Nothing in it depends on the clock. */
export interface Run extends RunSettings {
  rounds: number;
  recentGames: TrainingGame[];
  readonly rater: RaterState;
  readonly evaluator: EvaluatorState;
  /** The processor time that the rounds have taken, which is only reported. */
  processorMs: number;
}

/** The mix of games. Duo has more, because its games are short. */
const ROTA = ['duo', 'two', 'duo', 'duo', 'two', 'duo', 'duo', 'four', 'duo'] as const;
const SEARCH_STEPS = 60;
/** A game may be learnt from again for this many rounds. */
const ROUNDS_KEPT = 25;

export function newRun({
  seed = 'blokus',
  gamesPerRound = 45,
  quickRounds = 500,
}: Partial<RunSettings>): Run {
  const random = seededRandom(seed);
  const [rater, evaluator] = [newRater(random), newEvaluator(random)];
  return {
    seed,
    gamesPerRound,
    quickRounds,
    rounds: 0,
    recentGames: [],
    rater,
    evaluator,
    processorMs: 0,
  };
}

/** Plays some games with the weights so far, and learns from them and from as many earlier ones. */
export function trainRound(run: Run): void {
  const { rounds, gamesPerRound } = run;
  const random = seededRandom(`${run.seed} ${rounds}`);
  const networks = networksOf(run);
  const steps = rounds < run.quickRounds ? 0 : SEARCH_STEPS;
  const games = Array.from({ length: gamesPerRound }, (_, index) =>
    playGame(ROTA[(rounds * gamesPerRound + index) % ROTA.length], networks, steps, random),
  );
  run.recentGames = [...run.recentGames, ...games].slice(-ROUNDS_KEPT * gamesPerRound);
  const earlier = games.map(() => pick(run.recentGames, random));
  // The pace falls without a planned end, so that a run is good wherever it is stopped.
  const pace = 1 / Math.sqrt(1 + rounds / 10);
  new EvaluatorTrainer(run.evaluator).learn([...games, ...earlier], pace, random);
  new RaterTrainer(run.rater).learn(games, pace, random);
  run.rounds++;
}

/** The constants of each file in src/computer/weights. */
export const weightsOf = (run: Run) => ({
  rater: new RaterTrainer(run.rater).weights,
  evaluator: new EvaluatorTrainer(run.evaluator).weights,
});

/** The networks just as they would be shipped. */
export function networksOf(run: Run): Networks {
  const { rater, evaluator } = weightsOf(run);
  return {
    pieces: rater.PIECE_RATER,
    squares: new Network(rater.SQUARE_RATER),
    encoder: new Network(evaluator.ENCODER, 0),
    judge: new Network(evaluator.JUDGE),
  };
}

export const readRun = (file: string): Run => deserialize(readFileSync(file));

/** A run that is stopped in the middle of this keeps its earlier file whole. */
export function saveRun(file: string, run: Run): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, serialize(run));
  renameSync(`${file}.new`, file);
}
