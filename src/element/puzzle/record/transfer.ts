import type { Work } from '../../../engine/slices.js';
import type { Entries, Item } from '../../storage/item.js';
import type { Store } from '../../storage/store.js';
import { DAILY_KEY, unpacked } from '../daily/log.js';
import { additionsTo } from '../daily/merge.js';
import { converted } from '../daily/migrate.js';

/** Twice what a browser stores for a site, because a backup escapes every quotation mark. */
export const MAX_MEGABYTES = 10;

/** Why a file was refused. It is the key of the sentence that says so. */
export type Fault = 'importForeign' | 'importDamaged' | 'importNewer';

/** What a file holds. */
export interface ProgressFile {
  /** Each with the name of its section, or with none for the main item. */
  readonly items: readonly { readonly section?: string; readonly entries: Entries }[];
  readonly isPartial: boolean;
}

const SECTION_KEY = /\/(\d{4}-\d\d .*)$/s;
const DAY_ID = /^\d\d (easy|medium|hard)( (branch|pair|fill))?$/;

/** Every item by its key, with what is only remembered because storage is blocked or full. */
export function exported(store: Store): string {
  const key = store.key || DAILY_KEY;
  const sections = store.sectionNames
    .map(
      (name) =>
        [`${key}/${name}`, { blokusBoard: 2, entries: store.section(name).entries }] as const,
    )
    .filter(([, { entries }]) => Object.keys(entries).length);
  const main = { blokusBoard: 1, entries: store.main.entries };
  return JSON.stringify({ [key]: main, ...Object.fromEntries(sections) });
}

const isObject = (value: unknown): value is Entries =>
  typeof value === 'object' && value?.constructor === Object;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isDay([id, entry]: [string, unknown]): boolean {
  try {
    return DAY_ID.test(id) && !!unpacked(entry);
  } catch {
    return false;
  }
}

/** The sound part of one item of a file, and what was wrong with the rest. */
function readItem(key: string, item: unknown): { items: ProgressFile['items']; fault?: Fault } {
  if (!isObject(item) || typeof item.blokusBoard !== 'number')
    return { items: [], fault: 'importForeign' };
  if (item.blokusBoard > 2) return { items: [], fault: 'importNewer' };
  const { entries } = item;
  const [, section] = SECTION_KEY.exec(key) ?? [];
  if (!isObject(entries) || item.blokusBoard !== (section ? 2 : 1))
    return { items: [], fault: 'importDamaged' };

  const all = Object.entries(entries);
  if (section) {
    const days = all.filter(isDay);
    const fault = days.length < all.length ? 'importDamaged' : undefined;
    return { items: [{ section, entries: Object.fromEntries(days) }], fault };
  }
  const months = [...converted(entries).months].map(([name, month]) => ({
    section: name,
    entries: month.entries,
  }));
  // Where another device left off is no progress.
  const others = all.filter(([id]) => !/^(daily|place) /.test(id));
  return { items: [...months, { entries: Object.fromEntries(others) }] };
}

/**
 * Reads an export, or the backup of a fresh start, whose items are still text. That one may well
 * hold what could not be read, so it is taken in part. An export is taken whole or not at all.
 */
export function* readingProgress(text: string): Work<ProgressFile | Fault> {
  const file = parsed(text);
  if (!isObject(file)) return 'importForeign';
  const items: ProgressFile['items'][number][] = [];
  let firstFault: Fault | undefined;
  for (const [key, item] of Object.entries(file)) {
    yield;
    const isBackup = typeof item === 'string';
    const { items: sound, fault } = readItem(key, isBackup ? parsed(item) : item);
    if (fault && !isBackup)
      return items.length && fault === 'importForeign' ? 'importDamaged' : fault;
    firstFault ??= fault;
    items.push(...sound);
  }
  return items.length ? { items, isPartial: !!firstFault } : (firstFault ?? 'importForeign');
}

/** Adds a file's progress to the store, and returns the number of entries that this changed. */
export function merge(store: Store, { items }: ProgressFile): number {
  const added = (item: Item, entries: Entries) => {
    const additions = additionsTo(item, entries);
    const { length } = Object.keys(additions);
    if (length) item.write(additions);
    return length;
  };
  return items.reduce(
    (count, { section, entries }) =>
      count + added(section ? store.section(section) : store.main, entries),
    0,
  );
}
