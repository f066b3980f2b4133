import { about } from '../../draw/phrases.js';
import { type Cell, squareOf } from '../../engine/cells.js';
import { checkPlacement, moveCovering, type Refusal, refusal } from '../../engine/check.js';
import type { Color } from '../../engine/colors.js';
import { unlessThrown } from '../../engine/errors.js';
import { type Game, historyOf } from '../../engine/game.js';
import { type Move, parseMove } from '../../engine/move.js';
import { colorsToPlace, isEmpty } from '../../engine/position.js';
import type { ChangeCause, MoveSource } from '../events.js';
import type { BoardOptions } from '../ui/board.js';
import { FLIGHT_MS, isMotionWelcome } from '../ui/motion.js';
import { click } from './sound.js';
import type { Surface } from './surface.js';

export interface LiveGameOptions {
  /** Whether colours take turns. If not, they go in any order, as in a puzzle. */
  readonly inTurn?: boolean;
  /** The reader or the computer has changed the game. No event has been fired yet. */
  changed?(): void;
  /** A move has been made, and its events have been fired. */
  moved?(before: Game): void;
}

/** The game that a reader is playing: it judges their moves, makes them, and fires their events. */
export class LiveGame {
  readonly #drawn: {
    game: Game;
    /** The move that was made last, if the game has not been changed otherwise since. */
    fresh?: Move;
    /** Whether the computer or a player elsewhere made it. */
    hasArrived: boolean;
    chosen?: Color;
  };
  /** The moves that the page last heard of. Undefined if it has not heard of a resumed game's. */
  #reported?: string = '';

  constructor(
    private readonly surface: Surface,
    readonly start: Game,
    private readonly options: LiveGameOptions = {},
  ) {
    this.#drawn = surface.host.state({ game: start, hasArrived: false });
  }

  get game(): Game {
    return this.#drawn.game;
  }

  get hasMoved(): boolean {
    return this.game.lastMove !== this.start.lastMove;
  }

  /** How to draw the last move. */
  get landing(): Pick<BoardOptions, 'last' | 'dropped' | 'arrived'> {
    const last = this.game.lastMove;
    return { last, dropped: !!last && last === this.#drawn.fresh, arrived: this.#drawn.hasArrived };
  }

  /** The colours that have pieces at the start. */
  get colors(): Color[] {
    return colorsToPlace(this.start.position, this.start.colors);
  }

  /** Of colours that go in any order, the one that the reader is busy with. */
  colorAmong(colors: readonly Color[]): Color {
    const open = colorsToPlace(this.game.position, colors);
    const wanted = [this.#drawn.chosen, this.start.turn].find(
      (color) => color && open.includes(color),
    );
    return wanted ?? open[0] ?? colors[0] ?? 'blue';
  }

  choose(color: Color): void {
    this.#drawn.chosen = color;
    this.#drawn.game = this.game.withTurn(color);
    this.surface.clear();
  }

  /** Takes up a stored game before anything is shown. */
  resume(game: Game): void {
    this.#drawn.game = game;
    if (this.hasMoved) this.#reported = undefined;
  }

  /** Tells the page of a press on a square, and returns whether the mode may act on it. */
  press(cell: Cell): boolean {
    const { host, words } = this.surface;
    if (!host.emit('square', { square: squareOf(cell) })) return false;
    const mayPick = !this.game.over && this.surface.scene().access !== 'look';
    if (mayPick && isEmpty(this.game.position, cell)) host.announce(words('pickFirst'));
    return true;
  }

  /** Makes a move if it is legal, and says why not if it is not. */
  attempt(move: Move | string): boolean {
    const { surface } = this;
    const attempt = unlessThrown(() => parseMove(move));
    const { color = surface.scene().figure.color, squares } = attempt ?? { squares: [] };
    const refused = attempt ? this.#check(color, squares) : refusal('not-a-piece', []);
    const source = move === surface.submitted ? 'reader' : 'script';
    if (!refused) return this.make(moveCovering(color, squares), source);
    if (attempt) surface.refuse(color, refused.reason);
    surface.host.emit('illegalmove', {
      color,
      move: attempt ? squares.join() : typeof move === 'string' ? move : '',
      reason: refused.reason,
      squares: [...refused.squares],
    });
    return false;
  }

  /** Makes a legal move, unless the page objects. */
  make(move: Move, source: MoveSource = 'reader'): boolean {
    const { surface } = this;
    const { host } = surface;
    const before = this.game;
    const { color, piece, squares } = move;
    const wasInTray = color === surface.scene().figure.color;
    const turn = before.withTurn(color);
    const detail = detailOf(turn, move, source);
    if (!host.emit('beforemove', { ...detail }) || this.game !== before || !host.isOpen) {
      return false;
    }

    const after = (this.#drawn.game = turn.play(move));
    this.#drawn.chosen = color;
    this.#land(after.lastMove, source);
    if (wasInTray) surface.clear();
    else surface.clearNotice();
    host.announce(about(surface.words, 'placed', color, { piece, squares: squares.join(' ') }));
    this.options.changed?.();
    host.emit('move', detail);
    // A listener may have moved on already, so the scores are those of the game as it is now.
    this.reportChange('move');
    host.reportScores(this.game, true);
    if (this.game === after && host.isOpen) this.options.moved?.(before);
    return true;
  }

  /** Leaves the game for another state of it, with an empty hand and nothing left to say. */
  goTo(game: Game, cause: ChangeCause = 'reset'): void {
    this.#leaveFor(game);
    this.options.changed?.();
    this.reportChange(cause);
    this.surface.host.reportScores(game);
  }

  /** The same for a state that came from storage, and so is no change of the reader's. */
  follow(game: Game): void {
    this.#leaveFor(game);
    this.reportChange('restore');
    this.surface.host.reportScores(game);
  }

  /**
   * Takes up a game whose last `count` moves were made elsewhere. Unlike `goTo`, it leaves the
   * reader's hand and an open sheet alone.
   */
  sync(game: Game, count: number): void {
    const { host } = this.surface;
    this.#drawn.game = game;
    this.#land(count ? game.lastMove : undefined, 'remote');
    this.options.changed?.();
    for (const { previous, lastMove } of count ? historyOf(game).slice(-count) : []) {
      if (this.game !== game) return;
      if (previous && lastMove) host.emit('move', detailOf(previous, lastMove, 'remote'));
    }
    this.reportChange('sync');
    host.reportScores(this.game, count > 0);
  }

  /** Fires `gamechange`, unless the page has heard of these moves already. */
  reportChange(cause: ChangeCause): void {
    const moves = this.game.moves.slice(this.start.moves.length).map(String);
    if (moves.join(' ') === this.#reported) return;
    this.#reported = moves.join(' ');
    this.surface.host.emit('gamechange', { moves, cause });
  }

  /** Takes back the last move, but none that was there at the start. */
  undo(): void {
    if (this.hasMoved) this.goTo(this.game.previous ?? this.start, 'undo');
  }

  #land(move: Move | undefined, source: MoveSource): void {
    const { host } = this.surface;
    this.#drawn.fresh = move;
    this.#drawn.hasArrived = source === 'computer' || source === 'remote';
    if (move) click(host, this.#drawn.hasArrived && isMotionWelcome() ? FLIGHT_MS / 1000 : 0);
  }

  #leaveFor(game: Game): void {
    this.#drawn.game = game;
    this.#drawn.fresh = undefined;
    this.surface.sheet.close();
    this.surface.clear();
    this.surface.host.announcer.forget();
  }

  #check(color: Color, squares: readonly string[]): Refusal | undefined {
    const { turn, position, rules } = this.game;
    if (this.options.inTurn && color !== turn) {
      return refusal(turn ? 'wrong-color' : 'game-over', squares);
    }
    return checkPlacement(position, color, squares, rules);
  }
}

function detailOf({ player = 0 }: Game, move: Move, source: MoveSource) {
  return { color: move.color, player, piece: move.piece, move: String(move), source };
}
