import { PAINTS } from '../draw/palette.js';
import { type Box, rounded } from '../draw/shapes.js';
import type { Paints } from '../draw/svg-markup.js';
import { PRERENDERED } from './page.js';

const tint = (percent: number) => `color-mix(in srgb,currentColor ${percent}%,transparent)`;
const themed = (name: string, paint: string) => `var(--blokus-${name},${paint})`;

/** As in the element, they follow the page's text colour and custom properties. */
export const PAGE_PAINTS: Paints = {
  ...PAINTS,
  blue: themed('blue', PAINTS.blue),
  yellow: themed('yellow', PAINTS.yellow),
  red: themed('red', PAINTS.red),
  green: themed('green', PAINTS.green),
  mark: themed('mark', PAINTS.mark),
  ink: 'currentColor',
  board: themed('board', tint(6)),
  grid: themed('grid', tint(18)),
};

const COLUMN = 'display:flex;flex-direction:column;gap:.35em;box-sizing:border-box;padding:2px';
const SMALL = 'font-size:.875em';

const drawing = (width: string, box: Box) =>
  `display:block;flex:none;width:min(100%,${width});height:auto;margin:0 auto;` +
  `aspect-ratio:${rounded(box[2])}/${rounded(box[3])}`;

/** These repeat the element's own measures, so that nothing moves when it takes over. */
export const STYLES = {
  root:
    'display:block;container-type:inline-size;font-size:max(1rem,16px);font-style:normal;' +
    'font-weight:400;line-height:1.25;letter-spacing:normal;word-spacing:normal;text-align:start;' +
    'text-indent:0;text-transform:none;white-space:normal;overflow-wrap:break-word;break-inside:avoid',
  sizer: 'display:grid;grid-template-columns:minmax(0,52em);justify-content:center',
  figure: `${COLUMN};width:100%;max-width:30em;margin:auto`,
  frame: `${COLUMN};justify-content:center;height:min(100cqw + 18em,max(38em,(36em - 100cqw)*999))`,
  board: (box: Box) => drawing(`${rounded(box[2])}*var(--blokus-square,2.25em)`, box),
  fittedBoard: 'display:block;width:100%;height:auto;min-height:0;margin:0;object-fit:contain',
  panel: (box: Box) => drawing(`${rounded(box[2])}em`, box),
  verdict: (tone: 'good' | 'bad') =>
    `${SMALL};margin:0 auto;padding-inline-start:.5em;` +
    `border-inline-start:4px solid ${PAGE_PAINTS[tone === 'good' ? 'green' : 'red']}`,
  caption: `${SMALL};text-align:center`,
  placeholder: `flex:1;display:grid;place-items:center;padding:2em;text-align:center;border-radius:.5em;background:${tint(6)}`,
};

const WAITING = `blokus-board:not(:defined):has(>[${PRERENDERED}])`;

/** Until its script arrives, a board is a block that shows only its picture and caption. */
export const WAITING_RULES =
  `:where(${WAITING}:not([hidden])){display:flow-root}` +
  `${WAITING}{font-size:0;line-height:0}` +
  `${WAITING}>:not([slot]){display:none}` +
  `:where(${WAITING}>[slot=caption]){display:block;font-size:max(.875rem,14px);line-height:1.25;text-align:center}`;
