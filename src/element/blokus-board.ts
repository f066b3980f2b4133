import type { PropertyValues, TemplateResult } from 'lit';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { addStrings } from '../locales/registry.js';
import { readStep, type SettingName, stepNumber } from '../markup/settings.js';
import { BlokusAttributes } from './attributes.js';
import type { BlokusEventMap } from './events.js';
import { type JoinRoom, livePlay } from './live-room.js';
import { Host } from './shell/host.js';
import { addLocale, refreshBoards } from './shell/language.js';
import type { Mode } from './shell/mode.js';
import { keepOwnKeys } from './shell/own-keys.js';
import { type Cue, highlightOf, ProseLinks } from './shell/prose-links.js';
import {
  BoardReader,
  isBeingParsed,
  isSameStart,
  type Read,
  type Reading,
  type Start,
} from './shell/reader.js';
import { adoptStyles, SHELL_STYLES } from './shell/styles.js';
import { type Display, shellView } from './shell/view.js';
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
 * @fires answer - A quiz or exercise was tried: its `step`, whether it was `correct`, and the number of `tries`.
 * @fires solve - A puzzle's last piece was placed: `moves`, `hints`, `seconds`.
 * @fires step - A replay, lesson, pack or diagram shows another step: `step`, `steps`.
 * @fires loaderror - Content or an attribute was refused or has no effect, or a part of the script did not load: `message`.
 *
 * @slot controls - The page's own buttons, under the board's.
 * @slot caption - A diagram's or replay's caption with your own markup, in place of the attribute.
 * @slot picture - What shows until the board is ready. Prerendering fills it.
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
  static override properties = { bot: { attribute: false } };
  /** @ignore */
  static override styles = SHELL_STYLES;

  /** Adds a language, or replaces strings of one. Boards whose `lang` matches use it at once. */
  static addStrings(language: string, strings: Partial<Strings>): void {
    addStrings(language, strings);
    refreshBoards();
  }

  /** @ignore The script of a language calls it. */
  static addLocale(language: string, strings: Partial<Strings>): void {
    addLocale(language, strings);
  }

  /** @ignore The script of live play calls it. */
  static addLivePlay(joinRoom: JoinRoom): void {
    livePlay.provide(joinRoom);
  }

  readonly #host = new Host(this);
  readonly #reader = new BoardReader(this.#host, this.given);
  #display: Display = { kind: 'waiting' };
  /** The reading that the display was made from. */
  #displayed?: Reading;
  /** The mode that was made last. It outlives a bad attribute, so that mending one loses no game. */
  #running?: Start & { readonly mode: Mode };
  /** Whether `step` has been set since the mode last went to it. */
  #isStepNew = false;

  constructor() {
    super();
    this.addController(new ProseLinks(this, (cue) => this.#follow(cue)));
  }

  /** Replaces strings on this board alone. */
  get strings(): Partial<Strings> | null {
    return this.#host.language.own;
  }

  set strings(strings: Partial<Strings> | null) {
    this.#host.language.own = strings ?? null;
    this.#reader.changed();
  }

  /** The current game. Undefined while content loads, and if it was refused. */
  get game(): Game | undefined {
    const reading = this.#reader.read('now');
    if (reading.kind !== 'read') return undefined;
    const { board, definition } = reading;
    const mode = this.#isStepNew && board.step !== undefined ? undefined : this.#modeOf(reading);
    return mode ? mode.game : (board.game ?? definition.openingGame?.(board));
  }

  /** Resolves once the latest changes are drawn. */
  override get updateComplete(): Promise<boolean> {
    return this.#drawn();
  }

  /** Makes a move as the reader would, and returns whether it was made. It never throws. */
  play(move: Move | string): boolean {
    return this.#modeToActOn()?.play(move) ?? false;
  }

  /** Makes these a game's moves since its start, and optionally says which players have `resigned`. Returns false, and changes nothing, if one is illegal. */
  sync(
    moves: readonly (Move | string)[] | string,
    options?: { resigned?: readonly number[] },
  ): boolean {
    return moves != null && (this.#modeToActOn()?.sync(moves, options?.resigned) ?? false);
  }

  /** Does what a control does, such as `turn`, `place` or `hint`, even if it is not shown. It asks no question, and returns whether it could. */
  press(control: string): boolean {
    return this.#modeToActOn()?.press(String(control)) ?? false;
  }

  /** Takes the reader's last move back, where that is allowed. */
  undo(): void {
    this.#modeToActOn()?.undo();
  }

  /** Makes the move again that was last taken back. */
  redo(): void {
    this.#modeToActOn()?.redo();
  }

  /** Goes back to the start, without asking. */
  reset(): void {
    this.#modeToActOn()?.reset();
  }

  /** Shows a step of a replay, lesson, pack or diagram, counted as for `step`. A bad one fires `loaderror`. */
  goTo(step: number | 'end'): void {
    this.#follow({ step: String(step), marks: null, piece: null });
  }

  /** The reader's record of a daily puzzle or a pack, as the text that Export saves. */
  async exportProgress(): Promise<string> {
    const mode = await this.#loadedMode();
    return mode?.exportProgress?.() ?? Promise.reject(new Error(NO_RECORD));
  }

  /** Merges such a text with what is stored, and gives the number of entries that it changed. It rejects if the text cannot be read. */
  async importProgress(text: string): Promise<number> {
    const mode = await this.#loadedMode();
    return mode?.importProgress?.(text) ?? Promise.reject(new Error(NO_RECORD));
  }

  protected override willUpdate(): void {
    if (!this.isConnected) return;
    if (!isBeingParsed(this)) return this.#catchUp('in slices');
    // The parser may add nothing more that the element could observe.
    this.ownerDocument.addEventListener('DOMContentLoaded', this.#redraw, { once: true });
  }

  protected override update(changed: PropertyValues): void {
    const styles = this.#shownMode?.styles ?? [];
    if (this.shadowRoot) adoptStyles(this.shadowRoot, [...SHELL_STYLES, ...styles]);
    super.update(changed);
  }

  protected override firstUpdated(): void {
    if (this.shadowRoot) keepOwnKeys(this.shadowRoot);
  }

  protected override render(): TemplateResult {
    return shellView(this.#host, this.#display);
  }

  /** @internal */
  protected override settingChanged(name: SettingName): void {
    this.#isStepNew ||= name === 'step';
    this.#reader.changed();
  }

  readonly #redraw = () => this.requestUpdate();

  get #shownMode(): Mode | undefined {
    return this.#display.kind === 'shown' ? this.#display.mode : undefined;
  }

  /** The mode that was made for the start which a reading has, if there is one. */
  #modeOf(reading: Reading): Mode | undefined {
    const running = this.#running;
    return reading.kind === 'read' && running && isSameStart(running, reading)
      ? running.mode
      : undefined;
  }

  /** A method does not wait for the next update. */
  #modeToActOn(): Mode | undefined {
    this.#catchUp('now');
    return this.#shownMode;
  }

  /** The same, once the board's file and code have come. */
  async #loadedMode(): Promise<Mode | undefined> {
    while (!this.#modeToActOn() && this.#display.kind === 'waiting' && this.isConnected) {
      await new Promise<void>((resolve) => {
        const once = {
          hostUpdated: () => resolve(this.removeController(once)),
          hostDisconnected: () => once.hostUpdated(),
        };
        this.addController(once);
      });
    }
    return this.#shownMode;
  }

  /** Shows what the attributes describe. A listener to the events of that may change them again. */
  #catchUp(when: 'now' | 'in slices'): void {
    let reading = this.#reader.read(when);
    if (reading === this.#displayed && this.#display.kind !== 'waiting') return;
    do this.#show(reading);
    while (reading !== (reading = this.#reader.read(when)));
  }

  #show(reading: Reading): void {
    this.#displayed = reading;
    this.#host.language.refresh();
    const display = this.#displayFor(reading);
    if (this.#displayed !== reading) return;
    const [modeBefore, messagesBefore] = [this.#shownMode, messagesIn(this.#display)];
    this.#display = display;
    const mode = this.#shownMode;
    if (mode !== modeBefore) {
      modeBefore?.host.close();
      mode?.host.open();
      mode?.opened();
    }
    for (const message of messagesIn(display)) {
      if (!messagesBefore.includes(message)) this.#host.emit('loaderror', { message });
    }
  }

  #displayFor(reading: Reading): Display {
    if (reading.kind === 'refused') return reading;
    const { settings } = reading;
    const parts =
      reading.kind === 'read' ? reading.definition.needs?.(settings, reading.board) : reading.parts;
    if (!this.#host.downloads.have(parts) || reading.kind === 'waiting') {
      return { kind: 'waiting', isFigure: settings.mode === 'diagram' };
    }
    try {
      return { kind: 'shown', mode: this.#run(reading), notes: reading.board.notes };
    } catch (error) {
      return { kind: 'refused', message: (error as Error).message };
    }
  }

  /** Gives the running mode the new settings, or makes another for another start. */
  #run(reading: Read): Mode {
    const { text, settings, board, definition, describe } = reading;
    const kept = this.#modeOf(reading);
    const step = this.#isStepNew ? board.step : undefined;
    this.#isStepNew = false;
    this.#host.settings = settings;
    if (kept) {
      kept.configure();
      if (step !== undefined) kept.goTo(step);
      return kept;
    }
    const isWanted = (): boolean => this.#modeOf(this.#reader.read('in slices'))?.host === host;
    const host = new Host(this, { outer: this.#host, isWanted, isQuiet: false });
    const mode = definition.create(host, () => describe(host.settings));
    this.#running = { text, settings, mode };
    mode.configure();
    return mode;
  }

  /** Unlike Lit's own promise, it waits for the parts of a mode, and not for being connected. */
  async #drawn(): Promise<boolean> {
    const { downloads } = this.#host;
    while (this.isConnected && (this.isUpdatePending || downloads.pending)) {
      await downloads.pending;
      await super.getUpdateComplete();
    }
    return true;
  }

  #follow(cue: Cue): void {
    const mode = this.#modeToActOn();
    try {
      if (cue.step !== null) mode?.goTo(stepNumber(readStep(cue.step)));
      this.#host.highlight = mode?.game && highlightOf(cue, mode.game.position);
    } catch (error) {
      this.#host.emit('loaderror', { message: (error as Error).message });
    }
  }

  /** @ignore */
  declare addEventListener: Listen<this> & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listen<this> & HTMLElement['removeEventListener'];
}

const NO_RECORD = 'Only a daily puzzle or a pack keeps a record of progress.';

const messagesIn = (display: Display): readonly string[] =>
  display.kind === 'refused' ? [display.message] : display.kind === 'shown' ? display.notes : [];

type Listen<Target> = <Name extends keyof BlokusEventMap>(
  type: Name,
  listener: (this: Target, event: BlokusEventMap[Name]) => void,
  options?: AddEventListenerOptions | boolean,
) => void;
