import { type Move, moveAt, type Placement } from '../engine/move.js';

const NO_CHILDREN: readonly SearchNode[] = [];
const NO_LEADS: number[] = [];

/** A move in a search's tree. */
export class SearchNode {
  visits = 0;
  /** For each player, what the evaluator made of the position right after it. */
  estimate: readonly number[] = NO_LEADS;
  /** For each player, the average of the leads below it, or of whatever else the search aims for. */
  leads = NO_LEADS;
  /** The entry in `leads` of the player who makes the move. */
  lead = 0;
  /** The replies, the likeliest first. */
  children = NO_CHILDREN;

  constructor(
    readonly color: number,
    readonly player: number,
    readonly placement: Placement,
    /** The move rater's chance that it is the best move. */
    public prior: number,
  ) {}

  get move(): Move {
    return moveAt(this.color, this.placement);
  }

  withPrior(prior: number): this {
    this.prior = prior;
    return this;
  }

  record(leads: readonly number[]): void {
    if (this.leads === NO_LEADS) this.leads = [...leads];
    const share = 1 / ++this.visits;
    for (let player = 0; player < leads.length; player++) {
      this.leads[player] += (leads[player] - this.leads[player]) * share;
    }
    this.lead = this.leads[this.player];
  }
}

/** The leads after a node's best reply. The node's own are skewed by the poor replies it tried. */
export const settledLeads = (node: SearchNode): number[] => (mainLine(node, 1)[0] ?? node).leads;

/** The most explored replies to a node, one after the other, as far as they were explored well. */
export function mainLine({ children }: SearchNode, leastVisits: number): SearchNode[] {
  const best = children.reduce((a, b) => (b.visits > a.visits ? b : a), children[0]);
  return best && best.visits >= leastVisits ? [best, ...mainLine(best, leastVisits)] : [];
}

/** How much of the evaluator's usual error after a move is taken off its next estimate. */
const CORRECTED_SHARE = 0.6;
/** Each average starts as a zero of this weight, so that one result cannot swing it. */
const FIRST_ERROR_WEIGHT = 2;
const FIRST_GAIN_WEIGHT = 1.5;

/** Two weighted sums about a move, with their weights. */
class MoveTotals {
  /** For each player, how much better the lines below it looked than the position right after it. */
  readonly errors = [0, 0, 0, 0];
  errorWeight = FIRST_ERROR_WEIGHT;
  /** How much better it did for its player than the other moves on offer. */
  gain = 0;
  gainWeight = FIRST_GAIN_WEIGHT;
}

const keyOf = (color: number, placement: Placement): number => 4 * placement + color;

/**
 * What a search has found out about each move, wherever in the tree it was tried. A move keeps most
 * of its worth while others are made far from it, so what was found in one line helps in the next.
 */
export class MoveStatistics {
  readonly #byMove = new Map<number, MoveTotals>();

  /** The points that a move has tended to gain over others. */
  gainOf(color: number, placement: Placement): number {
    const totals = this.#byMove.get(keyOf(color, placement));
    return totals ? totals.gain / totals.gainWeight : 0;
  }

  /** A node's estimate, less the error that is usual after its move. */
  corrected(node: SearchNode): number[] {
    const { errors, errorWeight } = this.#about(node);
    return node.estimate.map(
      (lead, player) => lead + (CORRECTED_SHARE * errors[player]) / errorWeight,
    );
  }

  /** Takes in the leads at the end of a line. A node counts for less with each of its visits. */
  learn(line: readonly SearchNode[], leads: readonly number[]): void {
    for (let depth = 0; depth < line.length; depth++) {
      const node = line[depth];
      const totals = this.#about(node);
      if (depth > 0) {
        const weight = 1 / Math.sqrt(node.visits + 1);
        totals.gain += weight * (leads[node.player] - line[depth - 1].leads[node.player]);
        totals.gainWeight += weight;
      }
      if (depth < line.length - 1) {
        const weight = 1 / Math.sqrt(node.visits);
        node.estimate.forEach((lead, player) => {
          totals.errors[player] += weight * (leads[player] - lead);
        });
        totals.errorWeight += weight;
      }
    }
  }

  #about({ color, placement }: SearchNode): MoveTotals {
    const key = keyOf(color, placement);
    let totals = this.#byMove.get(key);
    if (!totals) this.#byMove.set(key, (totals = new MoveTotals()));
    return totals;
  }
}
