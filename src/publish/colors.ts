/** The site's own colours for a picture, as `--colors` gives them. */
import { THEMES } from '../draw/figure-svg.js';
import { oneOf, quote } from '../engine/errors.js';

type Theme = (typeof THEMES)['light'];

const COLOR_NAMES = [
  'background',
  'text',
  'board',
  'grid',
  'blue',
  'yellow',
  'red',
  'green',
  'mark',
];

const channelsOf = (hex: string): number[] =>
  (hex.length === 4
    ? [...hex.slice(1)].map((digit) => digit + digit)
    : hex.slice(1).split(/(?<=^(?:..)+)/)
  ).map((pair) => parseInt(pair, 16));

function mixed(base: string, other: string, share: number): string {
  const [from, to] = [base, other].map(channelsOf);
  return `rgb(${from.map((value, index) => Math.round(value + (to[index] - value) * share)).join()})`;
}

function isDark(hex: string): boolean {
  const [red, green, blue] = channelsOf(hex);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Reads `background=#fff text=#222`, or the same as CSS. What it leaves out is made to suit. */
export function readColors(text: string, theme: Theme): Theme {
  const given: Record<string, string> = {};
  for (const entry of text.replace(/\s*[:=]\s*/g, '=').match(/[^\s,;]+/g) ?? []) {
    const [name, value = ''] = entry.replace(/^--blokus-/i, '').split('=');
    const known = oneOf('A name in --colors', COLOR_NAMES, name);
    if (!/^#?([\da-f]{3}){1,2}$/i.test(value)) {
      throw new RangeError(`--colors: ${known} cannot be ${quote(value)}. Write it as in #1f6feb.`);
    }
    given[known] = value.replace(/^#?/, '#');
  }
  const { background: paper = theme.paper, text: written, ...paints } = given;
  const ink = written ?? THEMES[isDark(paper) ? 'dark' : 'light'].ink;
  return {
    ...theme,
    paper,
    ink,
    board: mixed(paper, ink, 0.06),
    grid: mixed(paper, ink, 0.2),
    ...paints,
  };
}
