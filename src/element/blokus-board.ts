import type { PropertyValues, TemplateResult } from 'lit';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { readStep, type SettingName, stepNumber } from '../markup/settings.js';
import { BlokusAttributes } from './attributes.js';
import type { BlokusEventMap } from './events.js';
import { adoptStyles } from './shell/adopt-styles.js';
import { highlightOf } from './shell/highlight.js';
import { addLanguage } from './shell/language.js';
import { Loader } from './shell/loader.js';
import { type Cue, ProseLinks } from './shell/prose-links.js';
import { Services } from './shell/services.js';
import { SHELL_STYLES } from './shell/styles.js';
import { shellView } from './shell/view.js';
import type { Strings } from './strings.js';

/**
 * A Blokus board to play on, solve, replay, learn from or look at.
 *
 * @tag blokus-board
 *
 * @fires ready - A game has loaded, and `game` is set: `mode`.
 * @fires beforemove - A legal move is about to be made. Cancelable. The detail is that of `move`.
 * @fires move - A piece was placed: `color`, `player`, `piece`, `move`, and its `source`: `reader`, `script`, `computer` or `remote`.
 * @fires gamechange - The moves since the start changed: `moves`, and the `cause`: `move`, `undo`, `redo`, `reset`, `sync` or `restore`.
 * @fires score - After each move, and whenever else the scores change: `scoring`, `scores`.
 * @fires illegalmove - A placement was refused: `color`, `move`, `reason`, `squares`.
 * @fires square - A square was pressed with no piece in hand: `square`. Cancelable.
 * @fires pass - A colour is first skipped for lack of a move: `color`.
 * @fires resign - A player at this board resigned: `player`, and all who have `resigned`.
 * @fires gameover - No colour can place, or a resignation has ended the game: `scores`, `winners`.
 * @fires solve - A puzzle's last piece was placed: `moves`, `hints`, `seconds`.
 * @fires step - A replay, lesson, pack or diagram shows another step: `step`, `steps`.
 * @fires loaderror - Content or an attribute was refused or has no effect, or a part of the script did not load: `message`.
 *
 * @slot controls - The page's own buttons, under the board's.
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
 * @csspart panel - A diagram's hands, piece set or scores.
 * @csspart caption - A diagram's caption, or the title of a game, lesson, pack or replay.
 * @csspart error - A message about content or attributes, or about a part that did not load.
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
  /** @ignore */
  static override properties = {
    bot: { attribute: false },
    strings: { attribute: false, noAccessor: true },
  };
  /** @ignore */
  static override styles = SHELL_STYLES;

  /** Adds a language, or replaces strings of one. Boards whose `lang` matches use it at once. */
  static addStrings(language: string, strings: Partial<Strings>): void {
    addLanguage(language, strings);
  }

  readonly #services = new Services(this);
  readonly #loader = new Loader(this.#services, this.given);
  #isConnecting = false;

  constructor() {
    super();
    this.addController(new ProseLinks(this, (cue) => this.#follow(cue)));
  }

  /** Replaces strings on this board alone. */
  get strings(): Partial<Strings> | null {
    return this.#services.language.own;
  }

  set strings(strings: Partial<Strings> | null) {
    this.#services.language.own = strings ?? null;
    this.#loader.invalidate();
  }

  /** The current game. Undefined while content loads, and if it was refused. */
  get game(): Game | undefined {
    return this.#loader.current?.game;
  }

  /** Resolves once the latest changes are drawn. */
  override get updateComplete(): Promise<boolean> {
    return this.#drawn();
  }

  /** Makes a move as the reader would, and returns whether it was made. It never throws. */
  play(move: Move | string): boolean {
    return this.#loader.open()?.play(move) ?? false;
  }

  /** Makes these a game's moves since its start, and optionally says which players have `resigned`. Returns false, and changes nothing, if one is illegal. */
  sync(
    moves: readonly (Move | string)[] | string,
    options?: { resigned?: readonly number[] },
  ): boolean {
    return moves != null && (this.#loader.open()?.sync(moves, options?.resigned) ?? false);
  }

  /** Does what a control does, such as `turn`, `place` or `hint`, even if it is not shown. It asks no question, and returns whether it could. */
  press(control: string): boolean {
    return this.#loader.open()?.press(String(control)) ?? false;
  }

  /** Takes the reader's last move back, where that is allowed. */
  undo(): void {
    this.#loader.open()?.undo();
  }

  /** Makes the move again that was last taken back. */
  redo(): void {
    this.#loader.open()?.redo();
  }

  /** Goes back to the start, without asking. */
  reset(): void {
    this.#loader.open()?.reset();
  }

  /** Shows a step of a replay, lesson, pack or diagram, counted as for `step`. A bad one fires `loaderror`. */
  goTo(step: number | 'end'): void {
    this.#follow({ step: String(step), marks: null, piece: null });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    // Lit applies properties that were set before the upgrade in its first update, and `game` must
    // be right before that. An update that draws nothing brings them in now.
    this.#isConnecting = true;
    this.performUpdate();
    this.#isConnecting = false;
    this.requestUpdate();
  }

  protected override shouldUpdate(): boolean {
    return !this.#isConnecting;
  }

  protected override update(changed: PropertyValues): void {
    const { shown } = this.#loader;
    const styles = shown.kind === 'shown' ? shown.mode.styles : [];
    if (this.shadowRoot) adoptStyles(this.shadowRoot, [...SHELL_STYLES, ...styles]);
    super.update(changed);
  }

  protected override render(): TemplateResult {
    return shellView(this.#services, this.#loader.shown);
  }

  /** @internal */
  protected override settingChanged(name: SettingName): void {
    this.#loader.invalidate(name === 'step');
  }

  /** Unlike Lit's own promise, it waits for the parts of a mode, and not for being connected. */
  async #drawn(): Promise<boolean> {
    const { downloads } = this.#services;
    while (this.isConnected && (this.isUpdatePending || downloads.pending)) {
      await downloads.pending;
      await super.getUpdateComplete();
    }
    return true;
  }

  #follow(cue: Cue): void {
    const services = this.#services;
    const mode = this.#loader.open();
    try {
      if (cue.step !== null) mode?.goTo(stepNumber(readStep(cue.step)));
      services.highlight = mode?.game && highlightOf(cue, mode.game.position);
      this.requestUpdate();
    } catch (error) {
      services.emitter.emit('loaderror', { message: (error as Error).message });
    }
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
