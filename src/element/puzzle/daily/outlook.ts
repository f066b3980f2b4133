import { sentences } from '../../../draw/phrases.js';
import { daysBetween, today } from '../../../puzzle/daily.js';
import type { Host } from '../../shell/host.js';
import type { Action } from '../../ui/controls.js';
import { EASIEST_FIRST } from '../generated.js';
import { twoUnits } from '../ending/duration.js';
import type { PuzzleSurround } from '../solving/view.js';
import { MINUTE_MS } from '../today.js';
import { queryFor } from './link.js';
import type { DailyMode } from './mode.js';
import { OUTLOOK_STRINGS } from './outlook-strings.js';
import type { Day, Series } from './series.js';
import { totalsOf } from './totals.js';

export { tallying } from './totals.js';

/** What the series has to say around a result. */
export function outlookOf(mode: DailyMode): PuzzleSurround {
  const { host, series, log, day } = mode;
  const isNewest = day.date === series.current;
  return {
    note: () => totalsText(mode),
    onward: () => [host.offers('difficulty') && nextDifficulty(mode)],
    outlook: () => (isNewest && !series.fixed ? countdownTo(host, series.next) : ''),
    sharing: () => ({
      title: titleOf(host, series, day),
      query: queryFor(day, series.name),
      streak: () => (isNewest ? totalsOf(log, series).streak : 0),
      isLate: log.progressOn(day)?.isLate,
    }),
  };
}

function totalsText({ host, store, log, series }: DailyMode): string {
  // Without storage they would be those of this visit alone.
  if (store.problem) return '';
  const words = host.wordsFor(OUTLOOK_STRINGS);
  const { streak, solved } = totalsOf(log, series);
  return sentences(
    words(series.isWeekly ? 'weeklyStreak' : 'streak', { count: streak }),
    words('total', { count: solved }),
  );
}

/** Leads to the next harder puzzle of the day that is still open, or else to an easier one. */
function nextDifficulty(mode: DailyMode): Action | undefined {
  const words = mode.host.wordsFor(OUTLOOK_STRINGS);
  const { date, kind, difficulty } = mode.day;
  const index = EASIEST_FIRST.indexOf(difficulty);
  const next = [...EASIEST_FIRST.slice(index + 1), ...EASIEST_FIRST.slice(0, index)]
    .map((each) => ({ date, kind, difficulty: each }))
    .find((day) => {
      const progress = mode.log.progressOn(day);
      return !progress?.solved && !progress?.gaveUp;
    });
  if (!next) return undefined;
  const label = words('tryDifficulty', { difficulty: words(next.difficulty) });
  return { name: 'onward', label, run: () => mode.choose(next) };
}

/** What a shared result calls the puzzle. */
function titleOf(host: Host, series: Series, { date, difficulty }: Day): string {
  const words = host.wordsFor(OUTLOOK_STRINGS);
  const title = host.settings.caption;
  const number = series.numberOf(date);
  const key = title
    ? 'ownTitle'
    : !number
      ? 'datedTitle'
      : series.isWeekly
        ? 'weeklyTitle'
        : 'dailyTitle';
  return words(key, { title, number: number ?? date, date, difficulty: words(difficulty) });
}

/** Until the reader's own midnight, which on a day when clocks change is not 24 hours after the last. */
function countdownTo(host: Host, date: string): string {
  const words = host.wordsFor(OUTLOOK_STRINGS);
  const days = daysBetween(today(), date);
  const minutes = Math.ceil((Date.parse(`${date}T00:00`) - Date.now()) / MINUTE_MS);
  const time =
    days > 1
      ? words('days', { count: days })
      : twoUnits(words, Math.max(minutes, 0), 'hours', 'minutes');
  return words('nextPuzzleIn', { time });
}
