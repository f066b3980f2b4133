import type { Work } from '../../../engine/slices.js';
import { daysBetween, FIRST_DAY } from '../../../puzzle/daily.js';
import type { Difficulty, Kind } from '../../../puzzle/kinds.js';
import type { Entries } from '../../storage/item.js';
import type { Progress } from '../solving/progress.js';
import { type DailyLog, unpacked } from './log.js';
import type { Day, Series } from './series.js';

/** A puzzle that was begun. */
export interface Played extends Day {
  readonly progress: Progress;
}

interface Tally {
  readonly played: readonly Played[];
  readonly solved: number;
  /** The days that count for a streak, by number. */
  readonly onTime: readonly number[];
}

const numberOf = (date: string): number => daysBetween(FIRST_DAY, date);

function playedIn(month: string, entries: Entries): Played[] {
  return Object.entries(entries).flatMap(([id, entry]) => {
    const [day, difficulty, kind = 'chain'] = id.split(' ') as [string, Difficulty, Kind?];
    try {
      return { date: `${month}-${day}`, difficulty, kind, progress: unpacked(entry) };
    } catch {
      return [];
    }
  });
}

/** A month is added up again only if it has changed. No counter is stored, so none can drift. */
const tallies = new WeakMap<Entries, Tally>();

export function tallyOf(log: DailyLog, month: string): Tally {
  const entries = log.entriesIn(month);
  const known = tallies.get(entries);
  if (known) return known;
  const played = playedIn(month, entries);
  const solved = played.filter(({ progress }) => progress.solved);
  const dates = new Set(solved.filter(({ progress }) => !progress.isLate).map(({ date }) => date));
  const tally = { played, solved: solved.length, onTime: [...dates].map(numberOf) };
  tallies.set(entries, tally);
  return tally;
}

export function* tallying(log: DailyLog): Work<void> {
  for (const month of log.months) {
    tallyOf(log, month);
    yield;
  }
}

export function totalsOf(log: DailyLog, series: Series) {
  const months = log.months.map((month) => tallyOf(log, month));
  const days = new Set(months.flatMap(({ onTime }) => onTime));
  const [current, interval] = [numberOf(series.current), daysBetween(series.current, series.next)];
  const streakUntil = (last: number) => {
    let streak = 0;
    while (days.has(last - streak * interval)) streak++;
    return streak;
  };
  const ends = [...days].filter((day) => !days.has(day + interval));
  return {
    solved: months.reduce((sum, { solved }) => sum + solved, 0),
    // A streak lives on through today until today is over.
    streak: streakUntil(current) || streakUntil(current - interval),
    bestStreak: Math.max(0, ...ends.map(streakUntil)),
  };
}
