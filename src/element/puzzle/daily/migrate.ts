import type { Difficulty } from '../../../puzzle/kinds.js';
import type { Entries } from '../../storage/item.js';
import type { Store } from '../../storage/store.js';
import { checked, type Progress } from '../solving/progress.js';
import { type DailyEntry, entryOf, packed, sectionOf } from './log.js';
import { additionsTo } from './merge.js';
import { type Place, placeId } from './place.js';

/** A daily puzzle in format 1, which kept them all in the main item. */
interface OldEntry extends Progress {
  readonly daily: {
    readonly date: string;
    readonly difficulty: Difficulty;
    readonly onTheDay: boolean;
    /** The `difficulty` attribute of the board that it was played on. */
    readonly board: Difficulty;
    readonly touched: number;
  };
}

/** A section in the making. */
interface Month {
  readonly entries: Record<string, DailyEntry>;
  readonly oldIds: string[];
}

const OLD_ID = /^daily \d{4}-\d\d-\d\d (?:easy|medium|hard) (.*)$/s;

function isOldEntry(entry: unknown): entry is OldEntry {
  try {
    return typeof (checked(entry as Progress) as OldEntry).daily.date === 'string';
  } catch {
    return false;
  }
}

/** Format 1's daily puzzles by the names of their sections, and the places that they imply. */
export function converted(main: Entries) {
  const months = new Map<string, Month>();
  const places: Record<string, Place> = {};
  for (const [id, entry] of Object.entries(main)) {
    const [, series] = OLD_ID.exec(id) ?? [];
    if (series === undefined || !isOldEntry(entry)) continue;
    const { daily, ...progress } = entry;
    const { date, difficulty, board, onTheDay, touched } = daily;
    const day = { date, difficulty, kind: 'chain' } as const;
    const month = months.get(sectionOf(date, series)) ?? { entries: {}, oldIds: [] };
    months.set(sectionOf(date, series), month);
    month.oldIds.push(id);
    month.entries[entryOf(day)] = packed(
      { ...progress, isLate: (progress.solved && !onTheDay) || undefined },
      true,
    );
    const place = placeId(series, { date: '', difficulty: board, kind: 'chain', every: 'day' });
    if (onTheDay && touched > (places[place]?.touched ?? 0))
      places[place] = { ...day, chosenOn: date, touched };
  }
  return { months, places };
}

/**
 * Moves format 1's daily puzzles into sections. Each leaves the main item only once it is saved. A
 * page with the older script may have stored a day again, so they are merged with what is there.
 */
export function migrateDailies(store: Store): void {
  const { months, places } = converted(store.main.entries);
  if (!months.size) return;
  const moved = [...months].flatMap(([name, { entries, oldIds }]) => {
    const section = store.section(name);
    return section.write(additionsTo(section, entries)) ? oldIds.map((id) => [id, undefined]) : [];
  });
  store.main.write({ ...places, ...Object.fromEntries(moved) });
}
