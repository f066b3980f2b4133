import { MEASURES, ON_PAPER, TEXT_RESET } from '../draw/measures.js';
import { type Box, PAINTS, rounded } from '../draw/shapes.js';
import type { Paints } from '../draw/svg-markup.js';

/** Marks a picture as ours to replace, and not one that the writer put there. */
export const PRERENDERED = 'data-prerendered';

/** What stands beside the picture inside its board. */
export interface Siblings {
  readonly hasCaptionMarkup: boolean;
  /** Text that is in no element of its own, and so cannot be hidden by a selector. */
  readonly hasLooseText: boolean;
}

/** It looks like the element's tint of the text colour, but still shows if light text is printed. */
const grey = (percent: number) => `rgb(128 128 128/${percent}%)`;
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
  board: themed('board', grey(12)),
  grid: themed('grid', grey(36)),
};

const { font, gap, edge, small, button } = MEASURES;

const COLUMN = `display:flex;flex-direction:column;gap:${gap};box-sizing:border-box`;
const CENTERED = `${COLUMN};justify-content:center`;

/**
 * The sizes at which the element's layout changes: the hand stands beside the board from a width of
 * `WIDE`, or of `SIDEWAYS` on a screen as low as `SHORT`. A query cannot read a custom property, so
 * its style sheets spell these out.
 */
const [WIDE, SIDEWAYS, SHORT] = ['36em', '30em', '33em'];

/** An inline style has no container query, but this is huge where the hand is under the board. */
const IF_NARROW = `(clamp(${SIDEWAYS},(100svh - ${SHORT})*9999,${WIDE}) - 100cqw)*9999`;
/** 0 on a phone held sideways, and huge anywhere else. */
const UNLESS_SIDEWAYS = `max(0px,${SIDEWAYS} - 100cqw,100svh - ${SHORT})*9999`;

const FRAME_HEIGHT =
  `min(100cqw + ${MEASURES['frame-extra']},max(${MEASURES['wide-most']},${IF_NARROW}),` +
  `max(100svh,clamp(${MEASURES['wide-least']},${IF_NARROW},${MEASURES['narrow-least']})))`;

const ems = (name: keyof typeof MEASURES) => parseFloat(MEASURES[name]);

/** Under a live diagram: its message, a row that switches between hands, the tray and buttons. */
function emsUnderBoard(pieces: number, hands: number): number {
  const rows = Math.ceil(pieces / (pieces > 10 ? 7 : 5));
  const message = ems('notice') * ems('small') + ems('gap');
  const switcher = hands > 1 ? ems('segment') * ems('small') + ems('side-gap') : 0;
  const tray = pieces > 6 ? ems('tray-row') * rows : ems('short-tray');
  return message + switcher + tray + ems('side-gap') + ems('button');
}

const room = (height: string) => `${CENTERED};height:${height}`;

/** For a picture with no style sheet, in browsers that know `if()`. Only paper never updates. */
const INLINE_PAPER = 'color:if(media(update:none):#000);background:if(media(update:none):#fff)';

const drawing = (width: string, box: Box) =>
  `display:block;flex:none;width:min(100%,${width});height:auto;margin:0 auto;` +
  `aspect-ratio:${rounded(box[2])}/${rounded(box[3])}`;

