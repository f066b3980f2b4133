import { oneOf } from '../../../engine/errors.js';
import type { Settings } from '../../../markup/settings.js';
import { readDate } from '../../../puzzle/daily.js';
import { DIFFICULTIES, KINDS } from '../../../puzzle/kinds.js';
import type { Progress } from '../solving/progress.js';
import type { Day } from './series.js';

/** The daily puzzle that a reader last chose or worked on, which a reload comes back to. */
export interface Place extends Day {
  /** The date of the puzzle that was the newest when they went to it. */
  readonly chosenOn: string;
  /** In milliseconds since 1970. */
  readonly touched: number;
  /** The shared link that they came by. A reload keeps it in the address, but it has been followed. */
  readonly link?: string;
}

/** Boards with other attributes have other places. */
export function placeId(
  series: string,
  board: Pick<Settings, 'date' | 'difficulty' | 'kind' | 'every'>,
): string {
  const { date, difficulty, kind, every } = board;
  return `place ${date || 'today'} ${difficulty} ${kind} ${every} ${series}`;
}

/** Throws if what was stored makes no sense. */
export const checkedPlace = (place: Place): Place => ({
  ...place,
  date: readDate(place.date),
  difficulty: oneOf('difficulty', DIFFICULTIES, place.difficulty),
  kind: oneOf('kind', KINDS, place.kind),
});

/** A puzzle that was left unfinished before midnight is still the reader's for this long. */
const SAME_SITTING_MS = 6 * 3_600_000;

/** A place in the future, where a wrong clock leaves one, is never current. */
export function isCurrent(place: Place, newest: string, progress?: Progress): boolean {
  const age = Date.now() - place.touched;
  const isUnfinished = !!progress && !progress.solved && !progress.gaveUp;
  return (
    place.chosenOn === newest ||
    (place.chosenOn < newest && isUnfinished && age >= 0 && age < SAME_SITTING_MS)
  );
}
