import type { Entries } from '../../storage/item.js';
import { Slot } from '../../storage/slot.js';
import type { Store } from '../../storage/store.js';
import { checked, type Progress, type ProgressSlot } from '../solving/progress.js';
import type { Day, Series } from './series.js';

export const DAILY_KEY = 'blokus-board:daily';

/** A puzzle that shows its solution is stored as a line, as `solved 125 2`: seconds, then hints. */
export type DailyEntry = Progress | string;

const RESULT_LINE = /^(solved|late|gave-up) (\d+) (\d+)$/;

/** Whether the moves are as many as the pieces that the position's hands list. */
function placesAll({ position, moves }: Progress): boolean {
  if (!position || !moves) return false;
  return moves.split(' ').length === position.match(/\b[A-Z][1-5]\b/g)?.length;
}

export function packed(progress: Progress, keepsPosition: boolean): DailyEntry {
  const { solved, gaveUp, isLate } = progress;
  if (!(solved || gaveUp) || !(progress.isFinished || placesAll(progress))) {
    return { ...progress, position: keepsPosition ? progress.position : undefined };
  }
  const { seconds, hints } = solved ?? progress;
  return `${!solved ? 'gave-up' : isLate ? 'late' : 'solved'} ${Math.floor(seconds)} ${hints}`;
}

/** Throws if the entry makes no sense. */
export function unpacked(entry: unknown): Progress {
  if (typeof entry !== 'string') return checked(entry as Progress);
  const [, word, seconds, hints] = RESULT_LINE.exec(entry) ?? [];
  if (!word) throw new RangeError('This is no result.');
  const effort = { hints: Number(hints), seconds: Number(seconds) };
  const gaveUp = word === 'gave-up';
  const solved = gaveUp ? undefined : effort;
  return {
    hints: effort.hints,
    seconds: effort.seconds,
    moves: '',
    isFinished: true,
    gaveUp,
    solved,
    isLate: word === 'late',
  };
}

/** Each month of a series has a section of its own, so that a move costs the same in any year. */
export const sectionOf = (date: string, series: string): string => `${date.slice(0, 7)} ${series}`;

export const entryOf = ({ date, difficulty, kind }: Day): string =>
  `${date.slice(8)} ${difficulty}${kind === 'chain' ? '' : ` ${kind}`}`;

/** What a reader has done in one series of daily puzzles. */
export class DailyLog {
  constructor(
    private readonly store: Store,
    private readonly series: Series,
  ) {}

  /** `isLate` is asked when the puzzle is first solved. */
  slotFor(day: Day, isLate: () => boolean = () => false): ProgressSlot {
    const slot = new Slot<DailyEntry>(this.#sectionFor(day.date), entryOf(day));
    return {
      read: (open) => slot.read((entry) => open(unpacked(entry))),
      write(progress) {
        const stored = slot.read(unpacked);
        const late = stored?.solved ? stored.isLate : progress.solved && isLate();
        slot.write(packed({ ...progress, isLate: late || undefined }, !!stored?.position));
      },
    };
  }

  progressOn(day: Day): Progress | undefined {
    return this.slotFor(day).read((progress) => progress);
  }

  /** Those in which anything is stored, as YYYY-MM. */
  get months(): string[] {
    return this.store.sectionNames
      .filter((name) => name === sectionOf(name, this.series.name))
      .map((name) => name.slice(0, 7));
  }

  /** It stays the same object for as long as the month's entries do. */
  entriesIn(month: string): Entries {
    return this.#sectionFor(month).entries;
  }

  #sectionFor(date: string) {
    return this.store.section(sectionOf(date, this.series.name));
  }
}
