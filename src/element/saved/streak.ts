import { addDays, today } from '../../puzzle/daily.js';
import type { DailyNote, PuzzleEntry } from './entries.js';
import type { Store } from './store.js';

export const DAILY_KEY = 'blokus-board:daily';

type DailyEntry = PuzzleEntry & { readonly daily: DailyNote };

export const dailyId = (date: string, difficulty: string, series: string): string =>
  `daily ${date} ${difficulty} ${series}`;

export const dailyEntries = (store: Store, series: string): DailyEntry[] =>
  Object.entries((store.entries ?? {}) as Record<string, DailyEntry | null>).flatMap(
    ([id, entry]) =>
      entry?.daily && id === dailyId(entry.daily.date, entry.daily.difficulty, series) ? entry : [],
  );

/** Worked out from the entries each time, so that no counter can drift between tabs. */
export function totalsOf(entries: readonly DailyEntry[]) {
  const solved = entries.filter((entry) => entry.solved);
  const days = new Set(solved.flatMap(({ daily }) => (daily.onTheDay ? daily.date : [])));
  // A streak lives on through today until today is over.
  const last = days.has(today()) ? today() : addDays(today(), -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak++;
  return { streak, solved: solved.length };
}
