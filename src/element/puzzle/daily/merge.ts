import type { Entries, Item } from '../../storage/item.js';
import type { Progress } from '../solving/progress.js';
import { unpacked } from './log.js';

const rankOf = ({ solved, gaveUp, isLate }: Progress): number =>
  solved ? (isLate ? 2 : 3) : gaveUp ? 1 : 0;

/** A better result outranks a worse one, and any result an attempt. Of two attempts, the longer. */
function isAhead(offered: unknown, kept: unknown): boolean {
  if (kept === undefined) return true;
  try {
    const [one, other] = [unpacked(offered), unpacked(kept)];
    const lead = rankOf(one) - rankOf(other);
    return lead > 0 || (!rankOf(other) && one.seconds > other.seconds);
  } catch {
    return false;
  }
}

/** Those of the `offered` entries that would add to an item. */
export function additionsTo(item: Item, offered: Entries): Entries {
  const kept = item.entries;
  return Object.fromEntries(
    Object.entries(offered).filter(([id, entry]) => isAhead(entry, kept[id])),
  );
}
