/**
 * A tab reads `localStorage` from a copy that hears of other tabs' writes some milliseconds late.
 * So when two tabs write one item at nearly the same time, the second puts back the old value of
 * the first one's entry. The first tab sees that happen, and writes its entry again.
 */

/** A tab's copy is never this far behind, so an older value that comes back later is meant. */
const RACE_MS = 5000;

interface Write {
  readonly key: string;
  readonly id: string;
  readonly before: unknown;
  readonly after: unknown;
  readonly time: number;
}

/** Oldest first. */
let writes: Write[] = [];

const isRecent = ({ time }: Write): boolean => performance.now() - time < RACE_MS;

const areEqual = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export function noteWrite(key: string, id: string, before: unknown, after: unknown): void {
  writes = [...writes.filter(isRecent), { key, id, before, after, time: performance.now() }];
}

export function restoreLostWrites({ key, oldValue, newValue }: StorageEvent): void {
  const own = writes.filter((write) => write.key === key && isRecent(write));
  if (!key || !own.length) return;
  try {
    const item = JSON.parse(localStorage.getItem(key) ?? '');
    const [was, is] = [oldValue, newValue].map((text) => JSON.parse(text ?? '{}').entries ?? {});
    const changed = Object.keys({ ...was, ...is }).filter((id) => !areEqual(was[id], is[id]));
    // If only one entry changed, the other tab meant to change it, as Undo does.
    if (changed.length === 1)
      writes = writes.filter((write) => !(write.key === key && write.id === changed[0]));
    const lost = own.filter(
      (write) => writes.includes(write) && areEqual(item.entries[write.id], write.before),
    );
    for (const { id, after } of own)
      if (lost.some((write) => write.id === id)) item.entries[id] = after;
    if (lost.length) localStorage.setItem(key, JSON.stringify(item));
  } catch {
    // The item was removed or cannot be read, or storage is full. The next write will say so.
  }
}
