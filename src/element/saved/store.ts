const VERSION = 1;

interface Saved {
  readonly blokusBoard: typeof VERSION;
  readonly entries: Record<string, unknown>;
}

/**
 * Progress in `localStorage`: one JSON object under a key, with an entry for each start. Every write
 * reads first and changes one entry, so that tabs and boards sharing a key lose nothing.
 */
export class Store {
  readonly #key: string;

  /** An empty key stores nothing. */
  constructor(key: string) {
    this.#key = key;
  }

  /** Undefined if storage is blocked, or holds something else under the key. */
  get entries(): Record<string, unknown> | undefined {
    if (!this.#key) return undefined;
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null) return {};
      const { blokusBoard, entries } = JSON.parse(text) as Saved;
      return blokusBoard === VERSION && entries.constructor === Object ? entries : undefined;
    } catch {
      return undefined;
    }
  }

  set(id: string, entry: unknown): void {
    const { entries } = this;
    if (!entries) return;
    const saved: Saved = { blokusBoard: VERSION, entries: { ...entries, [id]: entry } };
    try {
      localStorage.setItem(this.#key, JSON.stringify(saved));
    } catch {
      // Storage is full. The game goes on, and the next move tries again.
    }
  }
}

/** One entry of a store. What it cannot read, it never overwrites. */
export class Slot<Entry> {
  #unreadable = false;

  constructor(
    readonly store: Store,
    readonly id: string,
  ) {}

  /** `open` makes sense of the entry, or throws. */
  read<Result>(open: (entry: Entry) => Result): Result | undefined {
    const entry = this.store.entries?.[this.id];
    try {
      return entry === undefined ? undefined : open(entry as Entry);
    } catch {
      this.#unreadable = true;
      return undefined;
    }
  }

  update(change: (entry?: Entry) => Entry): void {
    if (!this.#unreadable) this.store.set(this.id, change(this.read((entry) => entry)));
  }
}
