import { MAX_PLACEMENTS } from '../engine/board.js';
import { cellsIn, ROW } from '../engine/cells.js';
import { COLORS } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import type { Placement } from '../engine/move.js';
import { FULL_HAND } from '../engine/pieces.js';
import { ownerOf, startsFor } from '../engine/rules.js';
import { ALL_PLACED_BONUS, SINGLE_LAST_BONUS, squaresLeft } from '../engine/scoring.js';
import { columnBit, fitsAt, rowIndex } from './fits.js';
import { allOutlines, MARGIN, SQUARES } from './outlines.js';

// The flags of a square. The first two are blue's; shift them left for the other colours.
export const USABLE = 1;
export const CORNER = 16;
/** A corner that some colour opened with its last move. */
export const RECENT = 256;

/** No piece has more than eight corners. */
const MAX_CORNERS = 21 * 8;

/** The placements that were last listed. Use them before yielding: all searches share this. */
export const found = new Int32Array(MAX_PLACEMENTS);

/**
 * A game that can be played on and rewound in a microsecond or so. It keeps each
 * colour's open corners as it goes, and checks no move. It needs `preparingTables` to have run.
 */
export class Simulation {
  readonly outlines = allOutlines();
  /** For each colour, the player for whom it scores. */
  readonly owners: (number | undefined)[];

  // All that a move changes lies in one array, so that rewinding is one copy.
  readonly #state = new Int32Array(2048);
  readonly #start: Int32Array;
  #taken = 0;
  /** The flags of each square. */
  readonly squares = this.#take(SQUARES);
  readonly hands = this.#take(4);
  /** Minus the squares left, plus any bonuses. */
  readonly points = this.#take(4);
  readonly #placed = this.#take(4);
  readonly #lastMoves = this.#take(4);
  /** The same as the `USABLE` flags, a row to an integer. See `rowIndex`. */
  readonly usable = this.#take(5 * ROW);
  readonly #corners = this.#take(4 * MAX_CORNERS);
  readonly #cornerCounts = this.#take(4);
  /** The colour to move, and the player whom the shared colour's rotation reaches next. */
  readonly #turns = this.#take(2);
  readonly #hasBonuses: boolean;
  readonly #trailing: boolean;

  constructor(readonly game: Game) {
    const { position, rules, colors } = game;
    this.owners = colors.map((color) => ownerOf(rules, color));
    this.#hasBonuses = rules.scoring === 'advanced';
    this.#trailing = rules.sharedTurn === 'trailing';
    for (const cell of cellsIn(position.width, position.height)) {
      if (!position.has(cell)) continue;
      this.squares[cell + MARGIN] = (1 << colors.length) - 1;
      colors.forEach((_, color) => (this.usable[rowIndex(color, cell)] |= columnBit(cell)));
    }
    for (const move of position.pieces) this.#place(COLORS.indexOf(move.color), move.placement);
    colors.forEach((name, color) => {
      this.hands[color] = position.handBits(name);
      this.points[color] = this.#hasBonuses ? game.scoreOf(name) : -squaresLeft(position, name);
      for (const cell of startsFor(position, name, rules)) this.#open(color, cell + MARGIN);
    });
    const lastShared = game.history.filter((each) => each.lastMove?.color === 'green').pop();
    this.#turns.set([COLORS.indexOf(game.turn!), (lastShared?.previous!.player ?? -1) + 1]);
    this.#start = this.#state.slice();
  }

