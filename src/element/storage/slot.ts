import type { Item } from './item.js';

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
