import type { Game } from '../engine/game.js';
import type { Random } from '../engine/random.js';
import type { Steps } from './budget.js';
import { Evaluator, type EvaluatorNetworks, type Forecast } from './evaluator.js';
import { Mobility } from './mobility.js';
import { type Candidate, MoveRater, ranked, type RaterNetworks } from './move-rater.js';
import { Simulation } from './simulation.js';
import { MoveStatistics, SearchNode } from './tree.js';

/** The most replies that are considered after a move. */
const MOST_REPLIES = 32;
/** A reply is ignored if it is rated this far below the best. */
const RATING_MARGIN = 7;
/** Rating replies costs more than an evaluation, so a move must first earn this many visits. */
const VISITS_TO_EXPAND = 3;
/** Above 1, this evens out the rater's chances, so that moves that it doubts are tried too. */
const TEMPERATURE = 1.7;
/** Bounds the memory of a long search. */
const MAX_EXPANDED = 50_000;

// These are in points of lead.
/** How much a likely move that has had few visits is worth trying. */
const EXPLORATION = 11;
/** A move not yet tried is taken to be this much worse than those that were. */
const UNTRIED_PENALTY = 0.7;
/** How far a move's lead may be too high after one visit. */
const UNCERTAINTY = 7.5;

/** What a position is worth to a player, on the scale of points of lead. */
type Aim = (forecast: Forecast, player: number) => number;

const FOR_POINTS: Aim = (forecast, player) => forecast.leadOf(player);

/** Takes risks when behind and none when ahead. Points still count once the result is plain. */
export const FOR_THE_WIN: Aim = (forecast, player) =>
  0.3 * forecast.leadOf(player) + 16 * (forecast.chanceOf(player) - 0.5);

export type Networks = RaterNetworks & EvaluatorNetworks;

interface TreeOptions {
  readonly aim?: Aim;
  /** A node of an earlier search, with the same aim, that stands for this game. */
  readonly root?: SearchNode;
  /** Training gives its own in place of the shipped ones. */
  readonly networks?: Networks;
}

/**
 * A PUCT tree search, in which the move rater says where to look and the evaluator what was found.
 * Each player in it pursues the same aim for themselves, with whichever colour they move.
 */
export class Search {
  readonly root: SearchNode;
  readonly #simulation: Simulation;
  readonly #rater: MoveRater;
  readonly #evaluator: Evaluator;
  readonly #mobility: Mobility;
  readonly #statistics = new MoveStatistics();
  readonly #aim: Aim;
  #expanded = 0;

  /** For a game that is not over. */
  constructor(game: Game, random: Random, options: TreeOptions = {}) {
    const { aim = FOR_POINTS, root = new SearchNode(0, 0, 0, 1), networks } = options;
    this.#aim = aim;
    this.#simulation = new Simulation(game);
    this.#mobility = new Mobility(this.#simulation);
    this.#rater = new MoveRater(this.#mobility, networks);
    this.#evaluator = new Evaluator(this.#mobility, networks);
    this.root = root;

    const earlier = new Map(root.children.map((child) => [child.placement, child]));
    const all = this.#nodesFor(ranked(this.#rater.candidates(), random));
    root.children = all.map((node) => earlier.get(node.placement)?.withPrior(node.prior) ?? node);
  }

  /** Every legal move, the best first. */
  get ranking(): SearchNode[] {
    return [...this.root.children].sort((a, b) => safeLead(b) - safeLead(a));
  }

  *steps(): Steps<never> {
    for (;;) yield this.step();
  }

  /** Follows the most promising line, evaluates its end, and records that in each of its moves. */
  step(first = this.#mostPromising(this.root)): void {
    const simulation = this.#simulation;
    const line: SearchNode[] = [];
    simulation.rewind();
    let node = first;
    for (;;) {
      line.push(node);
      simulation.play(node.color, node.placement);
      if (node.visits === VISITS_TO_EXPAND) this.#expand(node);
      if (!node.children.length) break;
      node = this.#mostPromising(node);
    }
    const leads = node.visits ? node.leads : this.#evaluate(node);
    this.#statistics.learn(line, leads);
    this.root.record(leads);
    for (const each of line) each.record(leads);
  }

  #expand(node: SearchNode): void {
    if (this.#expanded++ > MAX_EXPANDED || !this.#simulation.skipPasses()) return;
    const { color } = this.#simulation.scoreboard;
    const candidates = this.#rater.candidates(RATING_MARGIN).map(({ placement, rating }) => ({
      placement,
      rating: rating + this.#statistics.gainOf(color, placement),
    }));
    node.children = this.#nodesFor(ranked(candidates).slice(0, MOST_REPLIES));
  }

  #nodesFor(candidates: Candidate[]): SearchNode[] {
    const { color, player } = this.#simulation.scoreboard;
    const odds = candidates.map(({ rating }) =>
      Math.exp((rating - candidates[0].rating) / TEMPERATURE),
    );
    const total = odds.reduce((sum, each) => sum + each);
    return candidates.map(
      ({ placement }, at) => new SearchNode(color, player, placement, odds[at] / total),
    );
  }

  #evaluate(node: SearchNode): readonly number[] {
    const { players } = this.#simulation.scoreboard.rules;
    const forecast = this.#evaluator.forecast();
    const leads = [];
    for (let player = 0; player < players; player++) leads.push(this.#aim(forecast, player));
    node.estimate = leads;
    const isOver = this.#mobility.moves.every((count) => !count);
    return isOver ? leads : this.#statistics.corrected(node);
  }

  /** The PUCT rule. Of the moves not yet tried, only the likeliest is considered. */
  #mostPromising({ children, visits: parentVisits }: SearchNode): SearchNode {
    const exploration = EXPLORATION * Math.sqrt(parentVisits + 1);
    let best = children[0];
    let bestPromise = -Infinity;
    let untried: SearchNode | undefined;
    let sum = 0;
    let seen = 0;
    for (const child of children) {
      const { visits, lead, prior } = child;
      if (!visits) {
        untried ??= child;
        continue;
      }
      sum += lead * visits;
      seen += visits;
      const promise = lead + (exploration * prior) / (visits + 1);
      if (promise > bestPromise) {
        best = child;
        bestPromise = promise;
      }
    }
    const expected = sum / (seen || 1) - UNTRIED_PENALTY;
    return untried && expected + exploration * untried.prior > bestPromise ? untried : best;
  }
}

/** A move's lead, less a margin for error that shrinks as it gets more visits. */
const safeLead = ({ lead, visits }: SearchNode): number =>
  visits ? lead - UNCERTAINTY / Math.sqrt(visits) : -Number.MAX_VALUE;
