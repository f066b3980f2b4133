import type { Item } from './item.js';

/** One entry of an item. */
export class Slot<Entry> {
  constructor(
    private readonly item: Item,
    private readonly id: string,
  ) {}

  /** `open` makes sense of the entry, or throws. Undefined if there is none that makes sense. */
  read<Result>(open: (entry: Entry) => Result): Result | undefined {
    const entry = this.item.entries[this.id];
    try {
      return entry === undefined ? undefined : open(entry as Entry);
    } catch {
      this.item.distrust(this.id);
      return undefined;
    }
  }

  /** `undefined` removes the entry. Storage is not touched if it holds the same already. */
  write(entry: Entry | undefined): void {
    if (JSON.stringify(entry) === JSON.stringify(this.item.entries[this.id])) return;
    this.item.write({ [this.id]: entry });
  }
}
