import { figureOf } from '../../../draw/figure.js';
import type { Overlay } from '../../../draw/marks.js';
import { type Cell, squareOf } from '../../../engine/cells.js';
import type { Color } from '../../../engine/colors.js';
import type { Game } from '../../../engine/game.js';
import { type Move, withColor } from '../../../engine/move.js';
import { PIECES } from '../../../engine/pieces.js';
import { colorsToPlace } from '../../../engine/position.js';
import type { Host } from '../../shell/host.js';
import { memo } from '../../shell/memo.js';
import { Mode } from '../../shell/mode.js';
import { Follower } from '../../storage/follower.js';
import type { ProgressSlot } from '../../storage/progress.js';
import type { Store } from '../../storage/store.js';
import { Aids } from '../../surface/aids.js';
import type { Scene } from '../../surface/scene.js';
import { Surface } from '../../surface/surface.js';
import { PUZZLE_STRINGS } from '../strings.js';
import { DraftEditor } from './draft-editor.js';
import { isBlank, piecesLeft } from './draft.js';
import { SavedPuzzle } from './saved-puzzle.js';
import { type HintDrawing, offerFor, draftPicture, type PuzzlePicture } from './scene.js';

export interface PuzzleOptions {
  readonly store: Store;
  readonly slot: ProgressSlot;
  readonly solution?: readonly Move[];
  /** Whether another page has taken the board's place, which stops the timer. */
  isCovered?(): boolean;
}

/** Where the attempt on the board stands. How the first one ended is its `Outcome`. */
type Phase = 'untouched' | 'solving' | 'solved' | 'revealing' | 'revealed';

/** What the hint that is being read does to the board. */
interface HintOnBoard {
  readonly drawing?: HintDrawing;
  readonly needsPencil: boolean;
}

/**
 * A reader's work on one puzzle: their pieces and notes, how far they are, and what is stored.
 * `PuzzleMode` adds the view and the help.
 */
export abstract class Session extends Mode {
  readonly surface: Surface;
  readonly editor: DraftEditor;
  readonly saved: SavedPuzzle;
  protected readonly aids: Aids;
  hint?: HintOnBoard;
  readonly #drawn: { phase: Phase; solution?: readonly Move[] };

