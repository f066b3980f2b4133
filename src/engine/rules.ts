import { type Cell, cellAt } from './cells.js';
import { type Color, COLORS } from './colors.js';
import { oneOf } from './errors.js';
import type { Position } from './position.js';

export interface Rules {
  /** Two players have two colours each; three share green. Duo always has two. */
  readonly players: 2 | 3 | 4;
  /** `none` is the practice round. */
  readonly scoring: 'basic' | 'advanced' | 'none';
  readonly variant: 'classic' | 'duo';
  /** Whether a colour may start on any free start square, or only on its own. */
  readonly corners: 'any' | 'fixed';
  /** The colour that starts, unless the position names a turn. */
  readonly first: Color;
  /** With three players, whether green's move rotates or goes to whoever has most left. */
  readonly sharedTurn: 'rotate' | 'trailing';
}

/** Fills in the defaults, or throws a `RangeError` that names the bad value and the good ones. */
export function readRules(given: { [Name in keyof Rules]?: unknown }): Rules {
  const variant = oneOf('variant', ['classic', 'duo'] as const, given.variant);
  const players = oneOf('players', [4, 3, 2] as const, given.players);
  return Object.freeze({
    players: variant === 'duo' ? 2 : players,
    scoring: oneOf('scoring', ['basic', 'advanced', 'none'] as const, given.scoring),
    variant,
    corners: oneOf('corners', ['any', 'fixed'] as const, given.corners),
    first: oneOf('first', colorsOf({ variant }), given.first),
    sharedTurn: oneOf('sharedTurn', ['rotate', 'trailing'] as const, given.sharedTurn),
  });
}

const DUO_COLORS = Object.freeze(COLORS.slice(0, 2));

export const colorsOf = ({ variant }: Pick<Rules, 'variant'>): readonly Color[] =>
  variant === 'duo' ? DUO_COLORS : COLORS;

export const DEFAULT_RULES = readRules({});

export const boardSizeOf = ({ variant }: Rules): number => (variant === 'duo' ? 14 : 20);

/** The player whose score a colour counts for. Nobody owns the shared colour. */
export function ownerOf({ players }: Rules, color: Color): number | undefined {
  return players === 3 && color === 'green' ? undefined : COLORS.indexOf(color) % players;
}

/** Who moves the shared colour: `next` in the rotation, or from there the first with most left. */
export const sharedPlayerOf = (
  { sharedTurn }: Rules,
  next: number,
  squaresLeftOf: (player: number) => number,
): number =>
  [next % 3, (next + 1) % 3, (next + 2) % 3].reduce((a, b) =>
    sharedTurn === 'trailing' && squaresLeftOf(b) > squaresLeftOf(a) ? b : a,
  );

/** The board's start squares, in the order of the colours that have them when corners are fixed. */
export function startCells({ width, height }: Position, { variant }: Rules): Cell[] {
  const [right, top] = [width - 1, height - 1];
  if (variant === 'classic') return [cellAt(0, top), cellAt(right, top), cellAt(right, 0), 0];
  // Duo's e10 and j5 are four squares in. A board too small for that starts in its corners.
  const inset = Math.min(width, height) < 10 ? 0 : 4;
  return [cellAt(inset, top - inset), cellAt(right - inset, inset)];
}

/** The free squares on which a colour may open. There are none once it is on the board. */
export function startsFor(position: Position, color: Color, rules = DEFAULT_RULES): Cell[] {
  if (position.placedBits(color)) return [];
  const own = COLORS.indexOf(color);
  return startCells(position, rules).filter(
    (cell, index) => (rules.corners === 'any' || index === own) && position.isEmpty(cell),
  );
}

export const canMove = (position: Position, color: Color, rules = DEFAULT_RULES): boolean =>
  position.hasMove(color, startsFor(position, color, rules));