export const STYLES = {
  /** A track that may shrink to nothing but asks for plenty sizes well in any kind of parent. */
  sizer:
    `display:grid;grid-template-columns:minmax(0,${MEASURES.widest});justify-content:center;` +
    `font-size:${font};break-inside:avoid;${INLINE_PAPER}`,
  root: `display:block;container-type:inline-size;${TEXT_RESET}`,
  figure:
    `${COLUMN};padding:${MEASURES['figure-top']} ${edge} ${edge};` +
    `max-width:${MEASURES['figure-width']};margin:auto`,
  frame: `${room(FRAME_HEIGHT)};padding:${edge}`,
  board: (box: Box) => drawing(`${rounded(box[2])}*${MEASURES.square}`, box),
  /** Added to `board`, so that a live one leaves room on the screen for its tray. */
  liveBoard: ([, , width, height]: Box) =>
    `;max-width:calc(var(--bb-tallest,${MEASURES['live-height']})*${width / height})`,
  live:
    `${CENTERED};min-height:calc(${MEASURES['sideways-height']} - ${UNLESS_SIDEWAYS});` +
    `max-height:calc(${MEASURES['sideways-height']} + ${UNLESS_SIDEWAYS})`,
  fittedBoard: 'display:block;width:100%;height:auto;min-height:0;margin:0;object-fit:contain',
  panel: (box: Box) => drawing(`${rounded(box[2])}em`, box),
  verdict: (tone: 'good' | 'bad') =>
    `font-size:${small};margin:0 auto;padding-inline-start:.5em;` +
    `border-inline-start:4px solid ${PAGE_PAINTS[tone === 'good' ? 'green' : 'red']}`,
  tray: (pieces: number, hands: number) => room(`${rounded(emsUnderBoard(pieces, hands))}em`),
  rivals: room(`${rounded(ems('rival-hands') * ems('rival-text'))}em`),
  shrinking: ';flex:0 1 auto;min-height:0;object-fit:contain',
  player: room(button),
  /** The gap before a caption that follows the picture. */
  captionGap: 'height:0',
  captionRoom: 'flex:none;height:3em',
  caption: `font-size:${small};text-align:center;align-self:center;max-width:${MEASURES['caption-width']}`,
  placeholder: `flex:1;display:grid;place-items:center;padding:2em;text-align:center;border-radius:.5em;background:${MEASURES.tint}`,
};

const WAITING = `blokus-board:not(:defined):has(>[${PRERENDERED}])`;

/** Until its script arrives, a board is a block that shows only its picture and caption. */
const BLOCK_RULES =
  `:where(${WAITING}:not([hidden])){display:flow-root;max-width:100%}` +
  `${WAITING}>:not([slot]){display:none!important}` +
  `@media print{[${PRERENDERED}]>*{${ON_PAPER}}}`;

const CAPTION_RULES =
  `:where(${WAITING}>[slot=caption]){display:block;box-sizing:border-box;font-size:calc(${font}*${ems('small')});` +
  `line-height:1.25;text-align:center}` +
  `${WAITING}>[slot=caption]{padding-inline:max(${edge},50% - ${MEASURES['caption-width']}/2)}`;

/** A board of a fixed height has no room under it, so its caption lies over its foot. */
const FIXED = `${WAITING}:has(>[${PRERENDERED}=fixed])`;
const FIXED_CAPTION_RULES =
  `${FIXED}:not([hidden]){display:grid}` +
  `${FIXED}>[slot]{grid-area:1/1;align-self:end;min-width:0;z-index:0}`;

const LOOSE_TEXT_RULES = `${WAITING}{visibility:hidden;line-height:0}${WAITING}>[slot]{visibility:visible}`;

/** Marks the board and hands of a live diagram. */
export const LIVE_MARK = 'data-blokus-live';

/** On a phone held sideways, a live diagram's hands stand beside its board. */
export const LIVE_RULES =
  `@media screen and (max-height:${SHORT}){@container (min-width:${SIDEWAYS}){` +
  `[role=figure]:has(>[${LIVE_MARK}]){max-width:none!important}` +
  `[${LIVE_MARK}]{--bb-tallest:${MEASURES['sideways-height']};display:grid!important;` +
  `grid-template:auto 1fr/${MEASURES['sideways-columns']}}` +
  `[${LIVE_MARK}]>:not(span){grid-area:1/1/3}}}`;

/** What a board needs that its picture's own styles cannot reach. */
export const rulesFor = ({ hasCaptionMarkup, hasLooseText }: Siblings): string =>
  BLOCK_RULES +
  (hasCaptionMarkup ? CAPTION_RULES + FIXED_CAPTION_RULES : '') +
  (hasLooseText ? LOOSE_TEXT_RULES : '');