  #take(length: number): Int32Array {
    return this.#state.subarray(this.#taken, (this.#taken += length));
  }

  rewind(): void {
    this.#state.set(this.#start);
  }

  /** The colour to move. One that must pass is only skipped by `skipPasses`. */
  get color(): number {
    return this.#turns[0];
  }

  /** How many colours move before this one. */
  waitOf(color: number): number {
    return (color - this.color) & (this.owners.length - 1);
  }

  get player(): number {
    return this.owners[this.color] ?? this.#sharedPlayer();
  }

  #sharedPlayer(): number {
    const next = this.#turns[1];
    let player = next % 3;
    for (let step = 1; this.#trailing && step < 3; step++) {
      const other = (next + step) % 3;
      if (Math.min(this.points[other], 0) < Math.min(this.points[player], 0)) player = other;
    }
    return player;
  }

  /** Skips the colours that must pass, and lists the moves of the next. None means game over. */
  skipPasses(): number {
    for (let passes = 0; passes < this.owners.length; passes++) {
      const count = this.movesOf(this.color);
      if (count) return count;
      this.#turns[0] = (this.color + 1) % this.owners.length;
    }
    return 0;
  }

  /** Writes a colour's legal placements to `found`, and returns their number. */
  movesOf(color: number): number {
    const { squares } = this;
    const usable = this.usable;
    const corners = this.#corners;
    const first = color * MAX_CORNERS;
    const end = first + this.#cornerCounts[color];
    let kept = first;
    let count = 0;
    for (let index = first; index < end; index++) {
      const cell = corners[index];
      if (!(squares[cell + MARGIN] & (CORNER << color))) continue;
      const before = count;
      count = fitsAt(usable, color, cell, this.hands[color], found, count);
      if (count === before) {
        // Room and hands only shrink, so a corner that adds no move now never will.
        squares[cell + MARGIN] ^= CORNER << color;
      } else {
        // Hidden from the later corners, so that a piece that covers two is listed once.
        usable[rowIndex(color, cell)] ^= columnBit(cell);
        corners[kept++] = cell;
      }
    }
    this.#cornerCounts[color] = kept - first;
    while (kept-- > first) usable[rowIndex(color, corners[kept])] ^= columnBit(corners[kept]);
    return count;
  }

  /** What a colour would gain by placing its whole hand, if it kept the single square for last. */
  bonusFor(color: number): number {
    const hand = this.hands[color];
    const isInReach = this.#hasBonuses && (hand | this.#placed[color]) === FULL_HAND;
    return isInReach ? ALL_PLACED_BONUS + (hand & 1) * SINGLE_LAST_BONUS : 0;
  }

  play(color: number, placement: Placement): void {
    const { piece, covered } = this.outlines[placement >> 10];
    if (this.owners[color] === undefined) this.#turns[1] = this.#sharedPlayer() + 1;
    this.#turns[0] = (color + 1) % this.owners.length;
    this.#place(color, placement);
    this.points[color] += covered.length;
    if (this.hands[color] === 1 << piece) this.points[color] += this.bonusFor(color);
    this.hands[color] ^= 1 << piece;
  }

  #place(color: number, placement: Placement): void {
    const { squares } = this;
    const usable = this.usable;
    if (this.#placed[color]) {
      const last = this.#lastMoves[color];
      const { corners } = this.outlines[last >> 10];
      for (let at = 0; at < corners.length; at++) squares[(last & 1023) + corners[at]] &= ~RECENT;
    } else {
      // The other start squares are of no more use.
      while (this.#cornerCounts[color]) {
        const cell = this.#corners[color * MAX_CORNERS + --this.#cornerCounts[color]];
        squares[cell + MARGIN] &= ~(CORNER << color);
      }
    }
    const { piece, covered, sides, corners } = this.outlines[placement >> 10];
    const origin = placement & 1023;
    this.#placed[color] |= 1 << piece;
    this.#lastMoves[color] = placement;
    for (let at = 0; at < covered.length; at++) {
      const cell = origin + covered[at] - MARGIN;
      squares[cell + MARGIN] = 0;
      for (let each = 0; each < 4; each++) usable[rowIndex(each, cell)] &= ~columnBit(cell);
    }
    for (let at = 0; at < sides.length; at++) {
      const cell = origin + sides[at] - MARGIN;
      squares[cell + MARGIN] &= ~((USABLE | CORNER) << color);
      usable[rowIndex(color, cell)] &= ~columnBit(cell);
    }
    for (let at = 0; at < corners.length; at++) this.#open(color, origin + corners[at]);
  }

  #open(color: number, square: number): void {
    if (((this.squares[square] >> color) & (USABLE | CORNER)) !== USABLE) return;
    this.squares[square] |= (CORNER << color) | RECENT;
    this.#corners[color * MAX_CORNERS + this.#cornerCounts[color]++] = square - MARGIN;
  }
}
