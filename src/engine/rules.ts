import type { Cell } from './cells.js';
import { type Color, COLORS } from './colors.js';
import { oneOf } from './errors.js';
import { handBits, isEmpty, placedBits, type Position, withLabels } from './position.js';
import { type Variant, VARIANT_NAMES, type VariantName, VARIANTS } from './variants.js';

export interface Rules {
  /** Two players have two colours each; three share green. Duo always has two. */
  readonly players: 2 | 3 | 4;
  /** `none` is the practice round. */
  readonly scoring: 'basic' | 'advanced' | 'none';
  readonly variant: VariantName;
  /** Whether a colour may start on any free start square, or only on its own. */
  readonly corners: 'any' | 'fixed';
  /** The colour that starts, unless the position names a turn. */
  readonly first: Color;
  /** With three players, whether green's move rotates or goes to whoever has most left. */
  readonly sharedTurn: 'rotate' | 'trailing';
}

/** Fills in the defaults, or throws a `RangeError` that names the bad value and the good ones. */
export function readRules(given: { [Name in keyof Rules]?: unknown }): Rules {
  const variant = oneOf('variant', VARIANT_NAMES, given.variant);
  const allowed = variantOf({ variant }).players;
  const players = oneOf('players', [4, 3, 2] as const, given.players);
  return Object.freeze({
    players: allowed.includes(players) ? players : allowed[0],
    scoring: oneOf('scoring', ['basic', 'advanced', 'none'] as const, given.scoring),
    variant,
    corners: oneOf('corners', ['any', 'fixed'] as const, given.corners),
    first: oneOf('first', colorsOf({ variant }), given.first),
    sharedTurn: oneOf('sharedTurn', ['rotate', 'trailing'] as const, given.sharedTurn),
  });
}

export const variantOf = ({ variant }: Pick<Rules, 'variant'>): Variant => VARIANTS[variant];

export const colorsOf = (rules: Pick<Rules, 'variant'>): readonly Color[] =>
  variantOf(rules).colors;

/** The position without any piece in hand that the variant does not have. */
export function withVariantHands(position: Position, rules: Rules): Position {
  const { colors, pieces } = variantOf(rules);
  return colors.reduce((dealt, color) => {
    const hand = handBits(dealt, color);
    const hands = { ...dealt.layout.hands, [color]: hand & pieces };
    return hand & ~pieces ? withLabels(dealt, { hands }) : dealt;
  }, position);
}

export const DEFAULT_RULES = readRules({});

/** The player whose score a colour counts for. Nobody owns the shared colour. */
export function ownerOf({ players }: Rules, color: Color): number | undefined {
  return players === 3 && color === 'green' ? undefined : COLORS.indexOf(color) % players;
}

/** The colours that count for each player. */
export const teamsOf = (rules: Rules): Color[][] =>
  Array.from({ length: rules.players }, (_, player) =>
    colorsOf(rules).filter((color) => ownerOf(rules, color) === player),
  );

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
export const startCells = ({ width, height }: Position, rules: Rules): Cell[] =>
  variantOf(rules).startCells(width, height);

/** The free squares on which a colour may open. There are none once it is on the board. */
export function startsFor(position: Position, color: Color, rules = DEFAULT_RULES): Cell[] {
  if (placedBits(position, color)) return [];
  const own = COLORS.indexOf(color);
  return startCells(position, rules).filter(
    (cell, index) => (rules.corners === 'any' || index === own) && isEmpty(position, cell),
  );
}
