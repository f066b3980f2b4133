import type { Day } from './daily-log.js';

/** The daily puzzle that a reader last chose or worked on, which a reload comes back to. */
export interface Place extends Day {
  /** The day on which they went to it. */
  readonly chosenOn: string;
  /** In milliseconds since 1970. */
  readonly touched: number;
}

/** Boards with other attributes have other places. */
export const placeId = (series: string, date: string, difficulty: string): string =>
  `place ${date || 'today'} ${difficulty} ${series}`;

/** A puzzle that was left unfinished before midnight is still the reader's for this long. */
const SAME_SITTING_MS = 6 * 3_600_000;

/** A place in the future, where a wrong clock leaves one, is never current. */
export function isCurrent(place: Place, today: string, isUnfinished: boolean): boolean {
  const age = Date.now() - place.touched;
  return (
    place.chosenOn === today ||
    (place.chosenOn < today && isUnfinished && age >= 0 && age < SAME_SITTING_MS)
  );
}
