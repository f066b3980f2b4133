import { lowestBit } from '../engine/cells.js';
import type { Game } from '../engine/game.js';
import { shapeAt } from '../engine/move.js';
import type { MoveSet, MoveTable, TableMove } from './move-table.js';
import { NO_GAINS, Scoreboard } from './scoreboard.js';
import { bitCount } from './zones.js';

/** A position in an ending, known only by the moves that are left in it. */
export class EndingState {
  readonly scoreboard: Scoreboard;
  readonly #table: MoveTable;
  /** The moves that are legal, or that a chain of others could make legal. */
  readonly #possible: MoveSet;
  readonly #legal: MoveSet;
  /** For each colour, the most that it could still gain. */
  readonly #gains = new Float64Array(4);
  readonly #reached: MoveSet;
  readonly #unexplored: MoveSet;

  constructor(game: Game, table: MoveTable) {
    this.scoreboard = new Scoreboard(game);
    this.#table = table;
    this.#legal = table.legal.slice();
    this.#possible = table.legal.map(() => -1);
    this.#reached = table.legal.slice();
    this.#unexplored = table.legal.slice();
    game.colors.forEach((_, color) => this.#dropUnreachable(color));
  }

  /** Becomes the position after a move in another. */
  follow(before: EndingState, { color, placement, excludes, opens }: TableMove): void {
    const { words } = this.#table;
    const { scoreboard } = this;
    const [possible, legal] = [this.#possible, this.#legal];
    scoreboard.copy(before.scoreboard);
    scoreboard.play(color, placement);
    for (let each = 0; each < scoreboard.owners.length; each++) {
      // A colour's other start squares are of no use after its first piece.
      const kept = each === color && !before.scoreboard.placed[color] ? 0 : -1;
      let lost = 0;
      for (let word = words[each]; word < words[each + 1]; word++) {
        lost |= before.#possible[word] & excludes[word];
        possible[word] = before.#possible[word] & ~excludes[word];
        legal[word] = ((before.#legal[word] & kept) | opens[word]) & possible[word];
      }
      if (lost) this.#dropUnreachable(each);
      else this.#gains[each] = before.#gains[each];
    }
    for (let left = scoreboard.owners.length; left > 0 && !this.#gains[scoreboard.color]; left--) {
      scoreboard.endTurn();
    }
  }

  #dropUnreachable(color: number): void {
    const { moves, words } = this.#table;
    const possible = this.#possible;
    const reached = this.#reached;
    const unexplored = this.#unexplored;
    const first = words[color];
    const end = words[color + 1];
    for (let word = first; word < end; word++) reached[word] = unexplored[word] = this.#legal[word];
    let pieces = 0;
    let gain = 0;
    for (let word = first; word < end;) {
      if (!unexplored[word]) {
        word++;
        continue;
      }
      const { placement, opens } = moves[32 * word + lowestBit(unexplored[word])];
      unexplored[word] &= unexplored[word] - 1;
      const { bit, cells } = shapeAt(placement);
      if (!(pieces & bit)) gain += cells.length;
      pieces |= bit;
      for (let at = first; at < end; at++) {
        const found = opens[at] & possible[at] & ~reached[at];
        if (!found) continue;
        reached[at] |= found;
        unexplored[at] |= found;
        if (at < word) word = at;
      }
    }
    for (let word = first; word < end; word++) possible[word] = reached[word];
    const canFinish = pieces && pieces === this.scoreboard.hands[color];
    this.#gains[color] = gain + (canFinish ? this.scoreboard.bonusFor(color) : 0);
  }

  /** The most by which a player could end ahead. It equals `leastLead` when the game is over. */
  mostLead(player: number): number {
    return this.scoreboard.leadOf(player, this.#gains, NO_GAINS);
  }

  leastLead(player: number): number {
    return this.scoreboard.leadOf(player, NO_GAINS, this.#gains);
  }

  /** The legal moves, large pieces and those that cost the rivals most first. */
  moves(): TableMove[] {
    const { moves, words } = this.#table;
    const { color } = this.scoreboard;
    const weights = this.#lossWeights();
    const rated: [TableMove, number][] = [];
    for (let word = words[color]; word < words[color + 1]; word++) {
      for (let left = this.#legal[word]; left; left &= left - 1) {
        const move = moves[32 * word + lowestBit(left)];
        let rating = shapeAt(move.placement).cells.length;
        for (let each = 0; each < weights.length; each++) {
          if (weights[each]) rating += weights[each] * this.#countIn(move.excludes, each);
        }
        rated.push([move, rating]);
      }
    }
    return rated.sort((a, b) => b[1] - a[1]).map(([move]) => move);
  }

  /** For each colour, about what the mover gains if that colour loses one possible move. */
  #lossWeights(): number[] {
    const { owners, player } = this.scoreboard;
    return owners.map((owner, color) =>
      owner === player ? 0 : this.#gains[color] / (this.#countIn(this.#possible, color) || 1),
    );
  }

  #countIn(set: MoveSet, color: number): number {
    const { words } = this.#table;
    let count = 0;
    for (let word = words[color]; word < words[color + 1]; word++) {
      count += bitCount(set[word] & this.#possible[word]);
    }
    return count;
  }

  /** A 53-bit hash, the same for positions in which the lead will change by the same amount. */
  key(): number {
    const { owners, points, placed, turns, color, rules } = this.scoreboard;
    let high = color + 1;
    let low = rules.players === 3 ? turns[1] % 3 : 0;
    const add = (value: number) => {
      high = Math.imul(high ^ value, 0x85ebca6b);
      high ^= high >>> 15;
      low = Math.imul(low + value, 0xc2b2ae35) + high;
      low ^= low >>> 13;
    };
    for (let word = 0; word < this.#legal.length; word++) {
      add(this.#legal[word]);
      add(this.#possible[word]);
    }
    for (let each = 0; each < owners.length; each++) {
      add(2 * this.#gains[each] + (placed[each] ? 1 : 0));
      // With several rivals, which of them ends best depends on their points so far.
      if (rules.players > 2) add(points[each]);
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }
}
