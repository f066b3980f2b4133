/** Whether a move meets a goal of placing, and whether any can. */
import { type Cell, SIDE_STEPS, squareOf } from '../engine/cells.js';
import type { Color } from '../engine/colors.js';
import { cornerChanges } from '../engine/gains.js';
import type { Game } from '../engine/game.js';
import { contacts, forbiddenCells, isUsable } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import type { Piece } from '../engine/pieces.js';
import { colorsToPlace, placedBits } from '../engine/position.js';
import { type Goal, isPlacing, type PlacingGoal } from './goals.js';

/** How a legal move falls short of a goal. */
export type Shortfall =
  | { readonly why: 'notCovered' | 'cannotCover'; readonly cells: readonly Cell[] }
  | { readonly why: 'notTouched'; readonly color: Color }
  | {
      readonly why: 'tooFewOpened' | 'tooFewBlocked';
      readonly count: number;
      readonly wanted: number;
    }
  | { readonly why: 'noRoom'; readonly pieces: readonly Piece[] }
  | { readonly why: 'notLast'; readonly piece: Piece };

/** A goal that is `open` may still be met by a later move. */
export type Judgement =
  | { readonly state: 'met' }
  | { readonly state: 'open'; readonly shortfall?: Shortfall }
  | { readonly state: 'missed'; readonly shortfall: Shortfall };

const MET: Judgement = { state: 'met' };

const missed = (shortfall: Shortfall): Judgement => ({ state: 'missed', shortfall });

/** Judges a legal move, made in `before`. */
export function judgeMove(goal: PlacingGoal, before: Game, move: Move): Judgement {
  const game = before.play(move);
  const { position } = game;
  const holders = colorsToPlace(position, game.colors);
  const notYet = (shortfall: Shortfall): Judgement =>
    game.over ? missed(shortfall) : { state: 'open', shortfall };
  const placeMore = (): Judgement =>
    game.over
      ? missed({ why: 'noRoom', pieces: holders.flatMap((color) => position.hand(color)) })
      : { state: 'open' };

  switch (goal.kind) {
    case 'place':
      return game.moves.length >= goal.count ? MET : placeMore();
    case 'all': {
      const { last } = goal;
      if (!holders.length && (!last || move.piece === last)) return MET;
      const isGone = last && !holders.some((color) => position.hand(color).includes(last));
      return isGone ? missed({ why: 'notLast', piece: last }) : placeMore();
    }
    case 'cover': {
      const { cells } = goal;
      if (move.cells.some((cell) => cells.includes(cell))) return MET;
      const isForbidden = (color: Color) =>
        cells.every((cell) => forbiddenCells(position, color).includes(cell));
      return holders.length && holders.every(isForbidden)
        ? missed({ why: 'cannotCover', cells })
        : notYet({ why: 'notCovered', cells });
    }
    case 'touch':
      return contacts(position, goal.color, move.cells, SIDE_STEPS).length
        ? MET
        : notYet({ why: 'notTouched', color: goal.color });
    case 'opens':
    case 'blocks': {
      const { opened, taken } = cornerChanges(before, move);
      const { length } = goal.kind === 'opens' ? opened : taken.flatMap(({ cells }) => cells);
      const why = goal.kind === 'opens' ? 'tooFewOpened' : 'tooFewBlocked';
      return length >= goal.count ? MET : missed({ why, count: length, wanted: goal.count });
    }
  }
}

/** Why nobody can meet a goal, if that is plain without a search. */
export function hindranceTo(goal: Goal, start: Game): string | undefined {
  const { position } = start;
  const holders = colorsToPlace(position, start.colors);
  const pieces = holders.flatMap((color) => position.hand(color));
  if (goal.kind === 'turn') return pieces.length ? undefined : 'no piece is in hand';
  if (!isPlacing(goal)) return undefined;
  if (start.over) return 'no piece fits';

  switch (goal.kind) {
    case 'place':
      return goal.count > pieces.length ? 'too few pieces are in hand' : undefined;
    case 'all':
      return goal.last && !pieces.includes(goal.last) ? `${goal.last} is not in hand` : undefined;
    case 'cover': {
      const mayBeCovered = (cell: Cell) => holders.some((color) => isUsable(position, color, cell));
      if (goal.cells.some(mayBeCovered)) return undefined;
      return `no piece in hand may cover ${goal.cells.map(squareOf).join(' or ')}`;
    }
    case 'touch': {
      const { color } = goal;
      if (holders.every((each) => each === color)) return `${color} may not lie beside itself`;
      return placedBits(position, color) || holders.includes(color)
        ? undefined
        : `${color} is not on the board`;
    }
    case 'opens':
    case 'blocks':
      return undefined;
  }
}
