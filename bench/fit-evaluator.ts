// Fits the evaluator to games from self-play.ts, by temporal-difference learning.
// Usage: npx tsx bench/fit-evaluator.ts games.jsonl... [--epochs 4] [--rate 0.0005] [--afresh]
import { parseArgs } from 'node:util';
import { COLOR_FEATURES } from '../src/computer/color-features.js';
import { placeInView, writeView } from '../src/computer/evaluator.js';
import { CORRECTION, DOUBT, FINISHES, Forecast, PLACES } from '../src/computer/forecast.js';
import { logistic } from '../src/computer/network.js';
import { ENCODER, JUDGE } from '../src/computer/weights/evaluator.js';
import { seededRandom } from '../src/engine/random.js';
import { blend, type Course, courseOf, type Example, type Outcome } from './examples.js';
import { Learner, save } from './learning.js';
import { readGames } from './played-games.js';

const SUMMARY = 64;
const JUDGE_UNITS = [32, 16];
const BATCH = 128;
/** How much of a target comes from later than the next position. */
const LAMBDA = 0.7;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    epochs: { type: 'string', default: '4' },
    rate: { type: 'string', default: '0.0005' },
    afresh: { type: 'boolean', default: false },
  },
});
const random = seededRandom('evaluator');

const games = readGames(positionals);
const heldOut = games.filter((_, index) => index % 20 === 0).map(courseOf);
const training = games.filter((_, index) => index % 20).map(courseOf);
const lessons = training.flatMap(({ examples }) => examples).filter(({ isRandom }) => !isRandom);

// Inputs whose mean is zero are learnt much faster.
const means = new Float64Array(COLOR_FEATURES);
const described = lessons.flatMap(({ features }) => features.filter((each) => each !== undefined));
for (const features of described) {
  for (let at = 0; at < COLOR_FEATURES; at++) means[at] += features[at] / described.length;
}

const { afresh } = values;
const encoder = new Learner([COLOR_FEATURES, SUMMARY], random, afresh ? undefined : ENCODER, 0);
const judge = new Learner([3 * SUMMARY, ...JUDGE_UNITS, 4], random, afresh ? undefined : JUDGE);
if (!afresh) encoder.shiftInputs(means, 1);

const inputs = new Float64Array(COLOR_FEATURES);
const view = new Float64Array(3 * SUMMARY);

function summaryOf(features: Float32Array): Float64Array {
  for (let at = 0; at < COLOR_FEATURES; at++) inputs[at] = features[at] - means[at];
  return encoder.network.run(inputs);
}

/** Runs the networks as the evaluator does. */
function judged({ features, scoreboard }: Example) {
  const summaries = features.map((each) =>
    each ? summaryOf(each).slice() : new Float64Array(SUMMARY),
  );
  const verdictOn = (color: number) => {
    writeView(view, summaries, scoreboard.owners, color);
    return judge.network.run(view);
  };
  const verdicts = features.map((each, color) => each && verdictOn(color).slice());
  const forecast = new Forecast(scoreboard).update(verdicts);
  const lefts = verdicts.map((_, color) => Math.max(0, -scoreboard.points[color]));
  const outcome: Outcome = {
    unplaced: verdicts.map((each, color) => lefts[color] * (each ? logistic(-each[PLACES]) : 1)),
    finishes: verdicts.map((each, color) =>
      each ? logistic(each[FINISHES]) : Number(!lefts[color]),
    ),
    wins: Array.from({ length: scoreboard.rules.players }, (_, each) => forecast.chanceOf(each)),
  };
  return { verdicts, verdictOn, forecast, outcome };
}

/** How the error in the chances to win changes with each player's points, and with the spread. */
function winSlopes(
  { scoreboard, target }: Example,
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

function learnFrom(example: Example): void {
  const { features, scoreboard, target } = example;
  const { owners } = scoreboard;
  const { verdicts, verdictOn, forecast, outcome } = judged(example);
  const { byPoints, bySpread } = winSlopes(example, forecast, outcome.wins);
  const summarySlopes = owners.map(() => new Float64Array(SUMMARY));
  verdicts.forEach((verdict, color) => {
    if (!verdict) return;
    const [unplaced, finishes] = [outcome.unplaced[color], outcome.finishes[color]];
    const byGain = byPoints[owners[color]!];
    const slopes = [];
    slopes[PLACES] = (target.unplaced[color] - unplaced) / 10;
    slopes[PLACES] += byGain * unplaced * logistic(verdict[PLACES]);
    slopes[FINISHES] = (finishes - target.finishes[color]) / 2;
    slopes[FINISHES] += byGain * scoreboard.bonusFor(color) * finishes * (1 - finishes);
    slopes[CORRECTION] = byGain;
    slopes[DOUBT] = (bySpread * Math.exp(verdict[DOUBT])) / (2 * forecast.spread);
    verdictOn(color);
    const viewSlopes = new Float64Array(view.length);
    judge.addSlopes(view, slopes, viewSlopes);
    summarySlopes.forEach((sums, other) => {
      const [third, weight] = placeInView(owners, color, other);
      for (let at = 0; at < SUMMARY; at++) sums[at] += weight * viewSlopes[third * SUMMARY + at];
    });
  });
  features.forEach((each, color) => {
    if (!each) return;
    const slopes = summaryOf(each).map((level, at) => level && summarySlopes[color][at]);
    encoder.addSlopes(inputs, slopes);
  });
}

/** Works back from the end of a game. */
function setTargets({ examples, end }: Course): void {
  let target = end;
  for (const example of examples.toReversed()) {
    example.target = target;
    target = blend(target, judged(example).outcome, example.isRandom ? 1 : 1 - LAMBDA);
  }
}

function report(when: string): void {
  const pairs = heldOut.flatMap(({ examples, end }) =>
    examples.map((example) => [judged(example).outcome, end]),
  );
  const [squares, wins] = (['unplaced', 'wins'] as const).map((key) => {
    const errors = pairs.flatMap(([seen, end]) => seen[key].map((each, at) => each - end[key][at]));
    return Math.sqrt(errors.reduce((sum, each) => sum + each ** 2, 0) / errors.length).toFixed(3);
  });
  console.log(`Error ${when}: ${squares} squares and ${wins} wins, in games that were held out`);
}

const epochs = Number(values.epochs);
report('before');
for (let epoch = 0; epoch < epochs; epoch++) {
  // New networks know nothing, so at first they learn from the endings alone.
  if (epoch || !afresh) training.forEach(setTargets);
  for (let drawn = 1; drawn <= lessons.length; drawn++) {
    learnFrom(lessons[random(lessons.length)]);
    if (drawn % BATCH) continue;
    const rate = Number(values.rate) * (1 - (epoch + drawn / lessons.length) / epochs);
    for (const each of [encoder, judge]) each.step(rate, 0.05);
  }
  report(`after epoch ${epoch + 1}`);
}
encoder.round();
encoder.shiftInputs(means, -1);
await save('evaluator', { ENCODER: encoder.stored, JUDGE: judge.stored });
