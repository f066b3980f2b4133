/** Words for what others see at a glance. They are fetched once a reader shows that they use keys. */
import { describeFigure } from '../../draw/alt-text.js';
import { about, capitalized, sentences } from '../../draw/phrases.js';
import { type Cell, squareOf } from '../../engine/cells.js';
import { cellsOf } from '../../engine/move.js';
import type { Piece } from '../../engine/pieces.js';
import { SURFACE_STRINGS } from './strings.js';
import type { Surface } from './surface.js';

export const BY_EAR_STRINGS = {
  ...SURFACE_STRINGS,
  cornerNumber: 'Corner {number} of {count} is {square}.',
  waysAtCorner: {
    one: 'It fits there in one way.',
    other: 'It fits there in {count} ways, and N goes through them.',
  },
  noOpenCorner: 'There is no open corner.',
  fitsAtNoCorner: 'This piece fits at no open corner.',
  noMoveYet: 'No move has been made yet.',

  shapeI1: 'A single square.',
  shapeI2: 'A line of two.',
  shapeI3: 'A line of three.',
  shapeV3: 'A line of two, with one more beside its end.',
  shapeI4: 'A line of four.',
  shapeL4: 'A line of three, with one more beside its end.',
  shapeO4: 'A block of two by two.',
  shapeT4: 'A line of three, with one more beside its middle.',
  shapeZ4: 'A line of two that steps aside into a line of two.',
  shapeF5:
    'A line of three, with one more beside its middle and one beside its end, on opposite sides.',
  shapeI5: 'A line of five.',
  shapeL5: 'A line of four, with one more beside its end.',
  shapeN5: 'A line of three that steps aside into a line of two.',
  shapeP5: 'A block of two by two, with one more beside it.',
  shapeT5: 'A line of three, with a stem of two from its middle.',
  shapeU5: 'A line of three, with one more beside each end, on the same side.',
  shapeV5: 'A line of three, with a stem of two from its end.',
  shapeW5: 'A staircase of three steps.',
  shapeX5: 'A plus sign.',
  shapeY5: 'A line of four, with one more beside its second square.',
  shapeZ5: 'A line of three, with one more beside each end, on opposite sides.',
};

const wordsOf = ({ host }: Surface) => host.wordsFor(BY_EAR_STRINGS);

export const describeShape = (surface: Surface, piece: Piece): string =>
  wordsOf(surface)(`shape${piece}`);

/** The latest move, and then for the ear alone the rest of a round of opponents' moves. */
export function sayLastMoves(surface: Surface, game = surface.scene().figure.game): void {
  const words = wordsOf(surface);
  const moves = game.moves.slice(-Math.max(1, game.colors.length - 1)).reverse();
  const [latest, ...earlier] = moves.map(({ color, piece, squares }) =>
    about(words, 'placed', color, { piece, squares: squares.join(' ') }),
  );
  surface.say(latest ?? words('noMoveYet'));
  if (earlier.length) surface.host.announce(sentences(...earlier));
}

/** The pieces, marks and notes on the board, and the open corners of the colour in the tray. */
export function sayBoard(surface: Surface): void {
  const { figure, notes = [] } = surface.scene();
  const others = figure.overlays.filter(
    ({ name, color = figure.color }) => name !== 'corners' || color !== figure.color,
  );
  const overlays = [{ name: 'corners' as const }, ...others];
  const noted = new Map<string, string>();
  for (const [cell, note] of notes) noted.set(note, `${noted.get(note) ?? ''} ${squareOf(cell)}`);
  const remarks = [...noted].map(([note, squares]) => `${capitalized(note)}:${squares}.`);
  surface.host.announce(
    sentences(describeFigure(surface.words, { ...figure, overlays }), ...remarks),
  );
}

/** Goes to the next open corner or the one before. A held piece goes only to those where it fits. */
export function nextCorner(surface: Surface, direction: 1 | -1): void {
  const { holder, host } = surface;
  const { held, fits } = holder;
  const words = wordsOf(surface);
  if (held && surface.scene().access === 'hold') return surface.say(words('handsOff'));
  const waysAt = (corner: Cell) => fits.filter((fit) => cellsOf(fit).includes(corner));
  const corners = surface.corners.filter((corner) => !held || waysAt(corner).length);
  if (!corners.length) return surface.say(words(held ? 'fitsAtNoCorner' : 'noOpenCorner'));

  const current = corners.indexOf(holder.visited ?? -1);
  const from = current < 0 && direction < 0 ? 0 : current;
  const index = (from + direction + corners.length) % corners.length;
  const corner = corners[index];
  const ways = waysAt(corner);
  holder.visit(corner, ways[0]);
  host.focus('board');
  const square = squareOf(corner);
  surface.say(
    sentences(
      words('cornerNumber', { number: index + 1, count: corners.length, square }),
      held && words('waysAtCorner', { count: ways.length }),
    ),
  );
  surface.sayWhere();
}
