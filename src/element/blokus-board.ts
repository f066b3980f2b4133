import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { BlokusAttributes } from './attributes.js';
import type { BlokusEventMap } from './events.js';
import { addLanguage } from './language.js';
import { Session } from './session.js';
import type { Strings } from './strings.js';

/**
 * A Blokus board to play on, solve, replay, learn from or look at.
 *
 * @tag blokus-board
 *
 * @fires ready - A game has loaded, and `game` is set: `mode`.
 * @fires beforemove - A legal move is about to be made. Cancelable. The detail is that of `move`.
 * @fires move - A piece was placed: `color`, `player`, `piece`, `move`.
 * @fires score - After each move, and whenever else the scores change: `scoring`, `scores`.
 * @fires illegalmove - A placement was refused: `color`, `move`, `reason`, `squares`.
 * @fires square - A square was pressed with no piece in hand: `square`. Cancelable.
 * @fires pass - A colour is first skipped for lack of a move: `color`.
 * @fires gameover - No colour can place: `scores`, `winners`.
 * @fires solve - A puzzle's last piece was placed: `moves`, `hints`, `seconds`.
 * @fires loaderror - Content or an attribute was refused: `message`.
 *
 * @csspart frame - Everything in the element.
 * @csspart header - What stands above the board: scoreboard, puzzle bar or lesson text.
 * @csspart board - The board with its coordinates.
 * @csspart piece - The body of pieces, wherever they are. Each also has its colour as a part.
 * @csspart scoreboard - The row of players.
 * @csspart player - One player's name, score and hands.
 * @csspart status - Whose turn it is, and the latest message.
 * @csspart tray - The pieces to pick from.
 * @csspart controls - A row of buttons.
 * @csspart button - Any button but a piece.
 * @csspart result - The table of final scores.
 * @csspart caption - A diagram's caption.
 * @csspart error - The message about content that was refused.
 *
 * @cssprop --blokus-blue - The blue pieces.
 * @cssprop --blokus-yellow - The yellow pieces.
 * @cssprop --blokus-red - The red pieces.
 * @cssprop --blokus-green - The green pieces.
 * @cssprop --blokus-board - The empty squares. The default is a tint of the text colour.
 * @cssprop --blokus-grid - The lines between squares.
 * @cssprop --blokus-mark - Highlights and arrows.
 * @cssprop --blokus-accent - The main button, which has white text.
 * @cssprop --blokus-radius - The corners of buttons and cards.
 * @cssprop --blokus-square - The largest that a diagram's square is drawn.
 */
export class BlokusBoard extends BlokusAttributes {
  /** Adds a language, or replaces strings of one. Boards whose `lang` matches use it at once. */
  static addStrings(language: string, strings: Partial<Strings>): void {
    addLanguage(language, strings);
  }

  readonly #session = new Session(this, this.given);

  /** Replaces strings on this board alone. */
  get strings(): Partial<Strings> | null {
    return this.#session.host.strings;
  }

  set strings(strings: Partial<Strings> | null) {
    this.#session.host.strings = strings;
    this.reload();
  }

  /** The current game. Undefined while content loads, and if it was refused. */
  get game(): Game | undefined {
    return this.#session.mode?.game;
  }

  /** Resolves once the latest changes are drawn. */
  get updateComplete(): Promise<void> {
    return this.#session.drawn;
  }

  /** Makes a move as the reader would, and returns whether it was made. It never throws. */
  play(move: Move | string): boolean {
    return this.#session.mode?.play(move) ?? false;
  }

  /** Takes the reader's last move back, where that is allowed. */
  undo(): void {
    this.#session.mode?.undo();
  }

  /** Goes back to the start, without asking. */
  reset(): void {
    this.#session.mode?.reset();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#session.connect();
  }

  disconnectedCallback(): void {
    this.#session.disconnect();
  }

  /** @internal */
  protected override reload(): void {
    this.#session.invalidate();
  }

  /** @ignore */
  declare addEventListener: Listen<this> & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listen<this> & HTMLElement['removeEventListener'];
}

type Listen<Target> = <Name extends keyof BlokusEventMap>(
  type: Name,
  listener: (this: Target, event: BlokusEventMap[Name]) => void,
  options?: AddEventListenerOptions | boolean,
) => void;
