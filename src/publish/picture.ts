import { describeFigure } from '../draw/describe.js';
import { type Figure, showsBoard } from '../draw/figure.js';
import { panelsOf } from '../draw/panels.js';
import { type Box, rounded } from '../draw/shapes.js';
import {
  type Attributes,
  boardMarkup,
  escaped,
  INHERITED,
  type Paints,
  shapesMarkup,
  tag,
} from '../draw/svg-markup.js';
import { verdictOf } from '../draw/verdict.js';
import type { Board } from './board.js';
import { PRERENDERED } from './page.js';
import { PAGE_PAINTS, STYLES } from './picture-styles.js';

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
  show(drawing: Drawing, attributes: Attributes): string;
}

export const INLINE_SVG: Medium = {
  paints: PAGE_PAINTS,
  show({ box, markup, description, style }, attributes) {
    const name = description
      ? { role: 'img', 'aria-label': description }
      : { 'aria-hidden': 'true' };
    const viewBox = box.map(rounded).join(' ');
    return tag('svg', { viewBox, ...name, ...attributes, style, ...INHERITED }, markup);
  },
};

/** Only spans, because any block would end a `<p>` that the board stands in. */
const span = (style: string, content = '', attributes: Attributes = {}): string =>
  tag('span', { ...attributes, style }, content);

function figureParts(board: Board, figure: Figure, medium: Medium): string[] {
  const { settings, words, lang, names } = board;
  const isDiagram = settings.mode === 'diagram';
  const parts = [];
  if (showsBoard(figure)) {
    const { box, markup } = boardMarkup(figure, medium.paints, !settings.noCoordinates);
    const style = isDiagram ? STYLES.board(box) : STYLES.fittedBoard;
    parts.push(
      medium.show({ box, markup, description: describeFigure(words, figure), style }, { lang }),
    );
  }
  const verdict = verdictOf(words, figure);
  if (verdict) parts.push(span(STYLES.verdict(verdict.tone), escaped(verdict.text), { lang }));
  for (const { width, height, shapes, description } of panelsOf(words, figure, names)) {
    const box: Box = [0, 0, width, height];
    const markup = shapesMarkup(shapes, medium.paints);
    parts.push(medium.show({ box, markup, description, style: STYLES.panel(box) }, { lang }));
  }
  return parts;
}

function placeholder({ settings, words, lang }: Board): string {
  const text = words(settings.mode === 'puzzle' ? 'unknownPuzzle' : 'unknownBoard');
  return span(STYLES.placeholder, escaped(text), { lang });
}

/** Unseen, until a feed reader strips the styles that keep the parts on lines of their own. */
const BREAK = '<br style="display:none">';

/** The child that shows a board until its script has arrived. `extra` is markup to carry along. */
export function pictureOf(board: Board, medium = INLINE_SVG, extra = ''): string {
  const { figure, caption, settings } = board;
  const parts = figure ? figureParts(board, figure, medium) : [placeholder(board)];
  if (caption) parts.push(span(STYLES.caption, escaped(caption), { dir: 'auto' }));
  const frame = span(
    settings.mode === 'diagram' ? STYLES.figure : STYLES.frame,
    parts.join(BREAK),
    {
      role: 'figure',
      'aria-label': caption || undefined,
    },
  );
  const picture = span(STYLES.root, extra + span(STYLES.sizer, frame), {
    slot: 'picture',
    [PRERENDERED]: '',
  });
  // In ASCII it reads the same whatever encoding the page declares.
  return picture.replace(/[^\0-~]/gu, (character) => `&#${character.codePointAt(0)};`);
}
