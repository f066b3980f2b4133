/**
 * A tab reads `localStorage` from a copy that hears of other tabs' writes some milliseconds late.
 * So when two tabs write one item at nearly the same time, the second puts back the old value of
 * the first one's entry. The first tab sees that happen, and writes its entry again.
 */

/** A tab's copy is never this far behind, so an older value that comes back later is meant. */
const RACE_MS = 5000;

interface Write {
  readonly key: string;
  /** The item's entries before the write. */
  readonly before: Readonly<Record<string, unknown>>;
  readonly changes: Map<string, unknown>;
  readonly time: number;
}

/** Oldest first. */
let writes: Write[] = [];

const isRecent = ({ time }: Write): boolean => performance.now() - time < RACE_MS;

const areEqual = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export function noteWrite(write: Omit<Write, 'time'>): void {
  writes = [...writes.filter(isRecent), { ...write, time: performance.now() }];
}

export function restoreLostWrites({ key, oldValue, newValue }: StorageEvent): void {
  const own = writes.filter((write) => write.key === key && isRecent(write));
  if (!key || !own.length) return;
  try {
    const item = JSON.parse(localStorage.getItem(key) ?? '');
    const [was, is] = [oldValue, newValue].map((text) => JSON.parse(text ?? '{}').entries ?? {});
    const changed = Object.keys({ ...was, ...is }).filter((id) => !areEqual(was[id], is[id]));
    // If only one entry changed, the other tab meant to change it, as Undo does.
    if (changed.length === 1) for (const { changes } of own) changes.delete(changed[0]);

    const latest = new Map(own.flatMap(({ changes }) => [...changes]));
    const lost = own.flatMap(({ changes, before }) =>
      [...changes.keys()].filter((id) => areEqual(item.entries[id], before[id])),
    );
    for (const id of lost) item.entries[id] = latest.get(id);
    if (lost.length) localStorage.setItem(key, JSON.stringify(item));
  } catch {
    // The item was removed or cannot be read, or storage is full. The next write will say so.
  }
}
