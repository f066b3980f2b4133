/** Moves the daily puzzles of format 1, which kept them all in the main item, into their months. */
import { unlessThrown } from '../../engine/errors.js';
import type { Difficulty } from '../../puzzle/kinds.js';
import type { Entries, Item } from './item.js';
import { dailyEntry, isBetter, type Progress, readProgress } from './progress.js';
import { sectionOf, type Store } from './store.js';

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

const OLD_ID = /^daily \d{4}-\d\d-\d\d (?:easy|medium|hard) (.*)$/s;

const isOldEntry = (entry: unknown): entry is OldEntry =>
  typeof unlessThrown(() => (readProgress(entry) as OldEntry).daily.date) === 'string';

/** The old entries by the names of their new sections, and the bookmarks that they imply. */
export function convertDailies(main: Entries) {
  const months = new Map<string, { entries: Record<string, unknown>; oldIds: string[] }>();
  const bookmarks: Record<string, Entries & { touched: number }> = {};
  for (const [id, entry] of Object.entries(main)) {
    const [, series] = OLD_ID.exec(id) ?? [];
    if (series === undefined || !isOldEntry(entry)) continue;
    const { daily, ...progress } = entry;
    const { date, difficulty, board, onTheDay, touched } = daily;
    const month = months.get(sectionOf(date, series)) ?? { entries: {}, oldIds: [] };
    months.set(sectionOf(date, series), month);
    month.oldIds.push(id);
    const isLate = (progress.solved && !onTheDay) || undefined;
    month.entries[`${date.slice(8)} ${difficulty}`] = dailyEntry({ ...progress, isLate }, true);
    const bookmarkId = `place today ${board} chain day ${series}`;
    if (onTheDay && touched > (bookmarks[bookmarkId]?.touched ?? 0))
      bookmarks[bookmarkId] = { date, difficulty, kind: 'chain', chosenOn: date, touched };
  }
  return { months, bookmarks };
}

/** Those of the `offered` entries that are better than what an item holds. */
export function additionsTo({ entries: kept }: Item, offered: Entries): Entries {
  return Object.fromEntries(
    Object.entries(offered).filter(([id, entry]) => isBetter(entry, kept[id])),
  );
}

/**
 * Each puzzle leaves the main item only once it is saved. A page with the older script may have
 * stored a day again, so they are merged with what is there.
 */
export function migrateDailies(store: Store): void {
  const { months, bookmarks } = convertDailies(store.main.entries);
  if (!months.size) return;
  const moved = [...months].flatMap(([name, { entries, oldIds }]) => {
    const section = store.section(name);
    return section.write(additionsTo(section, entries)) ? oldIds.map((id) => [id, undefined]) : [];
  });
  store.main.write({ ...bookmarks, ...Object.fromEntries(moved) });
}
