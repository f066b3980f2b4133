import { type Board, newPlacementList } from '../engine/board.js';
import type { Cell } from '../engine/cells.js';
import type { Game } from '../engine/game.js';
import type { Placement } from '../engine/move.js';
import { startsFor } from '../engine/rules.js';
import { Scoreboard } from './scoreboard.js';

const NO_STARTS: readonly Cell[] = [];

/** A game that is played on and rewound in place, and checks no move. Colours are indexes. */
export class Simulation {
  readonly board: Board;
  readonly scoreboard: Scoreboard;
  /** The placements that `listMoves` last found. */
  readonly listed = newPlacementList();
  readonly #firstScoreboard: Scoreboard;
  readonly #starts: Cell[][];

  constructor(readonly game: Game) {
    const { position, rules, colors } = game;
    this.board = position.board.clone();
    this.scoreboard = new Scoreboard(game);
    this.#firstScoreboard = new Scoreboard(game);
    this.#starts = colors.map((color) => startsFor(position, color, rules));
  }

  rewind(): void {
    this.board.rows.set(this.game.position.board.rows);
    this.scoreboard.copy(this.#firstScoreboard);
  }

  /** Skips the colours that must pass. Returns false if all must, and the game is over. */
  skipPasses(): boolean {
    const { scoreboard } = this;
    for (let left = scoreboard.owners.length; left > 0; left--) {
      if (this.listMoves(scoreboard.color, 1)) return true;
      scoreboard.endTurn();
    }
    return false;
  }

  /** Writes a colour's legal placements to `listed`, or `enough` of them, and counts them. */
  listMoves(color: number, enough?: number): number {
    const { hands, placed } = this.scoreboard;
    const starts = placed[color] ? NO_STARTS : this.#starts[color];
    return this.board.placements(this.listed, color, hands[color], starts, enough);
  }

  play(color: number, placement: Placement): void {
    this.board.toggle(color, placement);
    this.scoreboard.play(color, placement);
  }
}
