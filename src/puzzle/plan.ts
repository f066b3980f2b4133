import { cellsIn, lowestBit } from '../engine/cells.js';
import { COLORS } from '../engine/colors.js';
import { openCorners } from '../engine/legal.js';
import type { Hand } from '../engine/pieces.js';
import { handBits, placedBits, type Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import {
  besides,
  type ColorCell,
  colorCellOf,
  colorOf,
  cornersOf,
  covering,
  reachable,
  shapeIn,
  type Spot,
  spotsOn,
} from './spots.js';

/** Pieces of one colour that hang together, with the corners by which another can join them. */
export interface Group {
  readonly pieces: readonly Spot[];
  readonly corners: readonly ColorCell[];
}

/** One colour's share of a plan. */
interface ColorPlan {
  readonly hand: Hand;
  /** Whether the colour is yet to open, so that the corners of `connected` are start squares. */
  readonly opening: boolean;
  /** What can be played so far, in a playable order. */
  readonly connected: Group;
  /** Pieces that have been given a spot to which nothing leads yet. */
  readonly loose: readonly Spot[];
}

/**
 * A solution in the making. As in a person's head, a piece may be given its spot before the pieces
 * that lead there have theirs.
 */
export interface Plan {
  readonly parts: readonly ColorPlan[];
  /** Where the pieces still in hand could go, largest piece first. */
  readonly spots: readonly Spot[];
}

/** Spots of which every solution takes at least one. If it is empty, there is no solution. */
export type Need = readonly Spot[];

/** With more spots than this a board is so open that hardly any is out of reach. */
const MAX_PRUNED = 3000;

/** A piece with more spots than this is better left until something leads to it. */
const MAX_PLACES = 48;

/** `puzzle` lists all four hands. */
export const planFor = (puzzle: Position, rules?: Rules): Plan =>
  pruned(unprunedPlanFor(puzzle, rules));

/** A plan with every spot that fits, even those to which nothing can lead. */
export function unprunedPlanFor(puzzle: Position, rules?: Rules): Plan {
  const anywhere = cellsIn(puzzle.width, puzzle.height);
  let spots: Spot[] = [];
  const parts = COLORS.map((color, own) => {
    const hand = handBits(puzzle, color);
    spots = spots.concat(spotsOn(puzzle.board, own, hand, anywhere));
    const corners = (hand ? openCorners(puzzle, color, rules) : []).map((at) =>
      colorCellOf(own, at),
    );
    return {
      hand,
      opening: !placedBits(puzzle, color),
      connected: { pieces: [], corners },
      loose: [],
    };
  });
  return { parts, spots };
}

/** A group with all of `loose` that hangs on it. */
function grown(group: Group, loose: readonly Spot[]): Group {
  const joining = covering(without(loose, group.pieces), group.corners);
  if (!joining.length) return group;
  const corners = group.corners.concat(...joining.map(cornersOf));
  return grown({ pieces: [...group.pieces, ...joining], corners }, loose);
}

const groupOf = (spot: Spot): Group => ({ pieces: [spot], corners: cornersOf(spot) });

/** Sorts pieces of one colour into those that hang together. */
export function joinedGroupsOf(pieces: readonly Spot[]): Group[] {
  if (!pieces.length) return [];
  const group = grown(groupOf(pieces[0]), pieces);
  return [group, ...joinedGroupsOf(without(pieces, group.pieces))];
}

const without = (spots: readonly Spot[], others: readonly Spot[]): Spot[] =>
  spots.filter((spot) => !others.includes(spot));

export function taking({ parts, spots }: Plan, spot: Spot): Plan {
  const part = parts[colorOf(spot)];
  const opens = part.opening && covering([spot], part.connected.corners).length;
  const pieces = [...part.loose, spot];
  const connected = grown(opens ? groupOf(spot) : part.connected, pieces);
  const next = {
    hand: part.hand ^ shapeIn(spot).bit,
    opening: part.opening && !opens,
    connected,
    loose: without(pieces, connected.pieces),
  };
  return pruned({
    parts: parts.map((each) => (each === part ? next : each)),
    spots: besides(spots, spot),
  });
}

export const avoiding = ({ parts, spots }: Plan, spot: Spot): Plan => ({
  parts,
  spots: spots.filter((other) => other !== spot),
});

/**
 * What a plan still needs, narrowest first: a spot for each piece, a next piece for each colour,
 * and a way in to each group that is loose. A plan that needs nothing is a solution.
 */
export function needsOf({ parts, spots }: Plan): Need[] {
  const byPiece: Spot[][] = [];
  const slotOf = (color: number, bit: Hand) => color * 21 + lowestBit(bit);
  for (const spot of spots) (byPiece[slotOf(colorOf(spot), shapeIn(spot).bit)] ??= []).push(spot);

  const needs: Need[] = [];
  parts.forEach(({ hand, connected, loose }, color) => {
    for (let left = hand; left; left &= left - 1) {
      const places = byPiece[slotOf(color, left)] ?? [];
      if (places.length <= MAX_PLACES) needs.push(places);
    }
    if (hand) needs.push(covering(spots, connected.corners));
    for (const group of joinedGroupsOf(loose)) needs.push(covering(spots, group.corners));
  });
  return needs.sort((a, b) => a.length - b.length);
}

/** Drops the spots to which nothing can lead, or all if that is so of a piece that is loose. */
export function pruned({ parts, spots }: Plan): Plan {
  if (spots.length > MAX_PRUNED) return { parts, spots };
  const loose = parts.flatMap((part) => part.loose);
  const corners = ([] as ColorCell[]).concat(...parts.map((part) => part.connected.corners));
  const reached = reachable([...loose, ...spots], corners);
  const isJoinable = loose.every((spot, index) => reached[index] === spot);
  return { parts, spots: isJoinable ? reached.slice(loose.length) : [] };
}
