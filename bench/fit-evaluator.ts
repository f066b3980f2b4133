// Fits the evaluator to games from self-play.ts, by temporal-difference learning.
// Usage: npx tsx bench/fit-evaluator.ts games.jsonl... [--epochs 4] [--units 48,16] [--rate 0.002]
import { parseArgs } from 'node:util';
import { COLOR_FEATURES, ColorFeatures } from '../src/computer/color-features.js';
import { logistic } from '../src/computer/network.js';
import { EVALUATOR } from '../src/computer/weights/evaluator.js';
import { seededRandom } from '../src/engine/random.js';
import { Learner, save } from './learning.js';
import { forEachSetup, type PlayedGame, readGames, replay } from './played-games.js';

const BATCH = 128;
/** How much of a target comes from later than the next position. */
const LAMBDA = 0.7;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    epochs: { type: 'string', default: '4' },
    units: { type: 'string', default: EVALUATOR.sizes.slice(1, -1).join() },
    rate: { type: 'string', default: '0.002' },
  },
});
const random = seededRandom('evaluator');

/** One colour's features before one move, and what came of them. */
interface Example {
  readonly features: Float32Array;
  readonly left: number;
  readonly isRandom: boolean;
  /** The squares that it should expect to be left with. */
  unplaced: number;
  /** Its chance of placing them all. */
  finishes: number;
}

/** One colour's game, and the squares that it had left at the end. */
interface Course {
  readonly examples: Example[];
  readonly left: number;
}

const describers = forEachSetup((mobility) => new ColorFeatures(mobility));

function coursesIn(game: PlayedGame): Course[] {
  const { mobility, tool } = describers[game.setup];
  const { owners, points } = mobility.simulation.scoreboard;
  const store = new Float32Array(owners.length * game.turns.length * COLOR_FEATURES);
  let stored = 0;
  const examples = owners.map((): Example[] => []);
  for (const { isRandom = false } of replay(game, mobility.simulation)) {
    mobility.update();
    examples.forEach((own, color) => {
      if (!mobility.moves[color]) return;
      const features = store.subarray(stored, (stored += COLOR_FEATURES));
      features.set(tool.of(color));
      own.push({ features, left: -points[color], isRandom, unplaced: 0, finishes: 0 });
    });
  }
  return examples.map((own, color) => ({ examples: own, left: Math.max(0, -points[color]) }));
}

const games = readGames(positionals);
const heldOut = games.filter((_, index) => index % 20 === 0).flatMap(coursesIn);
const training = games.filter((_, index) => index % 20).flatMap(coursesIn);
const lessons = training.flatMap(({ examples }) => examples).filter(({ isRandom }) => !isRandom);

// Inputs whose mean is zero are learnt much faster.
const means = new Float64Array(COLOR_FEATURES);
for (const { features } of lessons) {
  for (let at = 0; at < COLOR_FEATURES; at++) means[at] += features[at] / lessons.length;
}

const sizes = [COLOR_FEATURES, ...values.units.split(',').map(Number), 4];
const isNew = String(sizes) !== String(EVALUATOR.sizes);
const learner = new Learner(sizes, EVALUATOR, random);
if (!isNew) learner.shiftInputs(means, 1);
const inputs = new Float64Array(COLOR_FEATURES);

function oddsFor({ features }: Example): Float64Array {
  for (let at = 0; at < COLOR_FEATURES; at++) inputs[at] = features[at] - means[at];
  return learner.network.run(inputs);
}

/** Works back from the end of a game. With a `lambda` of 1, only the end itself counts. */
function setTargets({ examples, left }: Course, lambda: number): void {
  let [unplaced, finishes] = [left, left ? 0 : 1];
  for (const example of examples.toReversed()) {
    Object.assign(example, { unplaced, finishes });
    if (lambda === 1) continue;
    const odds = oddsFor(example);
    const trust = example.isRandom ? 1 : 1 - lambda;
    unplaced += trust * (example.left * logistic(-odds[0]) - unplaced);
    finishes += trust * (logistic(odds[1]) - finishes);
  }
}

function report(when: string): void {
  const errors = heldOut.flatMap(({ examples, left }) =>
    examples.map((example) => (example.left * logistic(-oddsFor(example)[0]) - left) ** 2),
  );
  const typical = Math.sqrt(errors.reduce((sum, each) => sum + each) / errors.length);
  console.log(`Error ${when}: ${typical.toFixed(3)} squares, in games that were held out`);
}

const epochs = Number(values.epochs);
const slopes = new Float64Array(4);
report('before');
for (let epoch = 0; epoch < epochs; epoch++) {
  // A new network knows nothing, so at first it learns from the endings alone.
  for (const course of training) setTargets(course, isNew && !epoch ? 1 : LAMBDA);
  for (let drawn = 1; drawn <= lessons.length; drawn++) {
    const example = lessons[random(lessons.length)];
    const odds = oddsFor(example);
    slopes[0] = (example.unplaced - example.left * logistic(-odds[0])) / 10;
    slopes[1] = (logistic(odds[1]) - example.finishes) / 2;
    learner.addSlopes(inputs, slopes);
    const progress = (epoch + drawn / lessons.length) / epochs;
    if (drawn % BATCH === 0) learner.step(Number(values.rate) * (1 - progress), 0.02);
  }
  report(`after epoch ${epoch + 1}`);
}
learner.round();
learner.shiftInputs(means, -1);
await save('evaluator', { EVALUATOR: learner.stored });
