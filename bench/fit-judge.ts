// Fits the judge to games from self-play.ts, so that it favours the moves that the search did.
// Usage: npx tsx bench/fit-judge.ts games.jsonl... [--epochs 12]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { earliness, Judge, MARGIN, termsOf, TRAITS } from '../src/computer/judge.js';
import { Simulation } from '../src/computer/simulation.js';
import { bitAt, Survey } from '../src/computer/survey.js';
import { PIECE_WEIGHTS, SQUARE_WEIGHTS } from '../src/computer/weights.js';
import { Game } from '../src/engine/game.js';
import { originOf, shapeAt } from '../src/engine/move.js';
import { PIECES } from '../src/engine/pieces.js';
import { seededRandom } from '../src/engine/random.js';
import { save, startingNetwork, Weights } from './learning.js';
import type { SelfPlay } from './self-play.js';
import { SETUPS } from './setups.js';

const SHAPE = { units: 10, inputs: TRAITS, outputs: 3 };
const BATCH = 16;
const random = seededRandom('judge');

/** A turn to learn from. A move's worth is a sum of terms: one a piece, then three a square. */
interface Example {
  readonly earliness: number;
  /** Of each square that matters. */
  readonly traits: Float64Array[];
  /** For each move in turn, its number of terms and then their indexes. */
  readonly moves: Int16Array;
  /** For each move, its share of the search's visits. */
  readonly shares: number[];
}

const termOf = (square: number, answer = 0) => PIECES.length + 3 * square + answer;

function exampleOf(survey: Survey, judge: Judge, visits: Record<number, number>): Example {
  const { simulation, usable } = survey;
  const total = Object.values(visits).reduce((sum, count) => sum + count);
  const indexes = new Map<number, number>();
  const traits: Float64Array[] = [];
  const moves: number[] = [];
  const shares = judge.candidates().map(({ placement }) => {
    const shape = shapeAt(placement);
    const terms = [PIECES.indexOf(shape.piece)];
    for (const term of termsOf(shape.id)) {
      const square = originOf(placement) + Math.floor(term / 3) - MARGIN;
      if (!bitAt(usable, simulation.color, square)) continue;
      if (!indexes.has(square))
        indexes.set(square, traits.push(judge.traitsAt(square).slice()) - 1);
      terms.push(termOf(indexes.get(square)!, term % 3));
    }
    moves.push(terms.length, ...terms);
    return (visits[placement] ?? 0) / total;
  });
  const points = simulation.points[simulation.color];
  return { earliness: earliness(points), traits, moves: Int16Array.from(moves), shares };
}

function examplesIn(line: string): Example[] {
  const { setup, turns }: SelfPlay = JSON.parse(line);
  const simulation = new Simulation(Game.start(SETUPS[setup]));
  const survey = new Survey(simulation);
  const judge = new Judge(survey);
  return turns.map(({ played, visits }) => {
    simulation.skipPasses();
    const example = exampleOf(survey, judge, visits);
    simulation.play(simulation.color, played);
    return example;
  });
}

const network = startingNetwork(SQUARE_WEIGHTS, SHAPE, random);
const squares = new Weights(network.weights);
const pieces = new Weights(Float64Array.from(PIECE_WEIGHTS, (each) => each / 10));
const terms = new Float64Array(termOf(26 * 26));
const termSlopes = new Float64Array(terms.length);

/** The cross-entropy between the search's visits and the judge's chances. Sets `termSlopes`. */
function lossOf({ earliness, traits, moves, shares }: Example): number {
  PIECES.forEach(
    (_, at) => (terms[at] = pieces.values[2 * at] + pieces.values[2 * at + 1] * earliness),
  );
  traits.forEach((each, square) => terms.set(network.run(each), termOf(square)));
  let at = 0;
  const odds = shares.map(() => {
    let worth = 0;
    for (let left = moves[at++]; left--;) worth += terms[moves[at++]];
    return Math.exp(worth);
  });
  const total = odds.reduce((sum, each) => sum + each);
  termSlopes.fill(0);
  at = 0;
  return shares.reduce((loss, share, move) => {
    const chance = odds[move] / total;
    for (let left = moves[at++]; left--;) termSlopes[moves[at++]] += chance - share;
    return share ? loss - share * Math.log(chance) : loss;
  }, 0);
}

const answerSlopes = new Float64Array(3);

function learnFrom(example: Example): void {
  lossOf(example);
  PIECES.forEach((_, piece) => {
    pieces.slopes[2 * piece] += termSlopes[piece];
    pieces.slopes[2 * piece + 1] += termSlopes[piece] * example.earliness;
  });
  example.traits.forEach((each, square) => {
    for (let at = 0; at < 3; at++) answerSlopes[at] = termSlopes[termOf(square, at)];
    // Most squares belong only to moves that neither the judge nor the search would make.
    if (answerSlopes.some((slope) => Math.abs(slope) > 1e-3)) squares.addSlopes(each, answerSlopes);
  });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { epochs: { type: 'string', default: '12' } },
});
const games = positionals.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
const heldOut = games.filter((_, index) => index % 11 === 0).flatMap(examplesIn);
const training = games.filter((_, index) => index % 11).flatMap(examplesIn);

function report(when: string): void {
  const loss = heldOut.reduce((sum, example) => sum + lossOf(example), 0) / heldOut.length;
  console.log(`Loss ${when}: ${loss.toFixed(3)} on ${heldOut.length} turns that were held out`);
}

report('before');
const steps = Math.ceil((training.length * Number(values.epochs)) / BATCH);
for (let step = 0; step < steps; step++) {
  for (let drawn = 0; drawn < BATCH; drawn++) learnFrom(training[random(training.length)]);
  for (const weights of [pieces, squares]) weights.step(0.015, step / steps, BATCH, 1e-4);
}
report('after');
save({ PIECE_WEIGHTS: pieces, SQUARE_WEIGHTS: squares });
