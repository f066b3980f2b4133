/** What is stored of one puzzle, and which of two such records is the better. */

export interface Effort {
  readonly hints: number;
  readonly seconds: number;
}

/** Its `hints` and `seconds` are those of the attempt under way. */
export interface Progress extends Effort {
  /** The puzzle itself. A daily one needs none, because its date gives it. */
  readonly position?: string;
  /** The moves with their colours, separated by spaces. */
  readonly moves: string;
  /** The pencilled pieces, written like `moves`. */
  readonly pencilled?: string;
  /** Squares, separated by spaces. */
  readonly crossed?: string;
  /** Names the hints that have been counted, separated by spaces, so that none counts twice. */
  readonly hinted?: string;
  /** Stands for `moves` when they are the puzzle's one solution. */
  readonly isFinished?: boolean;
  readonly gaveUp: boolean;
  /** The first unaided finish. Nothing erases it. */
  readonly solved?: Effort;
  /** A dated puzzle that was begun while it was the newest, and so may be finished a day later. */
  readonly begunOnItsDay?: boolean;
  /** A dated puzzle that was not solved in time, and so counts for no streak. */
  readonly isLate?: boolean;
}

/** Where a puzzle's progress is kept. */
export interface ProgressSlot {
  /** `open` makes sense of the progress, or throws. */
  read<Result>(open: (progress: Progress) => Result): Result | undefined;
  write(progress: Progress): void;
}

/** Whether the first attempt is over. Its result stands for good, whatever is tried afterwards. */
export const hasResult = (progress?: Progress): boolean => !!(progress?.solved || progress?.gaveUp);

/** A daily puzzle that shows its solution is stored as a line: the result, seconds and hints. */
const RESULT_LINE = /^(solved|late|gave-up) (\d+) (\d+)$/;

/** Reads a stored entry, which may be a line such as `solved 125 2`. Throws if it makes no sense. */
export function readProgress(entry: unknown): Progress {
  const progress = typeof entry === 'string' ? readLine(entry) : (entry as Progress);
  const { moves, position = '', pencilled = '', crossed = '', hinted = '', solved } = progress;
  const counts = [progress, solved ?? progress].flatMap(({ hints, seconds }) => [hints, seconds]);
  const isSound =
    [moves, position, pencilled, crossed, hinted].every((text) => typeof text === 'string') &&
    counts.every((count) => Number.isFinite(count) && count >= 0);
  if (isSound) return progress;
  throw new RangeError('This is no progress.');
}

function readLine(line: string): Progress {
  const [, word, seconds, hints] = RESULT_LINE.exec(line) ?? [];
  const effort = { hints: Number(hints), seconds: Number(seconds) };
  const gaveUp = word === 'gave-up';
  const solved = gaveUp ? undefined : effort;
  return { ...effort, moves: '', isFinished: true, gaveUp, solved, isLate: word === 'late' };
}

/** The entry for a daily puzzle: a line once the board shows the solution. */
export function dailyEntry(progress: Progress, keepsPosition: boolean): Progress | string {
  const { solved, isLate, isFinished, position, moves } = progress;
  const placesAll = moves && moves.split(' ').length === position?.match(/\b[A-Z][1-5]\b/g)?.length;
  if (!hasResult(progress) || !(isFinished || placesAll)) {
    return { ...progress, position: keepsPosition ? position : undefined };
  }
  const { seconds, hints } = solved ?? progress;
  return `${!solved ? 'gave-up' : isLate ? 'late' : 'solved'} ${Math.floor(seconds)} ${hints}`;
}

/** From worst to best. */
export const STANDINGS = ['begun', 'gave-up', 'late', 'solved'] as const;

export type PuzzleStanding = (typeof STANDINGS)[number];

export const puzzleStandingOf = ({ solved, gaveUp, isLate }: Progress): PuzzleStanding =>
  solved ? (isLate ? 'late' : 'solved') : gaveUp ? 'gave-up' : 'begun';

export const rankOf = (progress: Progress): number => STANDINGS.indexOf(puzzleStandingOf(progress));

/**
 * Whether an entry should replace the one that is kept. A better result beats a worse one, and a
 * longer attempt a shorter one. An entry that is not a puzzle's only fills a gap.
 */
export function isBetter(offered: unknown, kept: unknown): boolean {
  if (kept === undefined) return true;
  try {
    const [one, other] = [readProgress(offered), readProgress(kept)];
    return rankOf(one) > rankOf(other) || (!hasResult(other) && one.seconds > other.seconds);
  } catch {
    return false;
  }
}
