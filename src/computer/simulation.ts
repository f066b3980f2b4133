import { Board, newPlacementList } from '../engine/board.js';
import { type Cell, ROW } from '../engine/cells.js';
import type { Game } from '../engine/game.js';
import { nextToShare } from '../engine/history.js';
import { type Placement, shapeAt } from '../engine/move.js';
import { FULL_HAND } from '../engine/pieces.js';
import { handBits, placedBits } from '../engine/position.js';
import { ownerOf, sharedPlayerOf, startsFor } from '../engine/rules.js';
import { ALL_PLACED_BONUS, SINGLE_LAST_BONUS, squaresLeft } from '../engine/scoring.js';

/** A game that is played on and rewound in place, and checks no move. Colours are indexes. */
export class Simulation {
  /** For each colour, the player for whom it scores. */
  readonly owners: (number | undefined)[];
  readonly board: Board;
  /** The placements that `movesOf` last listed. */
  readonly found = newPlacementList();

  // All that a move changes lies in one array, so that rewinding is one copy.
  readonly #state = new Int32Array(6 * ROW);
  readonly #start: Int32Array;
  #taken = 0;
  readonly hands = this.#take(4);
  /** Minus the squares left, plus any bonuses. */
  readonly points = this.#take(4);
  readonly #placed = this.#take(4);
  /** The colour to move, and the player whom the shared colour's rotation reaches next. */
  readonly #turns = this.#take(2);
  readonly #starts: Cell[][];

  constructor(readonly game: Game) {
    const { position, rules, colors } = game;
    this.owners = colors.map((color) => ownerOf(rules, color));
    this.#starts = colors.map((color) => startsFor(position, color, rules));
    this.board = new Board(position.height, this.#take(5 * ROW));
    this.board.rows.set(position.board.rows);
    colors.forEach((name, color) => {
      this.hands[color] = handBits(position, name);
      this.#placed[color] = placedBits(position, name);
      this.points[color] =
        rules.scoring === 'advanced' ? game.scoreOf(name) : -squaresLeft(position, name);
    });
    this.#turns.set([colors.indexOf(game.turn!), nextToShare(game)]);
    this.#start = this.#state.slice();
  }

  #take(length: number) {
    return this.#state.subarray(this.#taken, (this.#taken += length));
  }

  rewind(): void {
    this.#state.set(this.#start);
  }

  /** The colour to move. One that must pass is only skipped by `skipPasses`. */
  get color(): number {
    return this.#turns[0];
  }

  get player(): number {
    return (
      this.owners[this.color] ??
      sharedPlayerOf(this.game.rules, this.#turns[1], (color) => Math.max(0, -this.points[color]))
    );
  }

  /** How many colours move before this one. */
  waitOf(color: number): number {
    return (color - this.color) & (this.owners.length - 1);
  }

  /** Skips the colours that must pass. Returns false if all must, and the game is over. */
  skipPasses(): boolean {
    return this.owners.some(() => this.movesOf(this.color, 1) || this.#endTurn());
  }

  #endTurn(): void {
    this.#turns[0] = (this.color + 1) % this.owners.length;
  }

  /** Writes a colour's legal placements to `found`, or `enough` of them, and counts them. */
  movesOf(color: number, enough?: number): number {
    const starts = this.#placed[color] ? [] : this.#starts[color];
    return this.board.placements(this.found, color, this.hands[color], starts, enough);
  }

  /** What a colour would gain by placing its whole hand, if it kept the single square for last. */
  bonusFor(color: number): number {
    const hand = this.hands[color];
    const isInReach =
      this.game.rules.scoring === 'advanced' && (hand | this.#placed[color]) === FULL_HAND;
    return isInReach ? ALL_PLACED_BONUS + (hand & 1) * SINGLE_LAST_BONUS : 0;
  }

  play(color: number, placement: Placement): void {
    const { bit, cells } = shapeAt(placement);
    this.#turns[0] = color;
    if (this.owners[color] === undefined) this.#turns[1] = this.player + 1;
    this.board.toggle(color, placement);
    this.points[color] += cells.length + (this.hands[color] === bit ? this.bonusFor(color) : 0);
    this.hands[color] ^= bit;
    this.#placed[color] |= bit;
    this.#endTurn();
  }
}
