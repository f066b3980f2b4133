import type { Placement } from '../engine/move.js';
import type { Node } from './tree.js';

/** How much of the evaluator's usual error after a move is taken off its next estimate. */
const CORRECTION = 0.6;
/** The weights with which "nothing is known" counts in each average. */
const ERROR_DOUBT = 2;
const GAIN_DOUBT = 1.5;

/** Two weighted sums about a move, with their weights. */
class Findings {
  /** For each player, how much better the lines below it looked than the position right after it. */
  readonly errors = [0, 0, 0, 0];
  errorWeight = ERROR_DOUBT;
  /** How much better it did for its player than the other moves on offer. */
  gain = 0;
  gainWeight = GAIN_DOUBT;
}

const keyOf = (color: number, placement: Placement): number => 4 * placement + color;

/**
 * What a search has found out about each move, wherever in the tree it was tried. A move keeps most
 * of its worth while others are made far from it, so what was found in one line helps in the next.
 */
export class Experience {
  readonly #byMove = new Map<number, Findings>();

  /** The points that a move has tended to gain over others. */
  gainOf(color: number, placement: Placement): number {
    const findings = this.#byMove.get(keyOf(color, placement));
    return findings ? findings.gain / findings.gainWeight : 0;
  }

  /** A node's estimate, less the error that is usual after its move. */
  corrected(node: Node): number[] {
    const { errors, errorWeight } = this.#about(node);
    return node.estimate.map((lead, player) => lead + (CORRECTION * errors[player]) / errorWeight);
  }

  /** Takes in the leads at the end of a line. A node counts for less with each of its visits. */
  learn(line: readonly Node[], leads: readonly number[]): void {
    for (let depth = 0; depth < line.length; depth++) {
      const node = line[depth];
      const findings = this.#about(node);
      if (depth > 0) {
        const weight = 1 / Math.sqrt(node.visits + 1);
        findings.gain += weight * (leads[node.player] - line[depth - 1].leads[node.player]);
        findings.gainWeight += weight;
      }
      if (depth < line.length - 1) {
        const weight = 1 / Math.sqrt(node.visits);
        node.estimate.forEach((lead, player) => {
          findings.errors[player] += weight * (leads[player] - lead);
        });
        findings.errorWeight += weight;
      }
    }
  }

  #about({ color, placement }: Node): Findings {
    const key = keyOf(color, placement);
    let findings = this.#byMove.get(key);
    if (!findings) this.#byMove.set(key, (findings = new Findings()));
    return findings;
  }
}
