import { type Cell, cellsIn, groupsOf, lowestBit } from '../../engine/cells.js';
import { cellsOf } from '../../engine/move.js';
import { PIECES, piecesIn, sizeOf } from '../../engine/pieces.js';
import { isEmpty, type Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { type Group, joinedGroupsOf, type Plan, pruned, taking, unprunedPlanFor } from '../plan.js';
import { besides, colorOf, covering, originIn, placementIn, shapeIn, type Spot } from '../spots.js';

/**
 * A puzzle part of the way through. It holds only what the board and the hands show, so a reason
 * that is drawn from it needs no earlier one.
 */
export interface Stage {
  /** Its spots are those that fit and are not out of reach. */
  readonly plan: Plan;
  /** Where the pieces in hand fit, whether or not anything leads there. */
  readonly fits: readonly Spot[];
  /** The empty squares, if the hands have exactly as many. Otherwise none has to be covered. */
  readonly toCover: readonly Cell[];
}

const sizesInHand = ({ parts }: Plan): number[] =>
  parts.flatMap(({ hand }) => piecesIn(hand).map(sizeOf));

/** `puzzle` lists all four hands. */
export function stageOf(puzzle: Position, rules?: Rules): Stage {
  const plan = unprunedPlanFor(puzzle, rules);
  const empty = cellsIn(puzzle.width, puzzle.height).filter((cell) => isEmpty(puzzle, cell));
  const squaresInHand = sizesInHand(plan).reduce((sum, size) => sum + size, 0);
  return {
    plan: pruned(plan),
    fits: plan.spots,
    toCover: empty.length === squaresInHand ? empty : [],
  };
}

export function stageAfter({ plan, fits, toCover }: Stage, spot: Spot): Stage {
  const covered = cellsOf(placementIn(spot));
  return {
    plan: taking(plan, spot),
    fits: besides(fits, spot),
    toCover: toCover.filter((cell) => !covered.includes(cell)),
  };
}

/** Nobody counts a larger region, and its size would not fit the bits of `totals`. */
const MAX_COUNTED = 30;

/** The smallest region that must be covered, and to whose size no choice of the pieces in hand adds up. */
export function miscountedRegion({ plan, toCover }: Stage): Cell[] | undefined {
  if (!toCover.length) return undefined;
  const totals = sizesInHand(plan).reduce((bits, size) => bits | (bits << size), 1);
  let smallest: Cell[] | undefined;
  for (const region of groupsOf(toCover)) {
    const size = region.length;
    if (size <= (smallest?.length ?? MAX_COUNTED) && !((totals >> size) & 1)) smallest = region;
  }
  return smallest;
}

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
