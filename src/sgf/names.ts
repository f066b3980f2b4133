import { type Color, COLORS } from '../engine/colors.js';
import { colorsOf, type Rules } from '../engine/rules.js';

/** The values of `GM`, with the rules that each implies. */
export const EDITIONS: readonly (readonly [string, Rules['players'], Rules['variant']])[] = [
  ['Blokus', 4, 'classic'],
  ['Blokus Three-Player', 3, 'classic'],
  ['Blokus Two-Player', 2, 'classic'],
  ['Blokus Duo', 2, 'duo'],
];

export const editionOf = ({ players, variant }: Rules): string =>
  (EDITIONS.find((each) => each[1] === players && each[2] === variant) ?? EDITIONS[0])[0];

/** A private property: the rule options that `GM` does not imply, each as `name:value`. */
export const RULES = 'XRULES';

/** A private property: position text for the board and the hands before the root's setup. */
export const BOARD = 'XBOARD';

/** How a colour is written as a move's name, in `PL`, and after the `A` of a setup. */
export const idOf = (color: Color, rules: Rules): string =>
  (colorsOf(rules).length === 2 ? 'BW' : '1234')[COLORS.indexOf(color)];

const COLOR_IDS = ['1', '2', '3', '4', 'BLUE', 'YELLOW', 'RED', 'GREEN', 'B', 'W'];

export const isMoveName = (id: string): boolean => COLOR_IDS.includes(id);

export const isSetupName = (id: string): boolean => /^A[1-4BWE]$/.test(id);

/** Reads old forms too. In those, Duo's second colour was green. */
export const colorOf = (id: string, { variant }: Rules): Color | undefined =>
  variant === 'duo' && id === 'GREEN' ? 'yellow' : COLORS[COLOR_IDS.indexOf(id) % 4];

/** The properties that hold the players' names. */
export const nameIds = ({ players }: Pick<Rules, 'players'>): string[] =>
  [...(players === 2 ? 'BW' : '1234'.slice(0, players))].map((id) => `P${id}`);
