/** A link preview. */
import { describeFigure } from '../draw/alt-text.js';
import { showsBoard } from '../draw/annotations.js';
import type { Figure } from '../draw/figure.js';
import { type Look, THEMES } from '../draw/figure-svg.js';
import { turnsFor } from '../draw/orientation.js';
import { panelsOf } from '../draw/panels.js';
import { type Box, type Panel, rounded, type Shape } from '../draw/shapes.js';
import { boardMarkup, escaped, INHERITED, shapesMarkup, tag } from '../draw/svg-markup.js';
import { emsOf, wrap } from '../draw/wrap.js';

/** The size that Open Graph asks for. */
const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 48;
const INNER = HEIGHT - 2 * MARGIN;
const COLUMN_LEFT = INNER + 2 * MARGIN;
const COLUMN_WIDTH = WIDTH - COLUMN_LEFT - MARGIN;
const GAP = 24;
const LINE_HEIGHT = 1.25;
const BOLD_WIDENING = 1.12;

/** At the largest of `sizes` at which it fits `height` with no word broken, or else cut short. */
function fittedText(text: string, sizes: readonly number[], height: number, plain: boolean) {
  const emsAt = (size: number) => COLUMN_WIDTH / size / (plain ? 1 : BOLD_WIDENING);
  const linesAt = (size: number) => Math.floor(height / size / LINE_HEIGHT);
  const fits = (size: number) => wrap(text, emsAt(size)).length <= linesAt(size);
  const keepsWords = (size: number) => text.split(/\s/).every((word) => emsOf(word) <= emsAt(size));
  const size =
    sizes.find((each) => fits(each) && keepsWords(each)) ?? sizes.find(fits) ?? Math.min(...sizes);
  const lines = wrap(text, emsAt(size) - (fits(size) ? 0 : 1)).slice(0, linesAt(size));
  if (!fits(size)) lines[lines.length - 1] += '…';
  const draw = (top: number) =>
    lines.map((line, index): Shape => ({
      text: line,
      at: [COLUMN_LEFT, top + (index + 0.5) * size * LINE_HEIGHT],
      anchor: 'start',
      fill: 'ink',
      size,
      plain,
    }));
  return { height: lines.length * size * LINE_HEIGHT, draw };
}

const placed = (box: Box, [x, y, width, height]: Box, align: string, markup: string): string =>
  tag(
    'svg',
    { x, y, width, height, viewBox: box.map(rounded).join(' '), preserveAspectRatio: align },
    markup,
  );

/** The board on the left. On the right stand the title, the caption and the hands or scores. */
export function cardSvg(figure: Figure, look: Look, title: string): string {
  const paints = look.paints ?? THEMES[look.theme];
  const drawn = ({ width, height, shapes }: Panel) => ({
    box: [0, 0, width, height] as const,
    markup: shapesMarkup(shapes, paints),
  });
  const panels = panelsOf(look.words, figure, look.names).map(drawn);
  const turns = turnsFor(look.end ?? figure.game, look.orientation);
  const [main, aside] = showsBoard(figure)
    ? [boardMarkup(figure, paints, look.coordinates, turns), ...panels]
    : panels;

  const heading = fittedText(title, [72, 60, 50, 42, 34], aside ? 230 : 370, false);
  const caption = fittedText(look.caption === title ? '' : look.caption, [32, 26], 125, true);
  const textHeight = heading.height + (caption.height && GAP + caption.height);
  const square = INNER / Math.max(main.box[2], main.box[3]);
  const asideHeight = aside
    ? Math.min(
        INNER - textHeight - 2 * GAP,
        aside.box[3] * Math.min(square, COLUMN_WIDTH / aside.box[2]),
      )
    : 0;
  const top = (HEIGHT - textHeight - (aside ? 2 * GAP + asideHeight : 0)) / 2;
  const asideBox: Box = [
    COLUMN_LEFT,
    rounded(top + textHeight + 2 * GAP),
    COLUMN_WIDTH,
    rounded(asideHeight),
  ];

  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      width: WIDTH,
      height: HEIGHT,
      role: 'img',
      'xml:lang': look.lang,
      'font-family': 'system-ui, sans-serif',
      ...INHERITED,
    },
    tag('title', {}, escaped(title)),
    tag('desc', {}, escaped(describeFigure(look.words, figure))),
    tag('rect', { width: WIDTH, height: HEIGHT, fill: paints.paper }),
    placed(main.box, [MARGIN, MARGIN, INNER, INNER], 'xMidYMid', main.markup),
    shapesMarkup([...heading.draw(top), ...caption.draw(top + heading.height + GAP)], paints),
    aside ? placed(aside.box, asideBox, 'xMinYMin', aside.markup) : '',
  );
}
