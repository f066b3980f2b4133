import { cellOf, squareOf } from '../../../engine/cells.js';
import { moveCovering } from '../../../engine/check.js';
import type { Game } from '../../../engine/game.js';
import { type Move, parseMove, splitMoves, withColor } from '../../../engine/move.js';
import { playOn } from '../../../engine/play-on.js';
import type { Host } from '../../shell/host.js';
import { areSame } from '../../shell/memo.js';
import {
  type Effort,
  type Progress,
  type ProgressSlot,
  readProgress,
} from '../../storage/progress.js';
import { Clock } from './clock.js';
import { piecesLeft, type PuzzleDraft, withGame } from './draft.js';

/** How the first attempt ended. It stands for good, whatever is tried afterwards. */
export type Outcome = ({ readonly kind: 'solved' } & Effort) | { readonly kind: 'gave-up' };

function outcomeOf({ solved, gaveUp }: Progress): Outcome | undefined {
  if (solved) return { kind: 'solved', ...solved };
  return gaveUp ? { kind: 'gave-up' } : undefined;
}

type DraftText = Pick<Progress, 'moves' | 'pencilled' | 'crossed'>;

const textOf = ({ game, pencilled, crossed }: PuzzleDraft): DraftText => ({
  moves: game.moves.map(withColor).join(' '),
  pencilled: pencilled.map(withColor).join(' ') || undefined,
  crossed: crossed.map(squareOf).join(' ') || undefined,
});

const partsOf = ({ moves, pencilled, crossed }: DraftText) => [moves, pencilled, crossed];

/** Throws if the moves cannot be played. */
function draftOf(start: Game, { moves, pencilled, crossed }: DraftText): PuzzleDraft {
  const game = playOn(start, moves, true);
  const pieces = splitMoves(pencilled)
    .map((move) => parseMove(move))
    .map(({ color = 'blue', squares }) => moveCovering(color, squares));
  return withGame(
    { game, pencilled: pieces, crossed: crossed?.split(' ').map(cellOf) ?? [] },
    game,
  );
}

/** Keeps a puzzle's time, hints and outcome, and stores them with the draft. */
export class SavedPuzzle {
  readonly clock: Clock;
  #hints = 0;
  /** The names of the hints that have been counted. */
  #hinted: readonly string[] = [];
  #outcome?: Outcome;
  /** Whether this board wrote the stored progress. If not, it leaves the stored time alone. */
  #isAuthor = false;

  constructor(
    host: Host,
    private readonly start: Game,
    private readonly slot: ProgressSlot,
    isBeingSolved: () => boolean,
  ) {
    this.clock = new Clock(host, isBeingSolved, () => this.#saveTime());
  }

  get effort(): Effort {
    return { hints: this.#hints, seconds: this.clock.seconds };
  }

  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  get isStored(): boolean {
    return !!this.slot.read(() => true);
  }

  /** Only the first outcome counts. */
  conclude(outcome: Outcome): void {
    this.#outcome ??= outcome;
  }

  /** A hint counts once, however often it is read. */
  countHint(name: string): void {
    if (this.#hinted.includes(name)) return;
    this.#hinted = [...this.#hinted, name];
    this.#hints++;
  }

  beginAnotherAttempt(): void {
    this.#hinted = [];
    this.#hints = this.clock.seconds = 0;
  }

  /** Takes in the stored progress, and returns its draft if that is not the `shown` one. */
  read(shown: PuzzleDraft, solution: readonly Move[] = []): PuzzleDraft | undefined {
    return this.slot.read((stored) => {
      const progress = readProgress(stored);
      const { hints, hinted, seconds, isFinished } = progress;
      const text = isFinished ? { moves: solution.map(withColor).join(' ') } : progress;
      const isShown = isFinished
        ? !piecesLeft(shown.game)
        : areSame(partsOf(text), partsOf(textOf(shown)));
      const draft = isShown ? undefined : draftOf(this.start, text);
      this.#outcome = outcomeOf(progress) ?? this.#outcome;
      this.#hints = hints;
      this.#hinted = hinted?.split(' ') ?? [];
      if (draft || seconds > this.clock.seconds) this.clock.seconds = seconds;
      if (draft) this.#isAuthor = false;
      return draft;
    });
  }

  save(draft: PuzzleDraft): void {
    // Another tab may have finished first.
    const outcome = (this.#outcome = this.slot.read(outcomeOf) ?? this.#outcome);
    this.#isAuthor = true;
    this.slot.write({
      position: String(this.start.position),
      ...textOf(draft),
      ...this.effort,
      hinted: this.#hinted.join(' ') || undefined,
      gaveUp: outcome?.kind === 'gave-up',
      solved:
        outcome?.kind === 'solved' ? { hints: outcome.hints, seconds: outcome.seconds } : undefined,
    });
  }

  /** Only the time is saved: another tab may have moved on meanwhile. */
  #saveTime(): void {
    const stored = this.#isAuthor && this.slot.read((progress) => progress);
    if (!stored || stored.isFinished || stored.seconds >= this.clock.seconds) return;
    this.slot.write({ ...stored, seconds: this.clock.seconds });
  }
}
