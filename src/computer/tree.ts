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