  // The surface redraws only what is a new object, so each of these stays the same while it can.
  readonly #picture = memo(draftPicture);
  readonly #offer = memo(offerFor);
  readonly #figure = memo((game: Game, overlays: readonly Overlay[], color: Color) =>
    figureOf(game, { overlays }, color),
  );

  constructor(
    host: Host,
    readonly start: Game,
    { store, slot, solution, isCovered }: PuzzleOptions,
  ) {
    super(host);
    this.#drawn = host.state({ phase: 'untouched', solution });
    this.surface = new Surface(host, () => this.#scene, {
      place: (move) => this.#catchUp().place(move),
      press: (cell) => this.#press(cell),
      choose: (color) => this.editor.live.choose(color),
      hold: (held) => held && this.#pickedUp(),
    });
    this.editor = new DraftEditor(this.surface, start, {
      mayPencil: () => this.mayPencil,
      changed: () => this.#changed(),
      moved: () => this.#moved(),
    });
    this.aids = new Aids(host, store);
    this.saved = new SavedPuzzle(
      host,
      start,
      slot,
      () => this.phase === 'solving' && !isCovered?.(),
    );
    new Follower(host, store, () => this.#catchUp());
    this.#catchUp();
  }

  override get game(): Game {
    return this.editor.live.game;
  }

  get phase(): Phase {
    return this.#drawn.phase;
  }

  /** Undefined until it has been sought, and empty if none was found. */
  get solution(): readonly Move[] | undefined {
    return this.#drawn.solution;
  }

  set solution(moves: readonly Move[]) {
    this.#drawn.solution = moves;
    // A stored result stands for the solution, which can only now be shown.
    if (moves.length) this.#catchUp();
  }

  get isEditable(): boolean {
    return this.phase === 'untouched' || this.phase === 'solving';
  }

  get hasEnded(): boolean {
    return this.phase === 'solved' || this.phase === 'revealed';
  }

  /** Even where the page offers no pencil, a hint may be about a piece that needs one. */
  get mayPencil(): boolean {
    return this.host.offers('pencil') || !!this.hint?.needsPencil;
  }

  get picture(): PuzzlePicture {
    return this.#picture(this.start, this.editor.draft, this.words, this.hint?.drawing);
  }

  get #scene(): Scene {
    const { live, draft } = this.editor;
    const { game, notes } = this.picture;
    const inHand = colorsToPlace(game.position, live.colors);
    const color = live.colorAmong(inHand.length ? inHand : live.colors);
    return {
      figure: this.#figure(game, this.aids.overlays, color),
      start: this.start.position,
      access: this.isEditable ? 'place' : 'look',
      offer: this.#offer(draft, color, this.mayPencil, this.words),
      colors: live.colors,
      showsAllHands: live.colors.length > 1 && piecesLeft(this.start) <= PIECES.length,
      notes,
    };
  }

  protected get words() {
    return this.host.wordsFor(PUZZLE_STRINGS);
  }

  override configure(): void {
    this.aids.configure();
  }

  override play(move: Move | string): boolean {
    return this.phase !== 'revealing' && this.#catchUp().live.attempt(move);
  }

  override undo(): void {
    if (this.#catchUp().history.canUndo) this.#reopened().undo();
  }

  override redo(): void {
    if (this.#catchUp().history.canRedo) this.#reopened().redo();
  }

  override reset(): void {
    if (this.hasEnded) {
      this.#drawn.phase = 'untouched';
      this.saved.beginAnotherAttempt();
    } else if (this.phase === 'revealing') this.#reopened();
    this.editor.keepOnly([]);
  }

  countHint(name: string): void {
    this.saved.countHint(name);
    this.#begin();
    this.saved.save(this.editor.draft);
  }

  /** While the solution is being revealed, its moves are not the reader's. */
  setRevealing(isRevealing: boolean): void {
    this.#drawn.phase = isRevealing ? 'revealing' : 'solving';
    this.surface.clear();
  }

  /** Takes in whatever another tab has stored, and gives the editor. */
  #catchUp(): DraftEditor {
    const { editor, saved } = this;
    const draft = saved.read(editor.draft, this.solution);
    if (!draft) return editor;
    const ending = saved.outcome?.kind === 'gave-up' ? 'revealed' : 'solved';
    this.#drawn.phase = !piecesLeft(draft.game) ? ending : isBlank(draft) ? 'untouched' : 'solving';
    editor.adopt(draft);
    return editor;
  }

  #reopened(): DraftEditor {
    this.#drawn.phase = 'solving';
    return this.editor;
  }

  #begin(): void {
    if (this.phase === 'untouched') this.#drawn.phase = 'solving';
    this.saved.clock.sync();
  }

  /** The first pick begins a puzzle. That is stored, since a daily one must be begun on its day. */
  #pickedUp(): void {
    if (this.phase === 'untouched' && !this.saved.isStored) this.saved.save(this.editor.draft);
    this.#begin();
  }

  #press(cell: Cell): void {
    if (!this.host.emit('square', { square: squareOf(cell) })) return;
    const editor = this.#catchUp();
    if (this.isEditable) editor.press(cell);
  }

  #changed(): void {
    const { saved, editor } = this;
    if (piecesLeft(this.game)) {
      if (!isBlank(editor.draft)) this.#begin();
    } else if (this.phase === 'revealing') {
      this.#drawn.phase = 'revealed';
    } else {
      saved.conclude({ kind: 'solved', ...saved.effort });
      // Redo may lead back to a solution that the reader was shown.
      const wasShown = saved.outcome?.kind === 'gave-up' && !editor.live.landing.dropped;
      this.#drawn.phase = wasShown ? 'revealed' : 'solved';
    }
    saved.save(editor.draft);
  }

  #moved(): void {
    const { game, host } = this;
    if (this.phase === 'solved') {
      host.announce(this.words('solved'));
      const moves = game.moves.map(this.editor.live.colors.length > 1 ? withColor : String);
      host.emit('solve', { moves, ...this.saved.effort });
    } else if (this.phase === 'revealed') {
      host.announce(this.words('revealed'));
    } else if (game.over) {
      this.surface.say(this.words('stuck'), 'bad');
    }
  }
}
