import { describeFigure, describeHand } from '../draw/alt-text.js';
import { showsBoard } from '../draw/annotations.js';
import type { Figure } from '../draw/figure.js';
import { turnsFor } from '../draw/orientation.js';
import { drawHands, panelsOf } from '../draw/panels.js';
import { sentences } from '../draw/phrases.js';
import { type Box, type Panel, rounded } from '../draw/shapes.js';
import {
  boardMarkup,
  escaped,
  INHERITED,
  type Paints,
  shapesMarkup,
  type SvgAttributes,
  tag,
} from '../draw/svg-markup.js';
import { verdictOf } from '../draw/verdict.js';
import type { Color } from '../engine/colors.js';
import { colorsToPlace, handBits } from '../engine/position.js';
import { colorsToTry, wantsPlayer } from '../markup/diagram.js';
import type { BuiltBoard } from './board.js';
import {
  LIVE_MARK,
  LIVE_RULES,
  PAGE_PAINTS,
  PRERENDERED,
  rulesFor,
  type Siblings,
  STYLES,
} from './picture-styles.js';
import { type Wording, wordingFor } from './words.js';

/** One drawing of a picture: the board, or a panel under it. */
export interface Drawing {
  readonly box: Box;
  readonly markup: string;
  /** Empty if another drawing's says it all. */
  readonly description: string;
  readonly style: string;
}

/** How drawings get into the page: as inline SVG, or as image files. */
export interface Medium {
  readonly paints: Paints;
  /** The files that it has made, by path. They are written once all is known to be well. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  canDraw(text: string): boolean;
  show(drawing: Drawing, attributes: SvgAttributes): string;
}

export const INLINE_SVG: Medium = {
  paints: PAGE_PAINTS,
  files: new Map(),
  canDraw: () => true,
  show({ box, markup, description, style }, attributes) {
    const name = description
      ? { role: 'img', 'aria-label': description }
      : { 'aria-hidden': 'true' };
    const viewBox = box.map(rounded).join(' ');
    return tag('svg', { viewBox, ...name, ...attributes, style, ...INHERITED }, markup);
  },
};

/** Only spans, because any block would end a `<p>` that the board stands in. */
const span = (style: string, content = '', attributes: SvgAttributes = {}): string =>
  tag('span', { ...attributes, style }, content);

function panelPart(
  { width, height, shapes, description }: Panel,
  { lang }: Wording,
  medium: Medium,
  fit = '',
): string {
  const box: Box = [0, 0, width, height];
  const markup = shapesMarkup(shapes, medium.paints);
  return medium.show({ box, markup, description, style: STYLES.panel(box) + fit }, { lang });
}

function boardPart(board: BuiltBoard, figure: Figure, medium: Medium): string {
  const { settings, words, lang } = board;
  const turns = turnsFor((board.steps?.at(-1) ?? figure).game, settings.orientation);
  const { box, markup } = boardMarkup(figure, medium.paints, !settings.noCoordinates, turns);
  const style =
    settings.mode === 'diagram'
      ? STYLES.board(box) + (settings.live ? STYLES.liveBoard(box) : '')
      : STYLES.fittedBoard;
  return medium.show({ box, markup, description: describeFigure(words, figure), style }, { lang });
}

/** Hands, in room that is kept for something of the live board's. */
function handsPart(board: BuiltBoard, figure: Figure, colors: Color[], medium: Medium): string {
  const held = colorsToPlace(figure.game.position, colors);
  const hands = drawHands({
    ...figure,
    pass: undefined,
    overlays: held.map((color) => ({ name: 'hands', color })),
  });
  const description = sentences(...held.map((color) => describeHand(board.words, figure, color)));
  return held.length ? panelPart({ ...hands, description }, board, medium, STYLES.shrinking) : '';
}

/** A live diagram has a tray under its board, and an exercise also the rivals' hands above it. */
function livePart(board: BuiltBoard, figure: Figure, medium: Medium, verdict: string): string {
  const { position, colors, turn } = figure.game;
  const { done } = board.settings;
  const hands = done && turn ? [turn] : colorsToTry(figure);
  const [own] = hands;
  const rivals = colors.filter((color) => done && color !== own && handBits(position, color));
  const tray = STYLES.tray(position.hand(own).length, hands.length);
  const parts = [
    rivals.length && span(STYLES.rivals, handsPart(board, figure, rivals, medium)),
    boardPart(board, figure, medium),
    span(tray, verdict + handsPart(board, figure, [own], medium)),
  ];
  return span(STYLES.live, parts.filter(Boolean).join(BREAK), { [LIVE_MARK]: '' });
}

function figureParts(board: BuiltBoard, figure: Figure, medium: Medium): string[] {
  const { settings, words, lang, names, steps = [] } = board;
  const isDiagram = settings.mode === 'diagram';
  const said = verdictOf(words, figure);
  const verdict = said ? span(STYLES.verdict(said.tone), escaped(said.text), { lang }) : '';
  // A Japanese page should not fail to build for want of a font that only our own words need.
  const drawn = medium.canDraw(words('countBasic')) ? board : wordingFor('en');
  return [
    ...(isDiagram && settings.live
      ? [livePart(board, figure, medium, verdict)]
      : [showsBoard(figure) ? boardPart(board, figure, medium) : '', verdict]),
    ...panelsOf(drawn.words, figure, names).map((panel) => panelPart(panel, drawn, medium)),
    isDiagram && steps.length > 1 && wantsPlayer(settings) ? span(STYLES.player) : '',
  ].filter(Boolean);
}

function placeholder({ settings, words, lang }: BuiltBoard): string {
  const text = words(settings.mode === 'puzzle' ? 'unknownPuzzle' : 'unknownBoard');
  return span(STYLES.placeholder, escaped(text), { lang });
}

/** Unseen, until a feed reader strips the styles that keep the parts on lines of their own. */
const BREAK = '<br style="display:none">';

/** The child that shows a board until its script has arrived. */
export function pictureOf(board: BuiltBoard, medium = INLINE_SVG, inPage?: Siblings): string {
  const { figure, caption, settings } = board;
  const isDiagram = settings.mode === 'diagram';
  const parts = figure ? figureParts(board, figure, medium) : [placeholder(board)];
  if (inPage?.hasCaptionMarkup)
    parts.push(span(isDiagram ? STYLES.captionGap : STYLES.captionRoom));
  else if (caption) parts.push(span(STYLES.caption, escaped(caption), { dir: 'auto' }));
  const rules = inPage
    ? tag('style', {}, rulesFor(inPage) + (isDiagram && settings.live ? LIVE_RULES : ''))
    : '';
  const frame = span(isDiagram ? STYLES.figure : STYLES.frame, parts.join(BREAK), {
    role: 'figure',
    'aria-label': caption || undefined,
  });
  const picture = span(STYLES.sizer, rules + span(STYLES.root, frame), {
    slot: 'picture',
    [PRERENDERED]: isDiagram ? '' : 'fixed',
  });
  // In ASCII it reads the same whatever encoding the page declares.
  return picture.replace(/[^\0-~]/gu, (character) => `&#${character.codePointAt(0)};`);
}
