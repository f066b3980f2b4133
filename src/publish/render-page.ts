import { readBoard } from './board.js';
import { at, BoardError } from './errors.js';
import { boardsIn } from './page.js';
import { type Medium, pictureOf } from './picture.js';
import type { Whereabouts } from './source.js';

export const MAX_PAGE_LENGTH = 50_000_000;

const UNCLOSED =
  'The board has no end tag. Write </blokus-board>, and keep a board that holds a <pre> out of any <p>.';

/** The page with a picture in every board, and how many that is. It writes nothing. */
export function renderPage(html: string, where: Whereabouts, medium: Medium) {
  const { file, root } = where;
  if (html.length > MAX_PAGE_LENGTH) {
    throw new BoardError(`A page has at most ${MAX_PAGE_LENGTH} characters.`, { file });
  }
  // A browser may move a misplaced element, so the order of the tree need not be that of the text.
  const pictures = boardsIn(html)
    .flatMap((markup) => {
      const { picture, line, textLine } = markup;
      if (!markup.isClosed) throw new BoardError(UNCLOSED, { file, line });
      const board = readBoard(markup, { file, root, line, textLine });
      if (!picture) return [];
      const text = at({ file, line }, () => pictureOf(board, medium, markup));
      return { start: picture[0], end: picture[1], text };
    })
    .sort((one, other) => one.start - other.start);

  const parts = pictures.map(
    ({ start, text }, index) => html.slice(pictures[index - 1]?.end, start) + text,
  );
  return { html: parts.join('') + html.slice(pictures.at(-1)?.end), count: pictures.length };
}
