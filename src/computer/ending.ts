import type { Game } from '../engine/game.js';
import { type Move, moveAt } from '../engine/move.js';
import type { Steps } from './budget.js';
import { EndingState } from './ending-state.js';
import { listingMoves, type MoveTable, type TableMove } from './move-table.js';
import { NO_GAINS } from './scoreboard.js';

/** This many positions take about as long as a step of the tree search. */
const POSITIONS_A_STEP = 20;
/** Bounds the memory of a long search. */
const MAX_REMEMBERED = 250_000;

/** How a game ends if a player does their best, and all the others do their best to stop them. */
export interface SolvedEnding {
  /** The points by which the player ends ahead of the best rival. */
  readonly lead: number;
  /** Every colour's moves, to the end of the game. */
  readonly line: readonly Move[];
}

/** A move, and the points by which its player should end ahead of the best rival. */
export interface RatedMove {
  readonly move: Move;
  readonly lead: number;
}

/** The least and the most by which the lead can still change from a position. */
interface LeadBounds {
  least: number;
  most: number;
  best?: TableMove;
}

/** Searches an ending to the end for one player, by alpha-beta with windows of one point. */
export class Ending {
  readonly #game: Game;
  readonly #table: MoveTable;
  readonly #player: number;
  /** The positions along the present line. */
  readonly #states: EndingState[];
  readonly #known = new Map<number, LeadBounds>();
  #positions = 0;

  private constructor(game: Game, table: MoveTable, player: number) {
    this.#game = game;
    this.#table = table;
    this.#player = player;
    this.#states = [new EndingState(game, table)];
  }

  /** Gives undefined if more than `most` moves, legal now or later, are left. */
  static *of(game: Game, player: number, most: number): Steps<Ending | undefined> {
    const table = yield* listingMoves(game, most);
    return table && new Ending(game, table, player);
  }

  /** The legal moves, the likeliest to be good first. */
  get moves(): TableMove[] {
    return this.#states[0].moves();
  }

  /** The player's exact lead after one of `moves`. */
  *rate(move: TableMove): Steps<RatedMove> {
    this.#play(0, move);
    return { move: moveAt(move.color, move.placement), lead: yield* this.#lead(1) };
  }

  /** Finds the lead, and the first `length` moves of a line that leads to it. */
  *solve(length = Infinity): Steps<SolvedEnding> {
    const lead = yield* this.#lead(0);
    const line: Move[] = [];
    for (let move; line.length < length && (move = yield* this.#keeping(line.length, lead));) {
      line.push(moveAt(move.color, move.placement));
    }
    return { lead, line };
  }

  /** Plays a move after which the lead is still the same, unless the game is over. */
  *#keeping(depth: number, lead: number): Steps<TableMove | undefined> {
    const state = this.#states[depth];
    const isOwn = state.scoreboard.player === this.#player;
    for (const move of this.#movesIn(state, this.#known.get(state.key())?.best)) {
      this.#play(depth, move);
      const bound = yield* this.#search(depth + 1, isOwn ? lead : lead + 1);
      if (bound === lead) return move;
    }
    return undefined;
  }

  /** Closes in on the lead from a guess. */
  *#lead(depth: number): Steps<number> {
    let least = this.#states[depth].leastLead(this.#player);
    let most = this.#states[depth].mostLead(this.#player);
    for (let guess = (least + most) >> 1; least < most;) {
      const target = Math.max(guess, least + 1);
      guess = yield* this.#search(depth, target);
      if (guess >= target) least = guess;
      else most = guess;
    }
    return least;
  }

  /** Gives a lower bound on the lead if the player can force `target`, or else an upper bound. */
  *#search(depth: number, target: number): Steps<number> {
    if (++this.#positions % POSITIONS_A_STEP === 0) yield;
    const player = this.#player;
    const state = this.#states[depth];
    const most = state.mostLead(player);
    if (most < target) return most;
    const least = state.leastLead(player);
    if (least >= target) return least;

    const now = state.scoreboard.leadOf(player, NO_GAINS);
    const known = this.#boundsOf(state.key());
    if (now + known.most < target) return now + known.most;
    if (now + known.least >= target) return now + known.least;

    const isOwn = state.scoreboard.player === player;
    let bound = isOwn ? -Infinity : Infinity;
    for (const move of this.#movesIn(state, known.best)) {
      this.#play(depth, move);
      const after = yield* this.#search(depth + 1, target);
      bound = isOwn ? Math.max(bound, after) : Math.min(bound, after);
      if (bound >= target === isOwn) {
        known.best = move;
        break;
      }
    }
    known[bound >= target ? 'least' : 'most'] = bound - now;
    return bound;
  }

  #movesIn(state: EndingState, first: TableMove | undefined): TableMove[] {
    const moves = state.moves();
    return first ? [first, ...moves.filter((move) => move !== first)] : moves;
  }

  #boundsOf(key: number): LeadBounds {
    let bounds = this.#known.get(key);
    if (!bounds) {
      if (this.#known.size >= MAX_REMEMBERED) this.#known.clear();
      this.#known.set(key, (bounds = { least: -Infinity, most: Infinity, best: undefined }));
    }
    return bounds;
  }

  #play(depth: number, move: TableMove): void {
    this.#states[depth + 1] ??= new EndingState(this.#game, this.#table);
    this.#states[depth + 1].follow(this.#states[depth], move);
  }
}
