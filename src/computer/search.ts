import type { Placement } from '../engine/move.js';
import { SHAPES } from '../engine/pieces.js';
import { type Glance, TUNE } from './glance.js';
import type { Judge } from './judge.js';
import type { Simulation } from './simulation.js';

const PLACEMENTS = SHAPES.length << 10;
const MAX_NODES = 500_000;

/** A move in the tree. Its values run from -1 to 1, for the player who makes it. */
export class Node {
  visits = 0;
  value = 0;
  /** The same for playouts in which the colour made this move at any later time (RAVE). */
  laterVisits = TUNE.init;
  children?: Node[] = undefined;

  constructor(
    readonly color: number,
    readonly player: number,
    readonly placement: Placement,
    readonly prior: number,
    public laterValue: number,
  ) {}
}

/** Monte Carlo tree search, in which each player seeks the best result for themselves. */
export class Search {
  readonly root = new Node(0, 0, 0, 1, 0);
  readonly #simulation: Simulation;
  readonly #glance: Glance;
  readonly #judge: Judge;
  /** For each colour and placement, the time on the clock when it was last played. */
  readonly #playedAt = new Int32Array(4 * PLACEMENTS);
  /** Counts the moves of all playouts. */
  #clock = 0;
  #nodes = 0;
  /** Each player's average result. */
  readonly #expected: number[];

  constructor(simulation: Simulation, glance: Glance, judge: Judge) {
    this.#simulation = simulation;
    this.#glance = glance;
    this.#judge = judge;
    this.#expected = simulation.game.teams.map(() => 0);
  }

  /** The first moves, the most explored first. */
  get ranking(): Node[] {
    return [...this.root.children!].sort((a, b) => b.visits - a.visits || b.value - a.value);
  }

  /** Plays one game to its end, down the tree and then at a glance, and learns from the result. */
  playOut(): void {
    const simulation = this.#simulation;
    const start = this.#clock;
    const path = [this.root];
    simulation.rewind();
    for (let node = this.root; this.#childrenOf(node)?.length;) {
      node = mostPromising(node);
      path.push(node);
      this.#play(node.color, node.placement);
    }
    for (let count; (count = simulation.nextMoves());) {
      this.#play(simulation.color, this.#glance.pick(count, TUNE.looks));
    }

    const results = this.#results();
    path.forEach((node, depth) => {
      node.value += (results[node.player] - node.value) / ++node.visits;
      for (const child of node.children ?? []) {
        const delay = this.#playedAt[child.color * PLACEMENTS + child.placement] - start - depth;
        if (delay <= 0) continue;
        const weight = 1 / (1 + TUNE.decay * delay);
        child.laterVisits += weight;
        child.laterValue +=
          ((results[child.player] - child.laterValue) * weight) / child.laterVisits;
      }
    });
    results.forEach((result, player) => {
      this.#expected[player] += (result - this.#expected[player]) / this.root.visits;
    });
  }

  #play(color: number, placement: Placement): void {
    this.#simulation.play(color, placement);
    this.#playedAt[color * PLACEMENTS + placement] = ++this.#clock;
  }

  #childrenOf(node: Node): Node[] | undefined {
    const isRipe = node === this.root || (node.visits >= TUNE.expand && this.#nodes < MAX_NODES);
    if (isRipe) node.children ??= this.#expand(node);
    return node.children;
  }

  #expand(node: Node): Node[] {
    if (!this.#simulation.nextMoves()) return [];
    const { color, player } = this.#simulation;
    const all = this.#judge.candidates();
    const top = all.reduce((most, { worth }) => Math.max(most, worth), -Infinity);
    const isRoot = node === this.root;
    const best = all
      .filter(({ worth }) => isRoot || all.length < TUNE.width || worth > top - 6)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, isRoot ? 3 * TUNE.width : TUNE.width);
    const odds = best.map(({ worth }) => Math.exp((worth - top) * TUNE.sharp));
    const total = odds.reduce((sum, each) => sum + each);
    const guess =
      player === node.player
        ? node.value
        : this.#expected.length === 2
          ? -node.value
          : this.#expected[player];
    this.#nodes += best.length;
    return best.map(
      ({ placement }, index) => new Node(color, player, placement, odds[index] / total, guess),
    );
  }

  /** Mostly who won, but a wider margin is always better, so that no game is played idly. */
  #results(): number[] {
    const { owners, points } = this.#simulation;
    const scores = this.#expected.map(() => 0);
    owners.forEach((owner, color) => {
      if (owner !== undefined) scores[owner] += points[color];
    });
    return scores.map((score, player) => {
      let best = -Infinity;
      for (let other = 0; other < scores.length; other++) {
        if (other !== player) best = Math.max(best, scores[other]);
      }
      const lead = score - best;
      return (0.8 * lead) / (Math.abs(lead) + TUNE.soft) + lead / 200;
    });
  }
}

function mostPromising({ children, visits: total }: Node): Node {
  const curiosity = TUNE.explore * Math.sqrt(total + 1);
  let best = children![0];
  let bestPromise = -Infinity;
  for (const child of children!) {
    const { visits, laterVisits } = child;
    const trust = (laterVisits * TUNE.rave) / (laterVisits + TUNE.rave);
    const value = (child.value * visits + child.laterValue * trust) / (visits + trust);
    const promise = value + (curiosity * child.prior) / (visits + 1);
    if (promise > bestPromise) {
      best = child;
      bestPromise = promise;
    }
  }
  return best;
}
