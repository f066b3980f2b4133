export interface Effort {
  readonly hints: number;
  readonly seconds: number;
}

/** What is stored of a puzzle. Its `hints` and `seconds` are those of the attempt under way. */
export interface Progress extends Effort {
  /** The puzzle itself. A daily one needs none, because its date gives it. */
  readonly position?: string;
  /** With their colours, separated by spaces. */
  readonly moves: string;
  /** Written like `moves`. */
  readonly pencilled?: string;
  /** Squares, separated by spaces. */
  readonly crossed?: string;
  /** Stands for `moves` when they are the puzzle's one solution. */
  readonly isFinished?: boolean;
  readonly gaveUp: boolean;
  /** The first unaided finish. Nothing erases it. */
  readonly solved?: Effort;
  /** A daily puzzle that was not solved on its day, and so counts for no streak. */
  readonly isLate?: boolean;
}

/** Where a puzzle's progress is kept. */
export interface ProgressSlot {
  /** `open` makes sense of the progress, or throws. */
  read<Result>(open: (progress: Progress) => Result): Result | undefined;
  write(progress: Progress): void;
}

/** How the first attempt ended. It stands for good, whatever is tried afterwards. */
export type Outcome = ({ readonly kind: 'solved' } & Effort) | { readonly kind: 'gave-up' };

/** Throws unless what was stored has the form of progress. */
export function checked(progress: Progress): Progress {
  const { moves, position = '', pencilled = '', crossed = '', solved } = progress;
  const counts = [progress, solved ?? progress].flatMap(({ hints, seconds }) => [hints, seconds]);
  const isSound =
    [moves, position, pencilled, crossed].every((text) => typeof text === 'string') &&
    counts.every((count) => Number.isFinite(count) && count >= 0);
  if (isSound) return progress;
  throw new RangeError('This is no progress.');
}

export function outcomeOf({ solved, gaveUp }: Progress): Outcome | undefined {
  if (solved) return { kind: 'solved', ...solved };
  return gaveUp ? { kind: 'gave-up' } : undefined;
}
