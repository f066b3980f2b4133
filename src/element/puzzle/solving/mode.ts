import type { CSSResult, TemplateResult } from 'lit';
import { type Cell, squareOf } from '../../../engine/cells.js';
import type { Game } from '../../../engine/game.js';
import { type Move, withColor } from '../../../engine/move.js';
import type { Host } from '../../shell/host.js';
import { Mode } from '../../shell/mode.js';
import { Part } from '../../shell/part.js';
import { Follower } from '../../storage/follower.js';
import type { Store } from '../../storage/store.js';
import { Aids } from '../../surface/aids.js';
import { Surface } from '../../surface/surface.js';
import { ENDING, loadWhen } from '../parts.js';
import type { Tutor } from '../reasons/tutor.js';
import { PUZZLE_STRINGS } from '../strings.js';
import { PUZZLE_STYLES } from '../styles.js';
import { isBlank, piecesLeft } from './draft.js';
import { Editor } from './editor.js';
import { Ledger } from './ledger.js';
import type { ProgressSlot } from './progress.js';
import { Scenery } from './scenery.js';
import { Solution } from './solution.js';
import { type PuzzleSurround, puzzleView } from './view.js';

const TUTOR = new Part(() => import('../reasons/tutor.js'));

export interface PuzzleOptions {
  readonly store: Store;
  readonly slot: ProgressSlot;
  readonly solution?: readonly Move[];
}

/** Where the attempt on the board stands. How the first one ended is its `Outcome`. */
export type Phase = 'untouched' | 'solving' | 'solved' | 'revealing' | 'revealed';

/** Place every piece. Nobody else moves, and any placement can be taken back. */
export class PuzzleMode extends Mode {
  protected readonly ownStyles = PUZZLE_STYLES;
  readonly surface: Surface;
  readonly editor: Editor;
  readonly ledger: Ledger;
  readonly solution: Solution;
  readonly aids: Aids;
  readonly scenery = new Scenery(this);
  /** Gives hints, the solution and its reasoning, from when the reader first asks for one. */
  tutor?: Tutor;
  #phase: Phase = 'untouched';

  constructor(
    host: Host,
    readonly start: Game,
    readonly options: PuzzleOptions,
  ) {
    super(host);
    this.surface = new Surface(host, () => this.scenery.scene, {
      place: (move) => this.#upToDate().place(move),
      press: (cell) => this.#press(cell),
      choose: (color) => this.editor.live.choose(color),
      hold: (held) => held && this.#begin(),
    });
    this.editor = new Editor(this.surface, start, {
      mayPencil: () => this.mayPencil,
      changed: () => this.#changed(),
      moved: () => this.#moved(),
    });
    this.aids = new Aids(host, options.store);
    this.ledger = new Ledger(host, start, options.slot, () => this.#phase === 'solving');
    this.solution = new Solution(this.surface, start, options.solution, () => this.#upToDate());
    new Follower(host, options.store, () => this.#upToDate());
    loadWhen(host, ENDING, () => this.#phase !== 'untouched');
    this.#upToDate();
  }

  override get game(): Game {
    return this.editor.live.game;
  }

  override get styles(): CSSResult[] {
    const ending = ENDING.isLoaded ? [ENDING.module.ENDING_STYLES] : [];
    return [...this.ownStyles, ...ending, ...(this.tutor?.styles ?? [])];
  }

  get words() {
    return this.host.wordsFor(PUZZLE_STRINGS);
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** Whether the reader may work on the board. */
  get isOpen(): boolean {
    return this.#phase === 'untouched' || this.#phase === 'solving';
  }

  /** Even where the page offers no pencil, a hint may be about a piece that needs one. */
  get mayPencil(): boolean {
    return this.host.offers('pencil') || !!this.tutor?.hints.needsPencil;
  }

  /** Whether a new day's puzzle must wait: this one is under way, or its result is being looked at. */
  isOccupied(isWatched: boolean): boolean {
    return this.isOpen ? this.#phase === 'solving' : isWatched;
  }

  override configure(): void {
    this.aids.configure();
  }

  override play(move: Move | string): boolean {
    return this.#phase !== 'revealing' && this.#upToDate().live.attempt(move);
  }

  override undo(): void {
    if (this.#upToDate().history.canUndo) this.#reopened().undo();
  }

  override redo(): void {
    if (this.#upToDate().history.canRedo) this.#reopened().redo();
  }

  override reset(): void {
    if (this.#phase === 'solved' || this.#phase === 'revealed') {
      this.#phase = 'untouched';
      this.ledger.hints = this.ledger.clock.seconds = 0;
    } else if (this.#phase === 'revealing') this.#reopened();
    this.editor.keepOnly([]);
  }

  async ask(request: (tutor: Tutor) => void): Promise<void> {
    const { Tutor } = await this.host.load(TUTOR);
    request((this.tutor ??= new Tutor(this)));
    this.host.requestUpdate();
  }

  countHint(): void {
    this.ledger.hints++;
    this.#begin();
    this.ledger.save(this.editor.draft);
  }

  /** While the solution is being revealed, its moves are not the reader's. */
  setRevealing(isRevealing: boolean): void {
    this.#phase = isRevealing ? 'revealing' : 'solving';
    this.surface.clear();
  }

  render(surround: PuzzleSurround = {}): TemplateResult {
    return puzzleView(this, surround);
  }

  /** The editor, once it has taken in whatever another tab has stored. */
  #upToDate(): Editor {
    const { editor, ledger } = this;
    const draft = ledger.read(editor.draft, this.solution.moves);
    if (!draft) return editor;
    const ending = ledger.outcome?.kind === 'gave-up' ? 'revealed' : 'solved';
    this.#phase = !piecesLeft(draft.game) ? ending : isBlank(draft) ? 'untouched' : 'solving';
    editor.adopt(draft);
    return editor;
  }

  #reopened(): Editor {
    this.#phase = 'solving';
    return this.editor;
  }

  #begin(): void {
    if (this.#phase === 'untouched') this.#phase = 'solving';
    this.ledger.clock.sync();
  }

  #press(cell: Cell): void {
    if (!this.host.emit('square', { square: squareOf(cell) })) return;
    const editor = this.#upToDate();
    if (this.isOpen) editor.press(cell);
  }

  #changed(): void {
    const { ledger, editor } = this;
    if (piecesLeft(this.game)) {
      if (!isBlank(editor.draft)) this.#begin();
    } else if (this.#phase === 'revealing') {
      this.#phase = 'revealed';
    } else {
      ledger.conclude({ kind: 'solved', ...ledger.effort });
      // Redo may lead back to a solution that the reader was shown.
      const wasShown = ledger.outcome?.kind === 'gave-up' && !editor.live.landing.dropped;
      this.#phase = wasShown ? 'revealed' : 'solved';
    }
    ledger.save(editor.draft);
    this.host.requestUpdate();
  }

  #moved(): void {
    const { game, host, words } = this;
    if (this.#phase === 'solved') {
      host.announce(words('solved'));
      const moves = game.moves.map(this.editor.live.colors.length > 1 ? withColor : String);
      host.emit('solve', { moves, ...this.ledger.effort });
    } else if (this.#phase === 'revealed') {
      host.announce(words('revealed'));
    } else if (game.over) {
      this.surface.say(words('stuck'), 'bad');
    }
  }
}
