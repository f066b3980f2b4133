// Teaches the move rater to favour the moves after which the evaluator saw the largest lead.
import type { Mobility } from '../src/computer/mobility.js';
import {
  ANSWERS,
  PIECE_FEATURES,
  pieceFeatures,
  termsByShape,
} from '../src/computer/move-rater.js';
import { MARGIN } from '../src/computer/room.js';
import { SQUARE_FEATURES, SquareFeatures } from '../src/computer/square-features.js';
import { bitAt } from '../src/computer/zones.js';
import type { Cell } from '../src/engine/cells.js';
import { originOf, type Placement, shapeAt } from '../src/engine/move.js';
import { PIECES } from '../src/engine/pieces.js';
import type { Random } from '../src/engine/random.js';
import {
  descend,
  hundredthsOf,
  inBatches,
  Learner,
  newWeights,
  randomLayers,
  type Weights,
} from './learner.js';
import { replay, type TrainingGame } from './self-play.js';

const SIZES = [SQUARE_FEATURES, 32, 16, ANSWERS];
const BATCH = 8;
const RATE = 0.01;
const DECAY = 0.005;
/** How much a move's rating should rise for each point of lead. */
const RATING_PER_POINT = 1.5;

export interface RaterState {
  readonly pieces: Weights;
  readonly squares: Weights[];
}

export const newRater = (random: Random): RaterState => ({
  pieces: newWeights(new Float64Array(PIECES.length * PIECE_FEATURES)),
  squares: randomLayers(SIZES, random),
});

/** A turn to learn from. */
interface TurnExample {
  /** The features of each square that some move covers or touches. */
  readonly squares: Float64Array[];
  readonly moves: {
    /** Where its piece's weights start. */
    readonly firstWeight: number;
    readonly features: number[];
    /** Which of the squares' answers its rating adds up. */
    readonly answers: number[];
  }[];
  /** The chance that the rater should give each move. */
  readonly chances: number[];
}

export class RaterTrainer {
  readonly #state: RaterState;
  readonly #learner: Learner;

  constructor(state: RaterState) {
    this.#state = state;
    this.#learner = new Learner(SIZES, state.squares);
  }

  get weights() {
    return { PIECE_RATER: hundredthsOf(this.#state.pieces), SQUARE_RATER: this.#learner.stored() };
  }

  /** Learns from each studied turn once. `pace` multiplies the learning rate. */
  learn(games: readonly TrainingGame[], pace: number, random: Random): void {
    const { pieces, squares } = this.#state;
    for (const batch of inBatches(games.flatMap(examplesIn), BATCH, random)) {
      for (const example of batch) this.#learnFrom(example);
      for (const each of [pieces, ...squares]) descend(each, pace * RATE, DECAY);
    }
  }

  /** Adds the slopes of the cross-entropy between the wanted chances and the rater's. */
  #learnFrom({ squares, moves, chances }: TurnExample): void {
    const { pieces } = this.#state;
    const { network } = this.#learner;
    const worths = new Float64Array(ANSWERS * squares.length);
    squares.forEach((features, square) => worths.set(network.run(features), ANSWERS * square));
    const ratings = moves.map(
      ({ firstWeight, features, answers }) =>
        features.reduce((sum, feature, at) => sum + feature * pieces.values[firstWeight + at], 0) +
        answers.reduce((sum, answer) => sum + worths[answer], 0),
    );

    const worthSlopes = new Float64Array(worths.length);
    softmax(ratings).forEach((chance, move) => {
      const { firstWeight, features, answers } = moves[move];
      const slope = chance - chances[move];
      features.forEach((feature, at) => (pieces.slopes[firstWeight + at] += slope * feature));
      for (const answer of answers) worthSlopes[answer] += slope;
    });
    squares.forEach((features, square) => {
      const slopes = worthSlopes.subarray(ANSWERS * square, ANSWERS * (square + 1));
      // Most squares belong only to moves that are plainly bad, and teach nothing.
      if (slopes.every((slope) => Math.abs(slope) < 3e-3)) return;
      network.run(features);
      this.#learner.addSlopes(features, slopes);
    });
  }
}

function examplesIn(game: TrainingGame): TurnExample[] {
  const { mobility, turns } = replay(game);
  const describer = new SquareFeatures(mobility);
  const examples = [];
  for (const { leads } of turns) if (leads) examples.push(exampleOf(mobility, describer, leads));
  return examples;
}

function exampleOf(
  mobility: Mobility,
  describer: SquareFeatures,
  leads: [Placement, number][],
): TurnExample {
  const { color } = mobility.simulation.scoreboard;
  mobility.update();
  describer.prepare();
  const indexes = new Map<Cell, number>();
  const moves = leads.map(([placement]) => {
    const shape = shapeAt(placement);
    const piece = PIECES.indexOf(shape.piece);
    const answers = [];
    for (const term of termsByShape()[shape.id]) {
      const cell = originOf(placement) + Math.floor(term / ANSWERS) - MARGIN;
      if (!bitAt(mobility.usable, color, cell)) continue;
      if (!indexes.has(cell)) indexes.set(cell, indexes.size);
      answers.push(ANSWERS * indexes.get(cell)! + (term % ANSWERS));
    }
    return {
      firstWeight: piece * PIECE_FEATURES,
      features: pieceFeatures(mobility, piece),
      answers,
    };
  });
  return {
    squares: Array.from(indexes.keys(), (cell) => describer.at(cell).slice()),
    moves,
    chances: softmax(leads.map(([, lead]) => RATING_PER_POINT * lead)),
  };
}

/** Turns logarithms of odds into chances that add up to 1. */
function softmax(logarithms: number[]): number[] {
  const most = Math.max(...logarithms);
  const odds = logarithms.map((each) => Math.exp(each - most));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
