import type { Difficulty } from '../../puzzle/kinds.js';
import type { Store } from '../storage/store.js';
import { type DailyEntry, entryOf, packed, sectionOf, unpacked } from './daily-log.js';
import { type Place, placeId } from './place.js';
import type { Progress } from './progress.js';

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

const OLD_ID = /^daily \d{4}-\d\d-\d\d (?:easy|medium|hard) (.*)$/s;

const isOldEntry = (entry: unknown): entry is OldEntry =>
  typeof (entry as OldEntry)?.daily?.date === 'string' &&
  typeof (entry as OldEntry).moves === 'string';

/** A page with the older script may have stored a day again. A result outranks any attempt. */
function isAhead(old: Progress, current: unknown): boolean {
  if (current === undefined) return true;
  try {
    const { solved, gaveUp, seconds } = unpacked(current as DailyEntry);
    return !solved && !gaveUp && (!!old.solved || old.gaveUp || old.seconds > seconds);
  } catch {
    return false;
  }
}

/** Moves format 1's daily puzzles into sections. Each leaves the main item only once it is saved. */
export function migrateDailies(store: Store): void {
  const months = new Map<string, [id: string, entry: OldEntry][]>();
  const places: Record<string, Place> = {};
  for (const [id, entry] of Object.entries(store.main.entries)) {
    const [, series] = OLD_ID.exec(id) ?? [];
    if (series === undefined || !isOldEntry(entry)) continue;
    const { date, difficulty, board, onTheDay, touched } = entry.daily;
    const section = sectionOf(date, series);
    months.set(section, [...(months.get(section) ?? []), [id, entry]]);
    const place = placeId(series, '', board);
    if (onTheDay && touched > (places[place]?.touched ?? 0)) {
      places[place] = { date, difficulty, chosenOn: date, touched };
    }
  }
  if (!months.size) return;

  const moved = [...months].flatMap(([name, olds]) => {
    const section = store.section(name);
    const { entries } = section;
    const changes = olds
      .filter(([, old]) => isAhead(old, entries[entryOf(old.daily)]))
      .map(([, { daily, ...progress }]) => {
        const isLate = (progress.solved && !daily.onTheDay) || undefined;
        return [entryOf(daily), packed({ ...progress, isLate }, true)];
      });
    return section.write(Object.fromEntries(changes)) ? olds.map(([id]) => [id, undefined]) : [];
  });
  store.main.write({ ...places, ...Object.fromEntries(moved) });
}
