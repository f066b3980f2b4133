import { noteWrite } from './lost-writes.js';

export type Entries = Readonly<Record<string, unknown>>;

/** Why progress cannot be kept. */
export type Problem = 'blocked' | 'full' | 'unreadable';

/**
 * One `localStorage` item: a JSON object with a version and named entries. Every write reads first
 * and changes only its own entries, so that tabs lose nothing. What cannot be read is never
 * overwritten, and what cannot be written is kept for as long as the page is open.
 */
export class Item {
  problem?: Problem;
  /** Undefined until the first read. */
  #text?: string | null;
  /** Undefined while storage is blocked, or holds something else under the key. */
  #stored?: Entries;
  /** An entry that is undefined here is to be removed. */
  #unsaved: Entries = {};
  readonly #spoiltIds = new Set<string>();
  /** The entries that this board uses. The others may be those of other boards with the same key. */
  readonly ownIds = new Set<string>();

  /** With an empty key it is only ever kept in memory. */
  constructor(
    readonly key: string,
    readonly version: number,
    private readonly written: () => void,
  ) {}

  /** It stays the same object for as long as all is saved and storage holds the same. */
  get entries(): Entries {
    const stored = this.#read() ?? {};
    if (!this.#spoiltIds.size && !Object.keys(this.#unsaved).length) return stored;
    const sound = Object.entries(stored).filter(([id]) => !this.#spoiltIds.has(id));
    return { ...Object.fromEntries(sound), ...this.#unsaved };
  }

  /** Returns whether the changes reached storage. An entry that is `undefined` is removed. */
  write(changes: Entries): boolean {
    this.#unsaved = { ...this.#unsaved, ...changes };
    if (!this.key) return true;
    this.problem = this.#save();
    this.written();
    return !this.problem;
  }

  /** Notes that an entry makes no sense, so that it is neither used nor overwritten. */
  distrust(id: string): void {
    if (!(id in this.#unsaved)) this.#spoiltIds.add(id);
  }

  /** Removes what cannot be read, and the entries with these names, but not what is still unsaved. */
  clear(ids: Iterable<string> = []): void {
    if (!this.#read()) localStorage.removeItem(this.key);
    const removals = [...this.#spoiltIds, ...ids].map((id) => [id, undefined]);
    this.#spoiltIds.clear();
    this.write({ ...Object.fromEntries(removals), ...this.#unsaved });
  }

  #read(): Entries | undefined {
    if (!this.key) return undefined;
    try {
      const text = localStorage.getItem(this.key);
      if (text !== this.#text) [this.#text, this.#stored] = [text, this.#parse(text)];
    } catch {
      this.#text = this.#stored = undefined;
    }
    return this.#stored;
  }

  #parse(text: string | null): Entries | undefined {
    try {
      if (text === null) return {};
      const { blokusBoard, entries } = JSON.parse(text);
      return blokusBoard === this.version && entries.constructor === Object ? entries : undefined;
    } catch {
      return undefined;
    }
  }

  #save(): Problem | undefined {
    const stored = this.#read();
    if (!stored) return this.#text === undefined ? 'blocked' : 'unreadable';
    const changes = Object.entries(this.#unsaved);
    if (!changes.length) return undefined;
    const isHeldBack = ([id]: [string, unknown]) => this.#spoiltIds.has(id);
    const saved = changes.filter((each) => !isHeldBack(each));
    const entries = { ...stored, ...Object.fromEntries(saved) };
    try {
      if (Object.values(entries).every((entry) => entry === undefined))
        localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify({ blokusBoard: this.version, entries }));
    } catch {
      return 'full';
    }
    noteWrite({ key: this.key, before: stored, changes: new Map(saved) });
    this.#unsaved = Object.fromEntries(changes.filter(isHeldBack));
    return changes.some(isHeldBack) ? 'unreadable' : undefined;
  }
}
