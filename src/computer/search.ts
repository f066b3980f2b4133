import type { Game } from '../engine/game.js';
import type { Random } from '../engine/random.js';
import type { Steps } from './budget.js';
import { Evaluator } from './evaluator.js';
import { Mobility } from './mobility.js';
import { type Candidate, MoveRater, ranked } from './move-rater.js';
import { Simulation } from './simulation.js';
import { Node } from './tree.js';

/** The most replies that are considered after a move. */
const WIDTH = 32;
/** A reply is ignored if it is rated this far below the best. */
const MARGIN = 6;
/** Rating replies costs more than an evaluation, so a move must first earn this many visits. */
const VISITS_TO_EXPAND = 2;
/** Above 1, this evens out the rater's chances. */
const TEMPERATURE = 1;
/** How much a likely move that has had few visits is worth trying. */
const EXPLORATION = 0.8;
/** A move not yet tried is taken to be this much worse than those that were. */
const UNTRIED_PENALTY = 0.05;
/** Bounds the memory of a long search. */
const MAX_EXPANDED = 100_000;

/** What each player in a search wants: above all to win, or the greatest lead, won or lost. */
export type Aim = 'win' | 'lead';

/**
 * A PUCT tree search, in which the move rater says where to look and the evaluator what was found.
 * Each player in it seeks the best result for themselves, with whichever colour they move.
 */
export class Search {
  readonly root: Node;
  readonly #aim: Aim;
  readonly #simulation: Simulation;
  readonly #rater: MoveRater;
  readonly #evaluator: Evaluator;
  #expanded = 0;

  /** `root` may be a node of an earlier search that stands for this game, which is not over. */
  constructor(game: Game, aim: Aim, random: Random, root = new Node(0, 0, 0, 1)) {
    this.#aim = aim;
    this.#simulation = new Simulation(game);
    const mobility = new Mobility(this.#simulation);
    this.#rater = new MoveRater(mobility);
    this.#evaluator = new Evaluator(mobility);
    this.root = root;

    const earlier = new Map(root.children.map((child) => [child.placement, child]));
    const all = this.#nodesFor(ranked(this.#rater.candidates(), random));
    root.children = all.map((node) => earlier.get(node.placement)?.withPrior(node.prior) ?? node);
  }

  /** Every legal move, the most explored first. */
  get ranking(): Node[] {
    return [...this.root.children].sort((a, b) => b.visits - a.visits || b.value - a.value);
  }

  *steps(): Steps<never> {
    for (;;) yield this.step();
  }

  /** Follows the most promising line to its end, and tells each move on the way how that looks. */
  step(first = this.#mostPromising(this.root)): void {
    const simulation = this.#simulation;
    const path = [this.root];
    simulation.rewind();
    let node = first;
    for (;;) {
      path.push(node);
      simulation.play(node.color, node.placement);
      if (node.visits === VISITS_TO_EXPAND) this.#expand(node);
      if (!node.children.length) break;
      node = this.#mostPromising(node);
    }
    if (!node.visits) this.#evaluate(node);
    const { leads, doubt } = node;
    for (const each of path) each.record(leads, this.#valueOf(leads[each.player], doubt));
  }

  #expand(node: Node): void {
    if (this.#expanded++ > MAX_EXPANDED || !this.#simulation.skipPasses()) return;
    node.children = this.#nodesFor(ranked(this.#rater.candidates(MARGIN)).slice(0, WIDTH));
  }

  #nodesFor(candidates: Candidate[]): Node[] {
    const { color, player } = this.#simulation.scoreboard;
    const odds = candidates.map(({ rating }) =>
      Math.exp((rating - candidates[0].rating) / TEMPERATURE),
    );
    const total = odds.reduce((sum, each) => sum + each);
    return candidates.map(
      ({ placement }, at) => new Node(color, player, placement, odds[at] / total),
    );
  }

  #evaluate(node: Node): void {
    const { scoreboard } = this.#simulation;
    const gains = this.#evaluator.gains();
    node.leads = [];
    for (let player = 0; player < scoreboard.rules.players; player++) {
      node.leads.push(scoreboard.leadOf(player, gains));
    }
    // The more is still to be played, the less a lead can be trusted.
    node.doubt = 3 + 0.5 * Math.sqrt(gains[0] + gains[1] + gains[2] + gains[3]);
  }

  /** From about -1 to 1. Even to a player who wants to win, a wider lead is worth a little more. */
  #valueOf(lead: number, doubt: number): number {
    if (this.#aim === 'lead') return lead / 25;
    return (0.8 * lead) / (Math.abs(lead) + doubt) + lead / 200;
  }

  /** The PUCT rule. Of the moves not yet tried, only the likeliest is considered. */
  #mostPromising({ children, visits: parentVisits }: Node): Node {
    const exploration = EXPLORATION * Math.sqrt(parentVisits + 1);
    let best = children[0];
    let bestPromise = -Infinity;
    let untried: Node | undefined;
    let sum = 0;
    let seen = 0;
    for (const child of children) {
      const { visits, value, prior } = child;
      if (!visits) {
        untried ??= child;
        continue;
      }
      sum += value * visits;
      seen += visits;
      const promise = value + (exploration * prior) / (visits + 1);
      if (promise > bestPromise) {
        best = child;
        bestPromise = promise;
      }
    }
    const expected = sum / (seen || 1) - UNTRIED_PENALTY;
    return untried && expected + exploration * untried.prior > bestPromise ? untried : best;
  }
}
