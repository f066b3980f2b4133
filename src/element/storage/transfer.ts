/** Export and Import: stored progress as the text of a file. */
import { unlessThrown } from '../../engine/errors.js';
import type { Work } from '../../engine/slices.js';
import { readDate, today } from '../../puzzle/dates.js';
import type { Entries, Item } from './item.js';
import { additionsTo, convertDailies } from './migrate.js';
import { readProgress } from './progress.js';
import { DAILY_KEY, PACK_KEY, Store } from './store.js';

/** Twice what a browser stores for a site, because a backup escapes every quotation mark. */
export const MAX_MEGABYTES = 10;

/** Why a file was refused. It is the key of the sentence that says so. */
export type ImportFault = 'importForeign' | 'importDamaged' | 'importNewer';

/** One item of a file. */
interface FileItem {
  /** The `storage-key` that it was kept under. */
  readonly key: string;
  /** Undefined for the main item. */
  readonly section?: string;
  readonly entries: Entries;
}

export interface ProgressFile {
  readonly items: readonly FileItem[];
  /** Whether some of a backup could not be read. */
  readonly isPartial: boolean;
}

const DEFAULT_KEYS = [DAILY_KEY, PACK_KEY];
const ITEM_KEY = /^(.*?)(?:\/(\d{4}-\d\d .*))?$/s;
const DAY_ID = /^\d\d (easy|medium|hard)( (branch|pair|fill))?$/;

/**
 * Every item by its key, with what is only remembered because storage is blocked or full. A board
 * with no `storage-key` exports the daily puzzles and the packs together.
 */
export function exported(own: Store): string {
  const otherKeys = DEFAULT_KEYS.includes(own.key)
    ? DEFAULT_KEYS.filter((key) => key !== own.key)
    : [];
  const items = [own, ...otherKeys.map((key) => new Store(key))]
    .flatMap((store) => store.items)
    .filter((item) => item === own.main || Object.keys(item.entries).length)
    .map(({ key, version, entries }) => [key, { blokusBoard: version, entries }]);
  return JSON.stringify(Object.fromEntries(items));
}

const isObject = (value: unknown): value is Entries =>
  typeof value === 'object' && value?.constructor === Object;

const filtered = (entries: Entries, isKept: (id: string, entry: unknown) => unknown): Entries =>
  Object.fromEntries(Object.entries(entries).filter(([id, entry]) => isKept(id, entry)));

const sizeOf = (entries: Entries): number => Object.keys(entries).length;

const dateOf = (section: string, id: string): string => `${section.slice(0, 7)}-${id.slice(0, 2)}`;

/** Throws, or gives false, for a puzzle's entry that makes no sense or is of a day such as 31 February. */
const isSound = (id: string, entry: unknown, section?: string) =>
  section
    ? DAY_ID.test(id) && readDate(dateOf(section, id)) && readProgress(entry)
    : !id.startsWith('puzzle ') || readProgress(entry);

/** The sound part of one item of a file, and what was wrong with the rest. */
function readItem(itemKey: string, item: unknown): { items: FileItem[]; fault?: ImportFault } {
  if (!isObject(item) || typeof item.blokusBoard !== 'number')
    return { items: [], fault: 'importForeign' };
  if (item.blokusBoard > 2) return { items: [], fault: 'importNewer' };
  const { entries } = item;
  const [, key, section] = ITEM_KEY.exec(itemKey) as string[];
  if (!isObject(entries) || item.blokusBoard !== (section ? 2 : 1))
    return { items: [], fault: 'importDamaged' };

  const oldMonths = section ? [] : [...convertDailies(entries).months];
  const all = [
    { key, section, entries: filtered(entries, (id) => !id.startsWith('daily ')) },
    ...oldMonths.map(([name, month]) => ({ key, section: name, entries: month.entries })),
  ];
  const items = all.map((each) => ({
    ...each,
    entries: filtered(each.entries, (id, entry) =>
      unlessThrown(() => isSound(id, entry, each.section)),
    ),
  }));
  const isWhole = items.every((each, index) => sizeOf(each.entries) === sizeOf(all[index].entries));
  return { items, fault: isWhole ? undefined : 'importDamaged' };
}

/**
 * Reads an export, or the backup of a fresh start, whose items are still text. That one may well
 * hold what could not be read, so it is taken in part. An export is taken whole or not at all.
 */
export function* readingProgress(text: string): Work<ProgressFile | ImportFault> {
  const file: unknown = unlessThrown(() => JSON.parse(text.trim()));
  if (!isObject(file)) return 'importForeign';
  const items: FileItem[] = [];
  let firstFault: ImportFault | undefined;
  for (const [key, item] of Object.entries(file)) {
    yield;
    const isBackup = typeof item === 'string';
    const { items: sound, fault } = readItem(
      key,
      isBackup ? unlessThrown(() => JSON.parse(item)) : item,
    );
    if (fault && !isBackup)
      return items.length && fault === 'importForeign' ? 'importDamaged' : fault;
    firstFault ??= fault;
    items.push(...sound);
  }
  return items.length ? { items, isPartial: !!firstFault } : (firstFault ?? 'importForeign');
}

/**
 * Adds a file's progress to a board's store. `ownDefault` is the key that this kind of board has by
 * default. What came from the other kind's default key goes back there, where such boards look for it.
 */
export function merge(own: Store, ownDefault: string, { items }: ProgressFile) {
  const report = { count: 0, hasFuture: false, isKept: true };
  const add = (item: Item, entries: Entries) => {
    const additions = additionsTo(item, entries);
    report.count += sizeOf(additions);
    if (sizeOf(additions) && !item.write(additions)) report.isKept = false;
  };
  for (const { key, section, entries } of items) {
    const store = DEFAULT_KEYS.includes(key) && key !== ownDefault ? new Store(key) : own;
    if (section) {
      const past = filtered(entries, (id) => dateOf(section, id) <= today());
      report.hasFuture ||= sizeOf(past) < sizeOf(entries);
      add(store.section(section), past);
    } else {
      // Where another device left off, and when it exported, is no progress.
      add(
        store.main,
        filtered(entries, (id) => !/^(place |pack |exported)/.test(id)),
      );
    }
  }
  return report;
}
