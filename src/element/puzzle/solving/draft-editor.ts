import { about, sentences } from '../../../draw/phrases.js';
import { type Cell, squareOf } from '../../../engine/cells.js';
import { checkPlacement, moveCovering } from '../../../engine/check.js';
import { type Game, historyOf } from '../../../engine/game.js';
import { type Move, parseMove } from '../../../engine/move.js';
import { playOn } from '../../../engine/play-on.js';
import { isEmpty } from '../../../engine/position.js';
import { UndoHistory } from '../../../engine/undo-history.js';
import { except, lifted, playable } from '../../../puzzle/task.js';
import { LiveGame } from '../../surface/live-game.js';
import type { Surface } from '../../surface/surface.js';
import { PUZZLE_STRINGS } from '../strings.js';
import {
  blankDraft,
  isBlank,
  misfitOf,
  readersPieces,
  positionOf,
  type PuzzleDraft,
  withCrossToggled,
  withGame,
} from './draft.js';

interface EditorOptions {
  mayPencil(): boolean;
  /** The reader has changed the draft. No event has been fired yet. */
  changed(): void;
  /** A move has been made, and so have the pencilled ones that it reached. */
  moved(): void;
}

/** Makes the reader's changes to a draft, and takes them back. */
export class DraftEditor {
  readonly live: LiveGame;
  readonly history = new UndoHistory<PuzzleDraft>();
  readonly #drawn: { draft: PuzzleDraft };
  /** The pencilled piece that is being played, which is undone with the move that reached it. */
  #reached?: Move;

  constructor(
    private readonly surface: Surface,
    private readonly start: Game,
    private readonly options: EditorOptions,
  ) {
    this.#drawn = surface.host.state({ draft: blankDraft(start) });
    this.live = new LiveGame(surface, start, {
      changed: () => this.#changed(),
      moved: () => this.#playReached() || options.moved(),
    });
  }

  get draft(): PuzzleDraft {
    return this.#drawn.draft;
  }

  get #words() {
    return this.surface.host.wordsFor(PUZZLE_STRINGS);
  }

  /** Plays the piece in hand or, if nothing leads to it yet, pencils it in. */
  place(notation: string): boolean {
    const { surface, live, draft } = this;
    const { position, rules } = draft.game;
    const { color } = surface.scene().figure;
    const attempt = parseMove(notation);
    const refusal = checkPlacement(position, color, attempt.squares, rules);
    const misfit = misfitOf(positionOf(draft), color, attempt);
    if (misfit && !misfitOf(position, color, attempt)) {
      // Only a pencilled piece is in the way, which is nothing that the page knows of.
      surface.refuse(color, misfit.reason);
      return false;
    }
    if (misfit || !refusal || !this.options.mayPencil()) return live.attempt(notation);

    const move = moveCovering(color, attempt.squares);
    this.#branchTo({ ...draft, pencilled: [...draft.pencilled, move] });
    surface.say(about(this.#words, 'pencilledIn', color, { piece: move.piece }), 'news');
    return true;
  }

  /** Lifts a piece of the reader's, or else crosses an empty square out or back in. */
  press(cell: Cell): void {
    const draft = this.draft;
    const move = readersPieces(draft).find(({ cells }) => cells.includes(cell));
    if (move) {
      this.#lift(move);
    } else if (this.options.mayPencil() && isEmpty(draft.game.position, cell)) {
      this.history.record(draft);
      this.#drawn.draft = withCrossToggled(draft, cell);
      this.options.changed();
      const news = draft.crossed.includes(cell) ? 'uncrossed' : 'crossedOut';
      this.surface.host.announce(`${squareOf(cell)}, ${this.#words(news)}.`);
    }
  }

  undo(): void {
    this.#travelTo(this.history.undo(this.draft), 'undo');
  }

  redo(): void {
    this.#travelTo(this.history.redo(this.draft), 'redo');
  }

  /** Clears the notes, and all of the reader's pieces but these. */
  keepOnly(moves: readonly Move[]): void {
    const { start } = this;
    const draft = blankDraft(playOn(start, playable(start.position, moves, start.rules), true));
    if (isBlank(this.draft)) this.#goTo(draft);
    else this.#branchTo(draft);
  }

  /** Takes up a stored draft, which is no change of the reader's. */
  adopt(draft: PuzzleDraft): void {
    this.#drawn.draft = draft;
    const past = historyOf(draft.game).map(blankDraft);
    const hasNotes = draft.pencilled.length + draft.crossed.length > 0;
    this.history.restart(hasNotes ? past : past.slice(0, -1));
    if (this.surface.host.isOpen) this.live.follow(draft.game);
    else this.live.resume(draft.game);
  }

  /** Whatever hung on the piece stays in pencil or, without one, goes back to the tray. */
  #lift(move: Move): void {
    const { draft, start } = this;
    const words = this.#words;
    const kept = lifted(start.position, draft.game.moves, move, start.rules);
    const game = playOn(start, kept, true);
    const loose = except(draft.game.moves, [move, ...kept]);
    const keepsLoose = this.options.mayPencil();
    const pencilled = [...(keepsLoose ? loose : []), ...except(draft.pencilled, [move])];
    this.#branchTo({ ...draft, game, pencilled }, 'undo');
    this.live.choose(move.color);
    this.surface.holder.hover(move.placement);
    const count = loose.length;
    const also = count > 0 && words(keepsLoose ? 'alsoPencilled' : 'alsoLifted', { count });
    const text = sentences(words('lifted', { piece: move.piece }), also);
    this.surface.say(text, also ? 'news' : undefined);
  }

  #playReached(): boolean {
    const { game, pencilled } = this.draft;
    const next = pencilled.find(
      ({ color, squares }) => !checkPlacement(game.position, color, squares, game.rules),
    );
    this.#reached = next;
    const isPlayed = !!next && this.live.make(next);
    this.#reached = undefined;
    return isPlayed;
  }

  #branchTo(draft: PuzzleDraft, cause?: 'undo'): void {
    this.history.record(this.draft);
    this.#goTo(draft, cause);
  }

  #travelTo(draft: PuzzleDraft | undefined, cause: 'undo' | 'redo'): void {
    if (!draft) return;
    this.#goTo(draft, cause);
    this.surface.host.announce(this.#words(cause === 'undo' ? 'undone' : 'redone'));
  }

  #goTo(draft: PuzzleDraft, cause?: 'undo' | 'redo'): void {
    this.#drawn.draft = draft;
    this.live.goTo(draft.game, cause);
  }

  #changed(): void {
    const { game } = this.live;
    const isNewMove = game !== this.draft.game;
    if (isNewMove) {
      if (game.lastMove !== this.#reached) this.history.record(this.draft);
      this.#drawn.draft = withGame(this.draft, game);
    }
    this.options.changed();
  }
}
