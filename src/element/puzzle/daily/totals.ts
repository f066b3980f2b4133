import type { Played } from './log.js';
import type { Series } from './series.js';

/** The dates that count for a streak. */
export const datesOnTime = (played: readonly Played[]): Set<string> =>
  new Set(
    played.filter(({ progress }) => progress.solved && !progress.isLate).map(({ date }) => date),
  );

export function streakUntil(last: string, dates: ReadonlySet<string>, series: Series): number {
  let streak = 0;
  while (dates.has(series.dateAfter(last, -streak))) streak++;
  return streak;
}

/** Worked out from the entries each time, so that no counter can drift between tabs. */
export function totalsOf(played: readonly Played[], series: Series) {
  const dates = datesOnTime(played);
  const { current } = series;
  // A streak lives on through today until today is over.
  const last = dates.has(current) ? current : series.dateAfter(current, -1);
  return {
    streak: streakUntil(last, dates, series),
    solved: played.filter(({ progress }) => progress.solved).length,
  };
}
