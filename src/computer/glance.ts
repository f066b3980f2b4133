import type { Placement } from '../engine/move.js';
import type { Random } from '../engine/random.js';
import { CORNER, found, RECENT, type Simulation, USABLE } from './simulation.js';
import { WEIGHTS } from './weights.js';

/** The colours other than the mover's, as bits: those on its side and those against it. */
export function sidesOf({ owners }: Simulation, color: number, player: number): [number, number] {
  const sides: [number, number] = [0, 0];
  owners.forEach((owner, other) => {
    if (other !== color) sides[owner === player ? 0 : 1] |= 1 << other;
  });
  return sides;
}

const countOf = (colors: number) =>
  (colors & 1) + ((colors >> 1) & 1) + ((colors >> 2) & 1) + ((colors >> 3) & 1);

export const GLANCE_TRAITS = 7;

/** What its flags say of a square that the mover can use. */
export const traitsOf = (flags: number, color: number, friends: number, rivals: number) => [
  1,
  countOf((flags / CORNER) & (1 << color)),
  countOf((flags / CORNER) & rivals),
  flags & RECENT ? countOf((flags / CORNER) & rivals) : 0,
  countOf(flags & rivals) / countOf(rivals),
  countOf((flags / CORNER) & friends),
  countOf(flags & friends),
];

/** A quick opinion of moves, from the piece and the flags of the squares it covers and opens. */
export class Glance {
  readonly #simulation: Simulation;
  /** For each colour and player, the worth of covering a square and of opening it, by its flags. */
  readonly #tables: Float32Array[] = [];
  readonly #pieces = Float32Array.from(WEIGHTS.pieces, (weight) => weight / 100);
  readonly #noise: Float32Array;

  constructor(
    simulation: Simulation,
    readonly random: Random,
  ) {
    this.#simulation = simulation;
    this.#noise = new Float32Array(1024).map(() => (random(1000) / 1000) * TUNE.noise);
  }

  /** The table for whoever is to move. */
  table(): Float32Array {
    const { color, player } = this.#simulation;
    return (this.#tables[color * 4 + player] ??= this.#tableFor(color, player));
  }

  #tableFor(color: number, player: number): Float32Array {
    const [friends, rivals] = sidesOf(this.#simulation, color, player);
    const table = new Float32Array(1024);
    for (let flags = 0; flags < 512; flags++) {
      if (!(flags & (USABLE << color))) continue;
      traitsOf(flags, color, friends, rivals).forEach((amount, trait) => {
        table[flags] += (amount * WEIGHTS.glance[trait]) / 100;
        table[512 + flags] += (amount * WEIGHTS.glance[GLANCE_TRAITS + trait]) / 100;
      });
    }
    return table;
  }

  worth(table: Float32Array, placement: Placement): number {
    const { squares, outlines } = this.#simulation;
    const { piece, covered, corners } = outlines[placement >> 10];
    const origin = placement & 1023;
    let worth = this.#pieces[piece];
    for (let at = 0; at < covered.length; at++) worth += table[squares[origin + covered[at]]];
    for (let at = 0; at < corners.length; at++) worth += table[512 + squares[origin + corners[at]]];
    return worth;
  }

  /** The best, give or take, of about `looks` moves spread over the `count` that were just listed. */
  pick(count: number, looks: number): Placement {
    const table = this.table();
    const stride = Math.ceil(count / looks);
    const luck = this.random(1 << 30);
    let best = 0;
    let bestWorth = -Infinity;
    for (let index = luck % stride; index < count; index += stride) {
      const worth = this.worth(table, found[index]) + this.#noise[((luck >> 20) + index) & 1023];
      if (worth > bestWorth) {
        best = found[index];
        bestWorth = worth;
      }
    }
    return best;
  }
}

export const TUNE = {
  noise: 2,
  looks: 16,
  explore: 0.7,
  rave: 300,
  expand: 6,
  soft: 6,
  width: 48,
  decay: 0.1,
  init: 8,
  sharp: 1,
};
