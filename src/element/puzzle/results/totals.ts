/** Streaks and totals. They are worked out from the stored puzzles each time, so none can drift. */
import { sentences } from '../../../draw/phrases.js';
import type { Clause } from '../../../locales/registry.js';
import { daysBetween, today } from '../../../puzzle/dates.js';
import type { Host } from '../../shell/host.js';
import { memo } from '../../shell/memo.js';
import type { Store } from '../../storage/store.js';
import { MINUTE_MS, type PlayedPuzzle, type SeriesPuzzle, type Timetable } from '../timetable.js';
import { RESULT_STRINGS } from './strings.js';

/** What a reader has done in one series. */
export interface ReaderRecord<Puzzle extends SeriesPuzzle = SeriesPuzzle> {
  readonly store: Store;
  /** The key that this kind of board has when its writer gives it none. */
  readonly defaultKey: string;
  readonly timetable: Timetable;
  /** The date of today's puzzle. It is empty in a pack that has no dated puzzle out. */
  readonly newest: string;
  readonly played: readonly PlayedPuzzle<Puzzle>[];
}

/** Ten years are 11,000 puzzles, so one record is added up only once. */
export const totalsOf = memo(({ timetable, newest, played }: ReaderRecord) => {
  const inTime = new Set<number>();
  let solved = 0;
  for (const { progress, index } of played) {
    if (!progress.solved) continue;
    solved++;
    if (!progress.isLate && index !== undefined) inTime.add(index);
  }
  const streakUntil = (last: number) => {
    let streak = 0;
    while (inTime.has(last - streak)) streak++;
    return streak;
  };
  const current = timetable.indexOf(newest);
  const ends = [...inTime].filter((index) => !inTime.has(index + 1));
  return {
    solved,
    // An unsolved puzzle does not break the streak until its day is over.
    streak: streakUntil(current) || streakUntil(current - 1),
    bestStreak: Math.max(0, ...ends.map(streakUntil)),
  };
});

const STREAK_KEYS = { day: 'streak', week: 'weeklyStreak', puzzle: 'packStreak' } as const;

/** Empty without storage, since it would count this visit alone. */
export function streakText(host: Host, record: ReaderRecord): string {
  const count = totalsOf(record).streak;
  const words = host.wordsFor(RESULT_STRINGS);
  return record.store.problem ? '' : words(STREAK_KEYS[record.timetable.unit], { count });
}

export function totalsText(host: Host, record: ReaderRecord): string {
  const { solved } = totalsOf(record);
  const first = streakText(host, record);
  return first && sentences(first, host.wordsFor(RESULT_STRINGS)('total', { count: solved }));
}

/** As in "2 minutes and 5 seconds". A unit of which there is none is left out, unless both are. */
export function twoUnits(
  total: number,
  large: 'hours' | 'minutes',
  small: 'minutes' | 'seconds',
): Clause<'hours' | 'minutes' | 'seconds'>[] {
  const [many, rest] = [Math.floor(total / 60), Math.floor(total % 60)];
  return [
    ...(many ? [{ key: large, count: many }] : []),
    ...(rest || !many ? [{ key: small, count: rest }] : []),
  ];
}

/** Until the reader's own midnight, which on a day when clocks change is not 24 hours after the last. */
export function countdownTo(host: Host, date: string): string {
  const words = host.wordsFor(RESULT_STRINGS);
  const days = daysBetween(today(), date);
  const minutes = Math.ceil((Date.parse(`${date}T00:00`) - Date.now()) / MINUTE_MS);
  const time =
    days > 1
      ? [{ key: 'days' as const, count: days }]
      : twoUnits(Math.max(minutes, 0), 'hours', 'minutes');
  return words('nextPuzzleIn', { time });
}
