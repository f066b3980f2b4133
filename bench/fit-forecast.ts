// Fits the forecast to quick games that it plays against itself, by temporal-difference learning.
// Usage: npx tsx bench/fit-forecast.ts [--games 6000] [--epochs 8] [--seed TEXT]
import { parseArgs } from 'node:util';
import { Forecast, PROSPECTS } from '../src/computer/forecast.js';
import { type Candidate, Judge, ranked } from '../src/computer/judge.js';
import { logistic } from '../src/computer/network.js';
import { Simulation } from '../src/computer/simulation.js';
import { Survey } from '../src/computer/survey.js';
import { FORECAST_WEIGHTS } from '../src/computer/weights.js';
import { Game } from '../src/engine/game.js';
import type { Placement } from '../src/engine/move.js';
import { seededRandom } from '../src/engine/random.js';
import { save, startingNetwork, Weights } from './learning.js';
import { ROTA, SETUPS } from './setups.js';

const SHAPE = { units: 8, inputs: PROSPECTS, outputs: 2 };
const BATCH = 128;
/** How much of a target comes from later than the next moment. */
const LAMBDA = 0.75;
/** How many of the judge's favourites a quick game tries at each turn. */
const LOOKS = 4;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '6000' },
    epochs: { type: 'string', default: '8' },
    seed: { type: 'string', default: 'forecast' },
  },
});
const random = seededRandom(values.seed);

/** One colour's prospects before one move, and what came of them. */
interface Moment {
  readonly prospects: Float64Array;
  readonly left: number;
  /** The move was made for variety, so what followed says nothing about this moment. */
  readonly isWhim: boolean;
  /** The squares that it should expect to be left with. */
  stranded: number;
  /** Its chance of placing them all. */
  finishes: number;
}

/** One colour's game, and the squares that it had left at the end. */
interface Story {
  readonly moments: Moment[];
  readonly left: number;
}

class QuickGames {
  readonly #simulation: Simulation;
  readonly #survey: Survey;
  readonly #judge: Judge;
  readonly #forecast: Forecast;
  #line: [color: number, placement: Placement][] = [];

  constructor(game: Game) {
    this.#simulation = new Simulation(game);
    this.#survey = new Survey(this.#simulation);
    this.#judge = new Judge(this.#survey);
    this.#forecast = new Forecast(this.#survey);
  }

  play(): Story[] {
    const simulation = this.#simulation;
    const { owners, points } = simulation;
    const moments = owners.map((): Moment[] => []);
    this.#line = [];
    for (this.#replay(); simulation.skipPasses(); this.#replay()) {
      const isWhim = !random(this.#line.length < 2 * owners.length ? 2 : 8);
      const candidates = ranked(this.#judge.candidates(7));
      owners.forEach((_, color) => {
        if (!this.#survey.moves[color]) return;
        const prospects = this.#forecast.prospectsOf(color).slice();
        moments[color].push({ prospects, left: -points[color], isWhim, stranded: 0, finishes: 0 });
      });
      const { color, player } = simulation;
      const placement = isWhim
        ? candidates[random(random(Math.min(candidates.length, 40)) + 1)].placement
        : this.#best(color, player, candidates.slice(0, LOOKS));
      this.#line.push([color, placement]);
    }
    return moments.map((each, color) => ({ moments: each, left: Math.max(0, -points[color]) }));
  }

  #replay(): void {
    this.#simulation.rewind();
    for (const [color, placement] of this.#line) this.#simulation.play(color, placement);
  }

  #best(color: number, player: number, candidates: Candidate[]): Placement {
    const { owners, points, game } = this.#simulation;
    const merits = candidates.map(({ placement, worth }) => {
      this.#replay();
      this.#simulation.play(color, placement);
      this.#survey.update();
      return owners.reduce((merit: number, owner, each) => {
        const score = points[each] + this.#forecast.gainOf(each);
        return merit + (owner === player ? score : -score / (game.rules.players - 1));
      }, worth / 2);
    });
    return candidates[merits.indexOf(Math.max(...merits))].placement;
  }
}

const tables = ROTA.map((setup) => new QuickGames(Game.start(SETUPS[setup])));
const stories = Array.from({ length: Number(values.games) }, (_, round) =>
  tables[round % tables.length].play(),
).flat();
const lessons = stories.flatMap((story) => story.moments).filter((moment) => !moment.isWhim);

const network = startingNetwork(FORECAST_WEIGHTS, SHAPE, random);
const weights = new Weights(network.weights);

/** Works back from each game's end. Returns the typical error of a guess at the squares left. */
function setTargets(lambda: number): number {
  let error = 0;
  for (const { moments, left } of stories) {
    let [stranded, finishes] = [left, left ? 0 : 1];
    for (const moment of [...moments].reverse()) {
      moment.stranded = stranded;
      moment.finishes = finishes;
      const odds = network.run(moment.prospects);
      const guess = moment.left * logistic(-odds[0]);
      if (!moment.isWhim) error += (guess - left) ** 2;
      const trust = moment.isWhim && lambda < 1 ? 1 : 1 - lambda;
      stranded += trust * (guess - stranded);
      finishes += trust * (logistic(odds[1]) - finishes);
    }
  }
  return Math.sqrt(error / lessons.length);
}

const epochs = Number(values.epochs);
const slopes = new Float64Array(2);
for (let epoch = 0; epoch < epochs; epoch++) {
  // At first the network may know nothing, so it learns from the endings alone.
  console.log(`Error before epoch ${epoch + 1}: ${setTargets(epoch ? LAMBDA : 1).toFixed(3)}`);
  for (let drawn = 1; drawn <= lessons.length; drawn++) {
    const { prospects, left, stranded, finishes } = lessons[random(lessons.length)];
    const odds = network.run(prospects);
    slopes[0] = (stranded - left * logistic(-odds[0])) / 10;
    slopes[1] = (logistic(odds[1]) - finishes) / 2;
    weights.addSlopes(prospects, slopes);
    const progress = (epoch + drawn / lessons.length) / epochs;
    if (drawn % BATCH === 0) weights.step(0.004, progress, BATCH, 1e-5);
  }
}
console.log(`Error after: ${setTargets(1).toFixed(3)}`);
save({ FORECAST_WEIGHTS: weights });
