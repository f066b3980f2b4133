/** Export and Import as the reader meets them. */
import { sentences } from '../../../draw/phrases.js';
import { inSlices } from '../../../engine/slices.js';
import { daysBetween, today } from '../../../puzzle/dates.js';
import type { Host } from '../../shell/host.js';
import { downloadProgress } from '../../storage/alert.js';
import { Slot } from '../../storage/store.js';
import { exported, MAX_MEGABYTES, merge, readingProgress } from '../../storage/transfer.js';
import { type Action, action } from '../../ui/controls.js';
import { RESULT_STRINGS } from './strings.js';
import type { ReaderRecord } from './totals.js';

/** Safari clears the storage of a site that is not visited for a week, and a streak goes with it. */
const STREAK_WORTH_KEEPING = 3;
const DAYS_BETWEEN_REMINDERS = 30;

const lastExport = ({ store }: ReaderRecord) => new Slot<{ date: string }>(store.main, 'exported');

export function isExportDue(record: ReaderRecord, streak: number): boolean {
  const age = lastExport(record).read(({ date }) => daysBetween(date, today())) ?? Infinity;
  return streak >= STREAK_WORTH_KEEPING && age >= DAYS_BETWEEN_REMINDERS;
}

export const exportAction = (host: Host, record: ReaderRecord): Action =>
  action(host.wordsFor(RESULT_STRINGS), 'exportProgress', () => {
    downloadProgress(host, exported(record.store));
    lastExport(record).write({ date: today() });
  });

export interface ImportReport {
  /** How many entries were added or brought up to date. Undefined if the file was refused. */
  readonly count?: number;
  /** Whether all that was taken has been stored. */
  readonly isKept?: boolean;
  readonly text: string;
}

export async function importFile(
  host: Host,
  { store, defaultKey }: ReaderRecord,
  file: Blob,
): Promise<ImportReport> {
  const words = host.wordsFor(RESULT_STRINGS);
  if (file.size > MAX_MEGABYTES * 1e6)
    return { text: words('importTooLarge', { count: MAX_MEGABYTES }) };
  const progress = await inSlices(readingProgress(await file.text()));
  if (typeof progress === 'string') return { text: words(progress) };
  const { count, hasFuture, isKept } = merge(store, defaultKey, progress);
  const text = sentences(
    words(count ? 'imported' : 'nothingNew', { count }),
    progress.isPartial && words('partlyUnreadable'),
    hasFuture && words('importFuture'),
    !isKept && words('importNotKept'),
  );
  return { count, isKept, text };
}
