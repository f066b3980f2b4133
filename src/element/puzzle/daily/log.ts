import type { Difficulty, Kind } from '../../../puzzle/kinds.js';
import type { Entries } from '../../storage/item.js';
import {
  dailyEntry,
  type Progress,
  type ProgressSlot,
  readProgress,
} from '../../storage/progress.js';
import { sectionOf, Slot, type Store } from '../../storage/store.js';
import type { PlayedPuzzle, Timetable } from '../timetable.js';

/** Names one generated puzzle of a series. */
export interface DailyPuzzle {
  /** For a weekly puzzle, the first day of its week. */
  readonly date: string;
  readonly difficulty: Difficulty;
  readonly kind: Kind;
}

/** What a reader has done in one series of daily puzzles, stored by month. */
export class DailyLog {
  /** A month is read again only if it has changed. No counter is stored, so none can drift. */
  readonly #playedByMonth = new WeakMap<Entries, PlayedPuzzle<DailyPuzzle>[]>();

  constructor(
    private readonly store: Store,
    private readonly series: string,
    private readonly timetable: Timetable,
  ) {}

  /** The months in which anything is stored, as YYYY-MM. */
  get months(): string[] {
    return this.store.sectionNames
      .filter((name) => name === sectionOf(name, this.series))
      .map((name) => name.slice(0, 7));
  }

  slotFor({ date, difficulty, kind }: DailyPuzzle): ProgressSlot {
    const id = `${date.slice(8)} ${difficulty}${kind === 'chain' ? '' : ` ${kind}`}`;
    const slot = new Slot<Progress | string>(this.store.section(sectionOf(date, this.series)), id);
    return {
      read: (open) => slot.read((entry) => open(readProgress(entry))),
      write: (progress) => slot.write(dailyEntry(progress, !!slot.read(readProgress)?.position)),
    };
  }

  playedIn(month: string): PlayedPuzzle<DailyPuzzle>[] {
    const { entries, ownIds } = this.store.section(sectionOf(month, this.series));
    const read = ([id, entry]: [string, unknown]) => {
      const [day, difficulty, kind = 'chain'] = id.split(' ') as [string, Difficulty, Kind?];
      const puzzle = { date: `${month}-${day}`, difficulty, kind };
      ownIds.add(id);
      try {
        return {
          puzzle,
          progress: readProgress(entry),
          index: this.timetable.indexOf(puzzle.date),
        };
      } catch {
        return [];
      }
    };
    const played = this.#playedByMonth.get(entries) ?? Object.entries(entries).flatMap(read);
    this.#playedByMonth.set(entries, played);
    return played;
  }
}
