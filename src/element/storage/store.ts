import type { Host } from '../shell/host.js';
import { carryOverReload } from '../shell/reload.js';
import { Item, type Problem } from './item.js';

/** Where daily puzzles and packs are kept when their boards have no `storage-key`. */
export const DAILY_KEY = 'blokus-board:daily';
export const PACK_KEY = 'blokus-board:packs';

/** Each month of a series has a section of its own, so that a move costs the same in any year. */
export const sectionOf = (date: string, series: string): string => `${date.slice(0, 7)} ${series}`;

/** Tells the boards of this page what `storage` events tell those of other tabs. */
export const pageWrites = new EventTarget();

/** A section is named by a month and more. Other keys that begin alike are somebody else's. */
const SECTION_NAME = /^\d{4}-\d\d /;

/** All that is kept under one `storage-key`: a main item, and any number of sections beside it. */
export class Store {
  /** Format 1, with an entry for each game, puzzle and lesson. */
  readonly main: Item;
  readonly #sections = new Map<string, Item>();

  /** With an empty key, it remembers for as long as it lives. */
  constructor(readonly key: string) {
    this.main = new Item(key, 1, () => this.#announce());
  }

  get problem(): Problem | undefined {
    return this.#opened.find((item) => item.problem)?.problem;
  }

  /** The names of the sections, whether they are stored or only remembered. */
  get sectionNames(): string[] {
    const stored = this.#storedKeys.flatMap((key) => this.#sectionNameIn(key) ?? []);
    return [...new Set([...stored, ...this.#sections.keys()])];
  }

  get items(): Item[] {
    return [this.main, ...this.sectionNames.map((name) => this.section(name))];
  }

  /** The text of each stored item, by its key. */
  get contents(): Record<string, string | null> {
    const keys = this.#storedKeys.filter((key) => key === this.key || this.#sectionNameIn(key));
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)]));
  }

  /** Format 2: an item of its own, for entries that would make the main one grow for ever. */
  section(name: string): Item {
    const key = this.key && `${this.key}/${name}`;
    const item = this.#sections.get(name) ?? new Item(key, 2, () => this.#announce());
    this.#sections.set(name, item);
    return item;
  }

  /** Moves what cannot be read to a key of its own. Returns false if there is no room for that. */
  setAside(): boolean {
    const stuck = this.#opened.filter((item) => item.problem);
    if (!stuck.every(copyAside)) return false;
    for (const item of stuck) item.clear();
    return true;
  }

  /** Makes room by removing this board's own progress, and nothing of other boards with its key. */
  clear(): void {
    const used = this.#opened.filter((item) => item.ownIds.size || item.problem);
    for (const item of used) item.clear(item.ownIds);
    // The first item may have found no room until the last one was cleared.
    for (const item of used) item.write({});
  }

  get #opened(): Item[] {
    return [this.main, ...this.#sections.values()];
  }

  get #storedKeys(): string[] {
    try {
      // `Object.keys` would leave out an item that is named like a method, such as `key`.
      const length = this.key ? localStorage.length : 0;
      return Array.from({ length }, (_, index) => localStorage.key(index) ?? '');
    } catch {
      return [];
    }
  }

  #sectionNameIn(key: string): string | undefined {
    const name = key.slice(this.key.length + 1);
    return key.startsWith(`${this.key}/`) && SECTION_NAME.test(name) ? name : undefined;
  }

  /** Later, so that no other board fires events in the middle of this one's move. */
  #announce(): void {
    queueMicrotask(() => pageWrites.dispatchEvent(new Event('write')));
  }
}

/** The store under a board's `storage-key`, or else one in memory. */
export function storeOf(host: Host): Store {
  const store = new Store(host.settings.storageKey);
  if (!store.key) store.main.write(carryOverReload(host, () => store.main.entries));
  return store;
}

function copyAside({ key }: Item): boolean {
  try {
    localStorage.setItem(`set aside ${Date.now()} ${key}`, localStorage.getItem(key) ?? '');
    return true;
  } catch {
    return false;
  }
}

/** One entry of an item. */
export class Slot<Entry> {
  readonly #ids: readonly string[];

  /**
   * An entry may have several names. It is written under all and read under the first that has it,
   * so it is still found when a writer's edit has changed one of them.
   */
  constructor(
    private readonly item: Item,
    ...ids: [string, ...string[]]
  ) {
    this.#ids = ids;
    for (const id of ids) item.ownIds.add(id);
  }

  /** `open` makes sense of the entry, or throws. Undefined if there is none that makes sense. */
  read<Result>(open: (entry: Entry) => Result): Result | undefined {
    const { entries } = this.item;
    const id = this.#ids.find((each) => entries[each] !== undefined);
    if (id === undefined) return undefined;
    try {
      return open(entries[id] as Entry);
    } catch {
      this.item.distrust(id);
      return undefined;
    }
  }

  /** `undefined` removes the entry. Storage is not touched if it holds the same already. */
  write(entry: Entry | undefined): void {
    const { entries } = this.item;
    const outdated = this.#ids.filter(
      (id) => JSON.stringify(entry) !== JSON.stringify(entries[id]),
    );
    if (outdated.length) this.item.write(Object.fromEntries(outdated.map((id) => [id, entry])));
  }
}
