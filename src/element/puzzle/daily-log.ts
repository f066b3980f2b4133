import { addDays } from '../../puzzle/daily.js';
import type { Difficulty } from '../../puzzle/kinds.js';
import { Slot } from '../storage/slot.js';
import type { Store } from '../storage/store.js';
import type { Progress, ProgressSlot } from './progress.js';

/** Names one puzzle of a series. */
export interface Day {
  readonly date: string;
  readonly difficulty: Difficulty;
}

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
  return `${!solved ? 'gave-up' : isLate ? 'late' : 'solved'} ${seconds} ${hints}`;
}

/** Throws if the entry makes no sense. */
export function unpacked(entry: DailyEntry): Progress {
  if (typeof entry !== 'string') return { ...entry, moves: entry.moves.trim() };
  const [, word, seconds, hints] = RESULT_LINE.exec(entry) ?? [];
  if (!word) throw new RangeError('This is no result.');
  const effort = { hints: Number(hints), seconds: Number(seconds) };
  const gaveUp = word === 'gave-up';
  const solved = gaveUp ? undefined : effort;
  return { ...effort, moves: '', isFinished: true, gaveUp, solved, isLate: word === 'late' };
}

/** Each month of a series has a section of its own, so that a move costs the same in any year. */
export const sectionOf = (date: string, series: string): string => `${date.slice(0, 7)} ${series}`;

export const entryOf = ({ date, difficulty }: Day): string => `${date.slice(8)} ${difficulty}`;

/** What a reader has done in one series of daily puzzles. */
export class DailyLog {
  constructor(
    private readonly store: Store,
    private readonly series: string,
  ) {}

  /** `isLate` is asked when the puzzle is first solved. */
  slotFor(day: Day, isLate: () => boolean = () => false): ProgressSlot {
    const slot = new Slot<DailyEntry>(
      this.store.section(sectionOf(day.date, this.series)),
      entryOf(day),
    );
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

  /** Every puzzle that was begun. This reads all the months, so it is not for each move. */
  all(): (Day & Progress)[] {
    const months = this.store.sectionNames
      .filter((name) => name === sectionOf(name, this.series))
      .map((name) => name.slice(0, 7));
    return months.flatMap((month) =>
      Object.entries(this.store.section(sectionOf(month, this.series)).entries).flatMap(
        ([id, entry]) => {
          const [day, difficulty] = id.split(' ');
          try {
            return {
              ...unpacked(entry as DailyEntry),
              date: `${month}-${day}`,
              difficulty: difficulty as Difficulty,
            };
          } catch {
            return [];
          }
        },
      ),
    );
  }
}

/** Worked out from the entries each time, so that no counter can drift between tabs. */
export function totalsOf(puzzles: readonly (Day & Progress)[], today: string) {
  const solved = puzzles.filter((puzzle) => puzzle.solved);
  const days = new Set(solved.flatMap(({ date, isLate }) => (isLate ? [] : date)));
  // A streak lives on through today until today is over.
  const last = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak++;
  return { streak, solved: solved.length };
}
