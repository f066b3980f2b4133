import type { ReactiveController } from 'lit';
import { cellOn, type Mark, parseMarks } from '../../draw/marks.js';
import { pieceAt, type Position } from '../../engine/position.js';

/** What a link in the page's text asks a board to show. */
export interface Cue {
  readonly step: string | null;
  /** As the `marks` attribute has them. */
  readonly marks: string | null;
  /** A square of the piece to outline. */
  readonly piece: string | null;
}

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

const boards = new Map<Element, (cue: Cue) => void>();
const listeners = new Map<Document, AbortController>();

/** Follows `<a href="#id?step=5">` and `<button data-blokus="id?step=5">`. */
function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest?.('a[href^="#"], [data-blokus]');
  const target = link?.getAttribute('data-blokus') ?? link?.getAttribute('href') ?? '';
  const [, id, query] = /^#?([^?]+)\?(.*)$/.exec(target) ?? [];
  // Markdown encodes an id that is not ASCII. Decoding could throw on a link that is none of ours.
  const isNamed = (board: Element) =>
    board.ownerDocument === link?.ownerDocument && [board.id, encodeURI(board.id)].includes(id);
  const [board, show] = [...boards].find(([each]) => isNamed(each)) ?? [];
  if (!board || !show) return;
  event.preventDefault();
  const values = new URLSearchParams(query);
  show({ step: values.get('step'), marks: values.get('marks'), piece: values.get('piece') });
  board.scrollIntoView({ block: 'nearest' });
}

/** Lets the page's links drive a board. A page has one listener for all its boards. */
export class ProseLinks implements ReactiveController {
  constructor(
    private readonly board: Element,
    private readonly show: (cue: Cue) => void,
  ) {}

  hostConnected(): void {
    const page = this.board.ownerDocument;
    boards.set(this.board, this.show);
    if (listeners.has(page)) return;
    const listening = new AbortController();
    listeners.set(page, listening);
    page.addEventListener('click', follow, { signal: listening.signal });
  }

  hostDisconnected(): void {
    boards.delete(this.board);
    if (boards.size) return;
    listeners.forEach((listening) => listening.abort());
    listeners.clear();
  }
}
