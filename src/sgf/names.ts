import { cleanNotation } from '../engine/clean.js';
import { type Color, COLORS } from '../engine/colors.js';
import { colorsOf, type Rules } from '../engine/rules.js';

/** The values of `GM`, with the rules that each implies. */
export const EDITIONS = [
  { name: 'Blokus', players: 4, variant: 'classic' },
  { name: 'Blokus Three-Player', players: 3, variant: 'classic' },
  { name: 'Blokus Two-Player', players: 2, variant: 'classic' },
  { name: 'Blokus Duo', players: 2, variant: 'duo' },
] as const;

export const editionOf = ({ players, variant }: Rules): string =>
  (EDITIONS.find((each) => each.players === players && each.variant === variant) ?? EDITIONS[0])
    .name;

/** A private property: the rule options that `GM` does not imply, each as `name:value`. */
export const RULES_ID = 'XRULES';

/** A private property: position text for the board and the hands before the root's setup. */
export const BOARD_ID = 'XBOARD';

/** How a colour is written as a move's name, in `PL`, and after the `A` of a setup. */
export const colorIdOf = (color: Color, rules: Rules): string =>
  (colorsOf(rules).length === 2 ? 'BW' : '1234')[COLORS.indexOf(color)];

const COLOR_IDS = ['1', '2', '3', '4', 'BLUE', 'YELLOW', 'RED', 'GREEN', 'B', 'W'];

export const isMoveName = (id: string): boolean => COLOR_IDS.includes(id);

export const isSetupName = (id: string): boolean => /^A[1-4BWE]$/.test(id);

/** The colour that `PL` or a property's name stands for. In old files, Duo's second colour is green. */
export function colorNamed(text: string, { variant }: Rules): Color | undefined {
  const id = cleanNotation(text).trim().toUpperCase();
  return variant === 'duo' && id === 'GREEN' ? 'yellow' : COLORS[COLOR_IDS.indexOf(id) % 4];
}

/** The properties that hold the players' names. */
export const nameIds = ({ players }: Pick<Rules, 'players'>): string[] =>
  [...(players === 2 ? 'BW' : '1234'.slice(0, players))].map((id) => `P${id}`);
