import { layerOf } from '../engine/board.js';
import { lowestBit } from '../engine/cells.js';
import type { FeatureList } from './network.js';
import { lazily } from './lazily.js';
import { bitCount, CORNERS, SIDES, type Zone } from './zones.js';

const MIDDLE = 0b000_010_000;

/** Counts squares by the kind of pattern that the eight around them make. */
class PatternCounter {
  readonly #kinds: Uint8Array;
  readonly #counts: Int32Array;

  /** Patterns, as `patternAt` gives them, are of one kind if `nameOf` gives them the same number. */
  constructor(nameOf: (pattern: number) => number) {
    const names = Array.from({ length: 512 }, (_, pattern) => nameOf(pattern & ~MIDDLE));
    const kinds = [...new Set(names)];
    this.#kinds = Uint8Array.from(names, (name) => kinds.indexOf(name));
    this.#counts = new Int32Array(kinds.length);
  }

  /** Adds a feature for each kind, for a colour's `squares` and the patterns of its `zone`. */
  addTo(list: FeatureList, color: number, height: number, squares: Zone, zone = squares): void {
    const kinds = this.#kinds;
    const counts = this.#counts;
    for (let at = layerOf(color), end = at + height; at < end; at++) {
      const below = zone[at - 1] << 1;
      const level = zone[at] << 1;
      const above = zone[at + 1] << 1;
      for (let left = squares[at]; left; left &= left - 1) {
        const x = lowestBit(left);
        counts[kinds[((below >> x) & 7) | (((level >> x) & 7) << 3) | (((above >> x) & 7) << 6)]]++;
      }
    }
    for (let kind = 0; kind < counts.length; kind++) {
      list.add(Math.sqrt(counts[kind]) / 3);
      counts[kind] = 0;
    }
  }
}

/** Gives a pattern whose squares are taken from these places of another. */
const rearranged = (pattern: number, places: number[]): number =>
  places.reduce((bits, from, to) => bits | (((pattern >> from) & 1) << to), 0);

const TURN = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const FLIP = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/** 51 kinds: patterns are alike only if one can be turned or flipped into the other. */
export const byShape = lazily(
  () =>
    new PatternCounter((pattern) => {
      const all = [pattern, rearranged(pattern, FLIP)];
      while (all.length < 8) all.push(rearranged(all[all.length - 2], TURN));
      return Math.min(...all);
    }),
);

/** 15 kinds: by the number of sides, and by whether none, some or most of the corners are there. */
export const byNumber = lazily(
  () =>
    new PatternCounter(
      (pattern) => 3 * bitCount(pattern & SIDES) + Math.ceil(bitCount(pattern & CORNERS) / 2),
    ),
);
