import { cellOn, type Mark, parseMarks } from '../../draw/marks.js';
import { pieceAt, type Position } from '../../engine/position.js';
import type { Cue } from './prose-links.js';

/** Marks that a link in the text put on a board. They go when its pieces change. */
export interface Highlight {
  readonly position: Position;
  readonly marks: readonly Mark[];
}

/** Throws an error for the writer if the link names what the board does not have. */
export function highlightOf({ marks, piece }: Cue, position: Position): Highlight {
  const move = piece && pieceAt(position, cellOn(position, 'piece', piece));
  if (piece && !move) throw new RangeError(`piece: no piece lies on ${piece}.`);
  const outline: Mark[] = move ? [{ kind: 'highlight', cells: move.cells }] : [];
  return { position, marks: [...outline, ...parseMarks(marks ?? '', position)] };
}
