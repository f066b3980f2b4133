// Teaches the evaluator how games end, by temporal-difference learning.
import { COLOR_FEATURES } from '../src/computer/color-features.js';
import {
  CORRECTION,
  DOUBT,
  FINISHES,
  Forecast,
  logistic,
  placeInView,
  PLACES,
  SUMMARY,
  writeView,
} from '../src/computer/evaluator.js';
import type { Random } from '../src/engine/random.js';
import { descend, inBatches, Learner, randomLayers, type Weights } from './learner.js';
import { blend, type Course, courseOf, type Outcome, type PositionExample } from './outcomes.js';
import type { TrainingGame } from './self-play.js';

const ENCODER_SIZES = [COLOR_FEATURES, SUMMARY];
const JUDGE_SIZES = [3 * SUMMARY, 32, 16, 4];
const BATCH = 64;
const RATE = 0.003;
const DECAY = 0.05;
/** How much of a target comes from later than the next position. */
const LAMBDA = 0.7;

export interface EvaluatorState {
  readonly encoder: Weights[];
  readonly judge: Weights[];
  /** Each feature's mean in the first games. Inputs are learnt much faster once it is taken off. */
  means?: Float64Array;
}

export const newEvaluator = (random: Random): EvaluatorState => ({
  encoder: randomLayers(ENCODER_SIZES, random, 1.7),
  judge: randomLayers(JUDGE_SIZES, random),
});

export class EvaluatorTrainer {
  readonly #state: EvaluatorState;
  readonly #encoder: Learner;
  readonly #judge: Learner;
  readonly #inputs = new Float64Array(COLOR_FEATURES);
  readonly #view = new Float64Array(3 * SUMMARY);

  constructor(state: EvaluatorState) {
    this.#state = state;
    this.#encoder = new Learner(ENCODER_SIZES, state.encoder, 0);
    this.#judge = new Learner(JUDGE_SIZES, state.judge);
  }

  get weights() {
    return { ENCODER: this.#encoder.stored(this.#state.means), JUDGE: this.#judge.stored() };
  }

  /** Learns from each position once. `pace` multiplies the learning rate. */
  learn(games: readonly TrainingGame[], pace: number, random: Random): void {
    const state = this.#state;
    const courses = games.map(courseOf);
    const examples = courses.flatMap((each) => each.examples).filter((each) => !each.isRandom);
    // New networks forecast nothing, so at first they learn from the endings alone.
    if (state.means) for (const course of courses) this.#setTargets(course);
    else state.means = meansOf(examples);
    for (const batch of inBatches(examples, BATCH, random)) {
      for (const example of batch) this.#learnFrom(example);
      for (const layer of [...state.encoder, ...state.judge]) descend(layer, pace * RATE, DECAY);
    }
  }

  #summaryOf(features: Float32Array): Float64Array {
    const means = this.#state.means!;
    for (let at = 0; at < COLOR_FEATURES; at++) this.#inputs[at] = features[at] - means[at];
    return this.#encoder.network.run(this.#inputs);
  }

  /** Runs the networks as the evaluator does. */
  #judged({ features, scoreboard }: PositionExample) {
    const summaries = features.map((each) =>
      each ? this.#summaryOf(each).slice() : new Float64Array(SUMMARY),
    );
    const judgeColor = (color: number) => {
      writeView(this.#view, summaries, scoreboard.owners, color);
      return this.#judge.network.run(this.#view);
    };
    const outlooks = features.map((each, color) => each && judgeColor(color).slice());
    const forecast = new Forecast(scoreboard).update(outlooks);
    const lefts = outlooks.map((_, color) => Math.max(0, -scoreboard.points[color]));
    const outcome: Outcome = {
      unplaced: outlooks.map((each, color) => lefts[color] * (each ? logistic(-each[PLACES]) : 1)),
      finishes: outlooks.map((each, color) =>
        each ? logistic(each[FINISHES]) : Number(!lefts[color]),
      ),
      wins: Array.from({ length: scoreboard.rules.players }, (_, each) => forecast.chanceOf(each)),
    };
    return { outlooks, judgeColor, forecast, outcome };
  }

  #learnFrom(example: PositionExample): void {
    const { features, scoreboard, target } = example;
    const { owners } = scoreboard;
    const { outlooks, judgeColor, forecast, outcome } = this.#judged(example);
    const { byPoints, bySpread } = winSlopes(example, forecast, outcome.wins);
    const summarySlopes = owners.map(() => new Float64Array(SUMMARY));
    outlooks.forEach((outlook, color) => {
      if (!outlook) return;
      const [unplaced, finishes] = [outcome.unplaced[color], outcome.finishes[color]];
      const byGain = byPoints[owners[color]!];
      const slopes = [];
      slopes[PLACES] = (target.unplaced[color] - unplaced) / 10;
      slopes[PLACES] += byGain * unplaced * logistic(outlook[PLACES]);
      slopes[FINISHES] = (finishes - target.finishes[color]) / 2;
      slopes[FINISHES] += byGain * scoreboard.bonusFor(color) * finishes * (1 - finishes);
      slopes[CORRECTION] = byGain;
      slopes[DOUBT] = (bySpread * Math.exp(outlook[DOUBT])) / (2 * forecast.spread);
      judgeColor(color);
      const viewSlopes = new Float64Array(this.#view.length);
      this.#judge.addSlopes(this.#view, slopes, viewSlopes);
      summarySlopes.forEach((sums, other) => {
        const [third, weight] = placeInView(owners, color, other);
        for (let at = 0; at < SUMMARY; at++) sums[at] += weight * viewSlopes[third * SUMMARY + at];
      });
    });
    features.forEach((each, color) => {
      if (!each) return;
      const slopes = this.#summaryOf(each).map((level, at) => level && summarySlopes[color][at]);
      this.#encoder.addSlopes(this.#inputs, slopes);
    });
  }

  /** Each position's target blends the forecast for the next position with that one's target. */
  #setTargets({ examples, end }: Course): void {
    let target = end;
    for (const example of examples.toReversed()) {
      example.target = target;
      target = blend(target, this.#judged(example).outcome, example.isRandom ? 1 : 1 - LAMBDA);
    }
  }
}

/** How the error in the chances to win changes with each player's points, and with the spread. */
function winSlopes(
  { scoreboard, target }: PositionExample,
  { correctedGains, spread }: Forecast,
  wins: number[],
) {
  const leads = wins.map((_, player) => scoreboard.leadOf(player, correctedGains));
  const byPoints = wins.map(() => 0);
  let bySpread = 0;
  wins.forEach((chance, player) => {
    const slope = (chance - target.wins[player]) / spread;
    const rivals = leads.with(player, -Infinity);
    byPoints[player] += slope;
    byPoints[rivals.indexOf(Math.max(...rivals))] -= slope;
    bySpread -= (slope * leads[player]) / spread;
  });
  return { byPoints, bySpread };
}

function meansOf(examples: readonly PositionExample[]): Float64Array {
  const all = examples.flatMap(({ features }) => features.filter((each) => each !== undefined));
  return new Float64Array(COLOR_FEATURES).map(
    (_, at) => all.reduce((sum, features) => sum + features[at], 0) / all.length,
  );
}
