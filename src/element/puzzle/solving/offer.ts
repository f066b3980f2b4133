import { about } from '../../../draw/describe.js';
import type { Trial } from '../../../draw/trial.js';
import { cellsIn, squareOf } from '../../../engine/cells.js';
import { checkPlacement } from '../../../engine/check.js';
import type { Color } from '../../../engine/colors.js';
import { forbiddenCells } from '../../../engine/contacts.js';
import { legalPlacements } from '../../../engine/legal.js';
import { type Placement, placementOf } from '../../../engine/move.js';
import { type Piece, SHAPES } from '../../../engine/pieces.js';
import { isEmpty, type Position } from '../../../engine/position.js';
import type { Offer, Verdict } from '../../surface/scene.js';
import type { PuzzleWords } from '../strings.js';
import { type Draft, isUnjoined, positionOf } from './draft.js';

/** A piece with more places than this is drawn only to those where it can be played. */
const MAX_FITS = 40;

/** For each piece in a colour's hand, the places where it fits, joined or not. */
function fitsOfEach(position: Position, color: Color): Placement[][] {
  const cells = cellsIn(position.width, position.height);
  const usable = new Set(cells.filter((cell) => isEmpty(position, cell)));
  for (const cell of forbiddenCells(position, color)) usable.delete(cell);
  const fitsOf = (piece: Piece) =>
    SHAPES.filter((shape) => shape.piece === piece).flatMap((shape) =>
      cells
        .filter((origin) => shape.cells.every((cell) => usable.has(origin + cell)))
        .map((origin) => placementOf(shape, origin)),
    );
  return position.hand(color).map(fitsOf);
}

/** Where a colour's pieces may be played or pencilled. */
export function offerFor(
  draft: Draft,
  color: Color,
  mayPencil: boolean,
  words: PuzzleWords,
): Offer {
  const { position, rules } = draft.game;
  const legal = new Set(legalPlacements(position, color, rules));
  const provisional = { label: words('pencil'), text: about(words, 'thenPencil', color) };
  return {
    placements: fitsOfEach(positionOf(draft), color).flatMap((fits) =>
      mayPencil && fits.length <= MAX_FITS ? fits : fits.filter((fit) => legal.has(fit)),
    ),
    judge(trial: Trial): Verdict {
      const { cells } = trial;
      if (trial.refusal && !isUnjoined(trial.refusal)) return trial;
      // A pencilled piece is in the way of others, but leads to none.
      const refusal = checkPlacement(position, color, cells.map(squareOf), rules);
      if (!refusal) return { ...trial, refusal };
      return mayPencil ? { color, cells, provisional } : { color, cells, refusal };
    },
  };
}
