import { PAINTS } from '../draw/palette.js';
import { type Box, rounded } from '../draw/shapes.js';
import type { Paints } from '../draw/svg-markup.js';

/** Marks a picture as ours to replace, and not one that the writer put there. */
export const PRERENDERED = 'data-prerendered';

/** What stands beside the picture inside its board. */
export interface Siblings {
  readonly hasCaptionMarkup: boolean;
  /** Text that is in no element of its own, and so cannot be hidden by a selector. */
  readonly hasLooseText: boolean;
}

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

/** The width from which the controls stand beside the board: 36em, or 30em on a short screen. */
const WIDE = 'clamp(30em,(100svh - 33em)*9999,36em)';
/** An inline style has no container query, but this is huge below that, and else not above 0. */
const IF_NARROW = `(${WIDE} - 100cqw)*9999`;
const FRAME_HEIGHT = `min(100cqw + 18em,max(38em,${IF_NARROW}),max(100svh,clamp(18em,${IF_NARROW},30em)))`;

/** The height of a live diagram on a phone held sideways, where its tray is beside the board. */
const SIDEWAYS_HEIGHT = 'max(100svh,18em) - 4px';
/** 0 there, and huge anywhere else. */
const UNLESS_SIDEWAYS = 'max(0px,30em - 100cqw,100svh - 33em)*9999';

/** Under a live diagram: two lines of message with the gaps, a tray of some pieces, and buttons. */
const MESSAGE_EMS = 2.7875;
const trayEms = (pieces: number) =>
  pieces > 6 ? 2.15 * Math.ceil(pieces / (pieces > 10 ? 7 : 5)) : 3.4;
const BUTTON_EMS = 2.75;
/** The row that switches between hands, with its gap. */
const COLOR_ROW_EMS = 2.2625;

const room = (ems: number) =>
  `display:flex;flex-direction:column;justify-content:center;gap:.35em;height:${rounded(ems)}em`;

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
  frame: `${COLUMN};justify-content:center;height:${FRAME_HEIGHT}`,
  board: (box: Box) => drawing(`${rounded(box[2])}*var(--blokus-square,2.25em)`, box),
  /** Added to `board`, so that a live one leaves room on the screen for its tray. */
  liveBoard: ([, , width, height]: Box) =>
    `;max-width:calc(var(--bb-tallest,max(100svh - 16em,10em))*${width / height})`,
  live:
    'display:flex;flex-direction:column;justify-content:center;gap:.35em;' +
    `min-height:calc(${SIDEWAYS_HEIGHT} - ${UNLESS_SIDEWAYS});` +
    `max-height:calc(${SIDEWAYS_HEIGHT} + ${UNLESS_SIDEWAYS})`,
  fittedBoard: 'display:block;width:100%;height:auto;min-height:0;margin:0;object-fit:contain',
  panel: (box: Box) => drawing(`${rounded(box[2])}em`, box),
  verdict: (tone: 'good' | 'bad') =>
    `${SMALL};margin:0 auto;padding-inline-start:.5em;` +
    `border-inline-start:4px solid ${PAGE_PAINTS[tone === 'good' ? 'green' : 'red']}`,
  tray: (pieces: number, hands: number) =>
    room(MESSAGE_EMS + (hands > 1 ? COLOR_ROW_EMS : 0) + trayEms(pieces) + BUTTON_EMS),
  rivals: room(2.4),
  shrinking: ';flex:0 1 auto;min-height:0;object-fit:contain',
  player: room(BUTTON_EMS),
  /** The gap before a caption that follows the picture. */
  captionGap: 'height:0',
  captionRoom: 'flex:none;height:3em',
  caption: `${SMALL};text-align:center;align-self:center;max-width:calc(max(30rem,480px) - 4px)`,
  placeholder: `flex:1;display:grid;place-items:center;padding:2em;text-align:center;border-radius:.5em;background:${tint(6)}`,
};

const WAITING = `blokus-board:not(:defined):has(>[${PRERENDERED}])`;

/** Until its script arrives, a board is a block that shows only its picture and caption. */
const BLOCK_RULES =
  `:where(${WAITING}:not([hidden])){display:flow-root;max-width:100%}` +
  `${WAITING}>:not([slot]){display:none!important}`;

const CAPTION_RULES =
  `:where(${WAITING}>[slot=caption]){display:block;box-sizing:border-box;font-size:max(.875rem,14px);` +
  `line-height:1.25;text-align:center}` +
  `${WAITING}>[slot=caption]{padding-inline:max(2px,50% - max(15rem,240px) + 2px)}`;

/** A board of a fixed height has no room under it, so its caption lies over its foot. */
const FIXED = `${WAITING}:has(>[${PRERENDERED}=fixed])`;
const FIXED_CAPTION_RULES =
  `${FIXED}:not([hidden]){display:grid}` +
  `${FIXED}>[slot]{grid-area:1/1;align-self:end;min-width:0;z-index:0}`;

const LOOSE_TEXT_RULES = `${WAITING}{visibility:hidden;line-height:0}${WAITING}>[slot]{visibility:visible}`;

/** Marks the board and hands of a live diagram. */
export const LIVE = 'data-blokus-live';

/** On a phone held sideways, a live diagram's hands stand beside its board. */
export const LIVE_RULES =
  `@media screen and (max-height:33em){@container (min-width:30em){` +
  `[role=figure]:has(>[${LIVE}]){max-width:none!important}` +
  `[${LIVE}]{--bb-tallest:calc(${SIDEWAYS_HEIGHT});display:grid!important;` +
  `grid-template:auto 1fr/min(100svh,100% - 18em) 1fr}` +
  `[${LIVE}]>:not(span){grid-area:1/1/3}}}`;

/** What a board needs that its picture's own styles cannot reach. */
export const rulesFor = ({ hasCaptionMarkup, hasLooseText }: Siblings): string =>
  BLOCK_RULES +
  (hasCaptionMarkup ? CAPTION_RULES + FIXED_CAPTION_RULES : '') +
  (hasLooseText ? LOOSE_TEXT_RULES : '');
