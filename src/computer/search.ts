import type { Placement } from '../engine/move.js';
import type { Random } from '../engine/random.js';
import { Forecast } from './forecast.js';
import { type Candidate, Judge, ranked } from './judge.js';
import type { Simulation } from './simulation.js';
import { Survey } from './survey.js';

/** The most moves that are considered now, and at each later turn. */
const ROOT_WIDTH = 96;
const WIDTH = 32;
/** A later move is ignored if the judge rates it this far below the best. */
const MARGIN = 6;
/** Rating replies costs more than a forecast, so a move must first earn this many visits. */
const VISITS_TO_EXPAND = 2;
/** Bounds the memory of a long search. */
const MAX_NODES = 1_000_000;
/** How much a likely move that has had few visits is worth trying. */
const CURIOSITY = 0.8;
/** A move not yet tried is taken to be this much worse than those that were. */
const CAUTION = 0.05;

/** A move in the tree. */
export class Node {
  visits = 0;
  /** The average of the results below it, from about -1 to 1, for the player who makes it. */
  value = 0;
  /** For each player, the forecast just after it. */
  results?: number[] = undefined;
  /** The replies, the likeliest first. */
  children?: Node[] = undefined;

  constructor(
    readonly color: number,
    readonly player: number,
    readonly placement: Placement,
    /** The judge's chance that it is the best move. */
    readonly prior: number,
  ) {}
}

/**
 * A tree search in which the judge says where to look and the forecast says what was found. Each
 * player in it seeks the best result for themselves, with whichever colour they move.
 */
export class Search {
  readonly root = new Node(0, 0, 0, 1);
  readonly #simulation: Simulation;
  readonly #survey: Survey;
  readonly #judge: Judge;
  readonly #forecast: Forecast;
  #nodes = 0;

  constructor(simulation: Simulation, random: Random) {
    this.#simulation = simulation;
    this.#survey = new Survey(simulation);
    this.#judge = new Judge(this.#survey);
    this.#forecast = new Forecast(this.#survey);
    this.root.children = this.#nodesFor(ranked(this.#judge.candidates(), random), ROOT_WIDTH);
  }

  /** The first moves, the most explored first. */
  get ranking(): Node[] {
    return [...this.root.children!].sort((a, b) => b.visits - a.visits || b.value - a.value);
  }

  /** Follows the most promising line to its end, and tells each move on the way how that looks. */
  step(): void {
    const simulation = this.#simulation;
    let node = this.root;
    const path = [node];
    simulation.rewind();
    while (node.children?.length) {
      node = mostPromising(node.children, node.visits);
      path.push(node);
      simulation.play(node.color, node.placement);
      if (node.visits === VISITS_TO_EXPAND && this.#nodes < MAX_NODES && simulation.skipPasses()) {
        node.children = this.#nodesFor(ranked(this.#judge.candidates(MARGIN)), WIDTH);
      }
    }
    const results = (node.results ??= this.#results());
    for (const each of path) each.value += (results[each.player] - each.value) / ++each.visits;
  }

  #nodesFor(candidates: Candidate[], width: number): Node[] {
    const { color, player } = this.#simulation;
    const best = candidates.slice(0, width);
    const odds = best.map(({ worth }) => Math.exp(worth - best[0].worth));
    const total = odds.reduce((sum, each) => sum + each);
    this.#nodes += best.length;
    return best.map(({ placement }, at) => new Node(color, player, placement, odds[at] / total));
  }

  /** For each player, mostly whether they will win. A wider lead is always worth a little more. */
  #results(): number[] {
    const { owners, points, game } = this.#simulation;
    const scores: number[] = Array(game.rules.players).fill(0);
    let undecided = 0;
    this.#survey.update();
    owners.forEach((owner, color) => {
      if (owner === undefined) return;
      const gain = this.#forecast.gainOf(color);
      undecided += gain;
      scores[owner] += points[color] + gain;
    });
    // The more is still to be played, the less a lead can be trusted.
    const doubt = 3 + 0.5 * Math.sqrt(undecided);
    return scores.map((score, player) => {
      const bestOther = scores.reduce(
        (best, each, other) => (other === player ? best : Math.max(best, each)),
        -Infinity,
      );
      const lead = score - bestOther;
      return (0.8 * lead) / (Math.abs(lead) + doubt) + lead / 200;
    });
  }
}

/** The PUCT rule. Moves are first tried in order. */
function mostPromising(children: Node[], parentVisits: number): Node {
  const curiosity = CURIOSITY * Math.sqrt(parentVisits + 1);
  let best = children[0];
  let bestPromise = -Infinity;
  let sum = 0;
  let seen = 0;
  for (const child of children) {
    const { visits, prior } = child;
    const value = visits ? child.value : sum / (seen || 1) - CAUTION;
    const promise = value + (curiosity * prior) / (visits + 1);
    if (promise > bestPromise) {
      best = child;
      bestPromise = promise;
    }
    if (!visits) break;
    sum += value * visits;
    seen += visits;
  }
  return best;
}
