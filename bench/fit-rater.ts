// Fits the move rater to games from self-play.ts, so that it favours the moves that the search did.
// Usage: npx tsx bench/fit-rater.ts games.jsonl... [--epochs 8] [--units 16] [--rate 0.01]
import { parseArgs } from 'node:util';
import {
  ANSWERS,
  PIECE_FEATURES,
  pieceFeatures,
  termsByShape,
} from '../src/computer/move-rater.js';
import { MARGIN } from '../src/computer/room.js';
import { SQUARE_FEATURES, SquareFeatures } from '../src/computer/square-features.js';
import { PIECE_RATER, SQUARE_RATER } from '../src/computer/weights/rater.js';
import { bitAt } from '../src/computer/zones.js';
import { originOf, shapeAt } from '../src/engine/move.js';
import { PIECES } from '../src/engine/pieces.js';
import { seededRandom } from '../src/engine/random.js';
import { Learner, save, Weights } from './learning.js';
import { forEachSetup, type PlayedGame, readGames, replay } from './played-games.js';

const BATCH = 16;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    epochs: { type: 'string', default: '8' },
    units: { type: 'string', default: SQUARE_RATER.sizes.slice(1, -1).join() },
    rate: { type: 'string', default: '0.01' },
  },
});
const random = seededRandom('rater');

/** A turn to learn from. A move's rating is a sum of terms: one for its piece, then its squares'. */
interface Example {
  /** The features of each piece. */
  readonly pieces: number[][];
  /** The features of each square that matters, one after the other. */
  readonly squares: Float32Array;
  /** For each move in turn, its number of terms and then their indexes. */
  readonly moves: Int16Array;
  /** For each move, its share of the search's visits. */
  readonly shares: Float32Array;
}

const termOf = (square: number, answer = 0) => PIECES.length + ANSWERS * square + answer;

const describers = forEachSetup((mobility) => new SquareFeatures(mobility));

function exampleOf(
  { mobility, tool }: (typeof describers)[string],
  visits: Record<number, number>,
) {
  const { simulation, usable } = mobility;
  const { color } = simulation.scoreboard;
  mobility.update();
  tool.prepare();
  const total = Object.values(visits).reduce((sum, count) => sum + count);
  const placements = simulation.listed.subarray(0, mobility.moves[color]);
  const indexes = new Map<number, number>();
  const moves: number[] = [];
  for (const placement of placements) {
    const shape = shapeAt(placement);
    const terms = [PIECES.indexOf(shape.piece)];
    for (const term of termsByShape()[shape.id]) {
      const square = originOf(placement) + Math.floor(term / ANSWERS) - MARGIN;
      if (!bitAt(usable, color, square)) continue;
      if (!indexes.has(square)) indexes.set(square, indexes.size);
      terms.push(termOf(indexes.get(square)!, term % ANSWERS));
    }
    moves.push(terms.length, ...terms);
  }
  const squares = new Float32Array(indexes.size * SQUARE_FEATURES);
  for (const [square, index] of indexes) squares.set(tool.at(square), index * SQUARE_FEATURES);
  return {
    pieces: PIECES.map((_, piece) => pieceFeatures(mobility, piece)),
    squares,
    moves: Int16Array.from(moves),
    shares: Float32Array.from(placements, (placement) => (visits[placement] ?? 0) / total),
  };
}

function examplesIn(game: PlayedGame): Example[] {
  const describer = describers[game.setup];
  const examples = [];
  for (const { visits } of replay(game, describer.mobility.simulation)) {
    if (visits) examples.push(exampleOf(describer, visits));
  }
  return examples;
}

const sizes = [SQUARE_FEATURES, ...values.units.split(',').map(Number), ANSWERS];
const learner = new Learner(sizes, random, SQUARE_RATER);
const pieceWeights = new Weights(Float64Array.from(PIECE_RATER, (each) => each / 100));
const terms = new Float64Array(termOf(26 * 26));
const termSlopes = new Float64Array(terms.length);
const inputs = new Float64Array(SQUARE_FEATURES);

function answersFor({ squares }: Example, square: number): Float64Array {
  for (let at = 0; at < SQUARE_FEATURES; at++) inputs[at] = squares[square * SQUARE_FEATURES + at];
  return learner.network.run(inputs);
}

/** The cross-entropy between the search's visits and the rater's chances. Sets `termSlopes`. */
function lossOf(example: Example): number {
  const { pieces, squares, moves, shares } = example;
  pieces.forEach((features, piece) => {
    const weightOf = (at: number) => pieceWeights.values[piece * PIECE_FEATURES + at];
    terms[piece] = features.reduce((sum, feature, at) => sum + feature * weightOf(at), 0);
  });
  for (let square = 0; square < squares.length / SQUARE_FEATURES; square++) {
    terms.set(answersFor(example, square), termOf(square));
  }
  const odds = new Float64Array(shares.length);
  let total = 0;
  for (let move = 0, at = 0; move < odds.length; move++) {
    let rating = 0;
    for (let left = moves[at++]; left--;) rating += terms[moves[at++]];
    total += odds[move] = Math.exp(rating);
  }
  termSlopes.fill(0);
  let loss = 0;
  for (let move = 0, at = 0; move < odds.length; move++) {
    const slope = odds[move] / total - shares[move];
    for (let left = moves[at++]; left--;) termSlopes[moves[at++]] += slope;
    if (shares[move]) loss -= shares[move] * Math.log(odds[move] / total);
  }
  return loss;
}

function learnFrom(example: Example): void {
  lossOf(example);
  example.pieces.forEach((features, piece) => {
    features.forEach((feature, at) => {
      pieceWeights.slopes[piece * PIECE_FEATURES + at] += termSlopes[piece] * feature;
    });
  });
  for (let square = 0; square < example.squares.length / SQUARE_FEATURES; square++) {
    const slopes = termSlopes.subarray(termOf(square), termOf(square + 1));
    // Most squares belong only to moves that neither the rater nor the search would make.
    if (slopes.every((slope) => Math.abs(slope) < 3e-3)) continue;
    answersFor(example, square);
    learner.addSlopes(inputs, slopes);
  }
}

const games = readGames(positionals);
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
  const rate = Number(values.rate) * (1 - step / steps);
  for (const each of [pieceWeights, learner]) each.step(rate, 0.005);
}
learner.round();
report('after');
await save('rater', { PIECE_RATER: pieceWeights.hundredths, SQUARE_RATER: learner.stored });
