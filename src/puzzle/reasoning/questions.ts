import { type Cell, lowestBit } from '../../engine/cells.js';
import { PIECES } from '../../engine/pieces.js';
import { type Group, joinedGroupsOf } from '../plan.js';
import { colorOf, covering, originIn, shapeIn, type Spot } from '../spots.js';
import type { Stage } from './stage.js';

/** Something to which every solution has an answer. Colours and pieces are indexes. */
export type Question = { readonly answers: readonly Spot[] } & (
  | { readonly about: 'next'; readonly color: number }
  | { readonly about: 'piece'; readonly color: number; readonly piece: number }
  | { readonly about: 'square'; readonly cell: Cell }
  | { readonly about: 'way-in'; readonly color: number; readonly group: Group }
);

/**
 * What is played next? Where does each piece go? What covers each square that must be covered? What
 * joins each group to which nothing leads yet? The answers are taken from `spots`, and the order of
 * the questions does not depend on them.
 */
export function questionsAt({ plan, toCover }: Stage, spots: readonly Spot[]): Question[] {
  const byPiece: Spot[][] = [];
  const byCell: Spot[][] = [];
  for (const spot of spots) {
    const { bit, cells } = shapeIn(spot);
    (byPiece[colorOf(spot) * PIECES.length + lowestBit(bit)] ??= []).push(spot);
    if (!toCover.length) continue;
    for (const cell of cells) (byCell[originIn(spot) + cell] ??= []).push(spot);
  }

  const questions: Question[] = [];
  plan.parts.forEach(({ hand, connected, loose }, color) => {
    if (hand) questions.push({ about: 'next', color, answers: covering(spots, connected.corners) });
    for (let left = hand; left; left &= left - 1) {
      const piece = lowestBit(left);
      const answers = byPiece[color * PIECES.length + piece] ?? [];
      questions.push({ about: 'piece', color, piece, answers });
    }
    for (const group of joinedGroupsOf(loose)) {
      questions.push({ about: 'way-in', color, group, answers: covering(spots, group.corners) });
    }
  });
  for (const cell of toCover)
    questions.push({ about: 'square', cell, answers: byCell[cell] ?? [] });
  return questions;
}
