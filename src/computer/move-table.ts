import type { Cell } from '../engine/cells.js';
import type { Game } from '../engine/game.js';
import { legalPlacements } from '../engine/legal.js';
import { cellsOf, originOf, type Placement, shapeAt } from '../engine/move.js';
import { neighborsOf } from '../engine/pieces.js';
import { futurePlacements } from './reach.js';
import type { Steps } from './budget.js';

/** Some of a table's moves, one bit each. */
export type MoveSet = Int32Array;

/** A move that may yet be played, and what it does to the others. */
export interface TableMove {
  readonly color: number;
  readonly placement: Placement;
  /** The moves that it makes impossible, itself among them. */
  readonly excludes: MoveSet;
  /** The moves to which it gives a corner. */
  readonly opens: MoveSet;
}

/** Every move that is left in a game. With these an ending is searched without a board. */
export interface MoveTable {
  /** Indexed by their bits in a `MoveSet`. Each colour starts a new word, which leaves gaps. */
  readonly moves: readonly TableMove[];
  /** The word of a `MoveSet` at which each colour starts. One more entry gives the set's length. */
  readonly words: readonly number[];
  /** The moves that are legal at the start. */
  readonly legal: MoveSet;
}

/** Gives undefined if more than `most` moves are left. */
export function* listingMoves(game: Game, most: number): Steps<MoveTable | undefined> {
  const lists: Placement[][] = [];
  const words = [0];
  for (const color of game.colors) {
    const list = futurePlacements(game, color, game.position.hand(color).length, most + 1);
    if ((most -= list.length) < 0) return undefined;
    words.push(words[lists.length] + Math.ceil(list.length / 32));
    lists.push(list);
    yield;
  }

  const newSet = (): MoveSet => new Int32Array(words[lists.length]);
  const legal = newSet();
  const covering = new Map<Cell, MoveSet>();
  const byPiece = new Map<number, MoveSet>();
  const add = (sets: Map<number, MoveSet>, key: number, index: number) => {
    const set = sets.get(key) ?? newSet();
    set[index >> 5] |= 1 << index;
    sets.set(key, set);
  };
  lists.forEach((list, color) => {
    const legalNow = new Set(legalPlacements(game.position, game.colors[color], game.rules));
    list.forEach((placement, at) => {
      const index = 32 * words[color] + at;
      if (legalNow.has(placement)) legal[index >> 5] |= 1 << index;
      add(byPiece, shapeAt(placement).bit, index);
      for (const cell of cellsOf(placement)) add(covering, cell, index);
    });
  });

  const moves: TableMove[] = [];
  for (const [color, list] of lists.entries()) {
    const [first, end] = words.slice(color);
    for (const [at, placement] of list.entries()) {
      const { id, bit, cells } = shapeAt(placement);
      const { sides, corners } = neighborsOf(id);
      const around = (step: Cell) => covering.get(originOf(placement) + step);
      const [excludes, opens] = [newSet(), newSet()];
      for (const step of cells) unite(excludes, around(step), 0, excludes.length);
      for (const step of sides) unite(excludes, around(step), first, end);
      unite(excludes, byPiece.get(bit), first, end);
      for (const step of corners) unite(opens, around(step), first, end);
      for (let word = first; word < end; word++) opens[word] &= ~excludes[word];
      moves[32 * first + at] = { color, placement, excludes, opens };
      if (at % 16 === 0) yield;
    }
  }
  return { moves, words, legal };
}

function unite(set: MoveSet, other: MoveSet | undefined, first: number, end: number): void {
  for (let word = first; other && word < end; word++) set[word] |= other[word];
}
