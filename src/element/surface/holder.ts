import type { Point } from '../../draw/shapes.js';
import { type Bounds, type Cell, cellAt, squareOf } from '../../engine/cells.js';
import { cellsOf, originOf, type Placement, placementOf, shapeAt } from '../../engine/move.js';
import { type Piece, restingShape } from '../../engine/pieces.js';
import { clamp } from '../ui/clamp.js';
import {
  cellsUnder,
  distance,
  flipped,
  grasped,
  type Held,
  movedTo,
  nearest,
  pointOf,
} from './held.js';

/** What a piece is held over. */
export interface Area {
  readonly region: Bounds;
  /** Where the pieces on offer can go. */
  readonly placements: readonly Placement[];
  /** False while house rules keep the piece off the board. */
  readonly mayHover: boolean;
  /** Where the keyboard's cursor starts. */
  readonly home: Cell;
  submit(move: string): void;
  /** A square was pressed with an empty hand. */
  press(cell: Cell): void;
  heldChanged(): void;
  /** The piece was turned or flipped, which leaves some pieces looking as they did. */
  reoriented?(how: 'turn' | 'flip', looksSame: boolean): void;
}

/** Within this many squares of a legal placement, the piece is drawn into it. */
const MAGNET = 0.8;

/** The one state machine behind mouse, touch and keys: empty, in hand, or lying on the board. */
export class Holder {
  held?: Held;
  /** Where the grip is while the piece is dragged beyond the board. */
  floating?: Point;
  /** Whether the piece lies where a suggestion put it, so that a passing mouse leaves it there. */
  isPinned = false;
  readonly #area: Area;
  #cursor?: Cell;
  /** Where the reader put the grip. Turning at an edge nudges the piece, but not this. */
  #aim?: Point;
  /** Where the piece was before the reader began to step through its fits, nearest first. */
  #nearTo?: Point;

  constructor(area: Area) {
    this.#area = area;
  }

  get cursor(): Cell {
    return this.held?.at ?? this.#cursor ?? this.#area.home;
  }

  /** The squares under the piece, if it is over the board. */
  get cells(): Cell[] | undefined {
    return this.held?.at === undefined ? undefined : cellsUnder(this.held);
  }

  /** The legal placements of the held piece. */
  get fits(): Placement[] {
    return this.#area.placements.filter((each) => shapeAt(each).piece === this.held?.shape.piece);
  }

  pick(piece: Piece): void {
    if (piece !== this.held?.shape.piece) this.#hold(grasped(restingShape(piece)));
  }

  /** Holds a piece exactly over a placement. */
  hover(placement: Placement, { pin = false } = {}): void {
    const held = grasped(shapeAt(placement), originOf(placement));
    this.#aim = pointOf(originOf(placement) + held.grip);
    this.#hold(held);
    this.isPinned = pin;
  }

  putBack(): void {
    this.#cursor = this.#nearTo = undefined;
    this.#hold(undefined);
  }

  /** Takes the piece off the board but keeps it in hand, at `floating` if it is being dragged. */
  withdraw(floating?: Point): void {
    this.#hold(this.held && { ...this.held, at: undefined }, floating);
  }

  /** Brings the grip to a point, in columns and rows. */
  aim(point: Point): void {
    const { held } = this;
    if (!held) return;
    const plain = movedTo(held, point, this.#area.region);
    const grips = this.#legalGrips(held);
    const close = grips.some((at) => at === plain.at)
      ? []
      : grips.filter((at) => distance(at, point) < MAGNET);
    this.#aim = this.#nearTo = point;
    this.#hold(close.length ? { ...held, at: nearest(close, point) } : plain);
  }

  /** A finger is wider than a square, so a tap takes any legal placement that covers the square. */
  tap(point: Point): void {
    const { held } = this;
    if (!held) return;
    const covering = this.#legalGrips(held).filter((at) =>
      cellsUnder({ ...held, at }).some((cell) => distance(cell, point) < MAGNET),
    );
    this.aim(covering.length ? pointOf(nearest(covering, point)) : point);
  }

  /** Moves the piece, or the cursor of an empty hand, by whole squares. */
  step(columns: number, rows: number): void {
    const { left, right, bottom, top } = this.#area.region;
    const [column, row] = pointOf(this.cursor);
    this.#cursor = cellAt(clamp(column + columns, left, right), clamp(row + rows, bottom, top));
    if (this.held) this.aim(pointOf(this.#cursor));
    else this.#area.heldChanged();
  }

  /** Turns or flips the piece about its grip. */
  reorient(change: (held: Held) => Held): void {
    if (!this.held) return;
    const { shape } = this.held;
    const held = change(this.held);
    this.#hold(
      held.at === undefined
        ? held
        : movedTo(held, this.#aim ?? pointOf(held.at), this.#area.region),
      this.floating,
    );
    this.#area.reoriented?.(change === flipped ? 'flip' : 'turn', held.shape === shape);
  }

  /** Goes to the next legal placement or the one before, and returns its number, or 0 if none. */
  nextFit(direction: 1 | -1): number {
    const { held } = this;
    const from = (this.#nearTo ??= pointOf(this.cursor));
    const fits = this.fits
      .map((fit) => ({ fit, away: distance(nearest(cellsOf(fit), from), from) }))
      .sort((a, b) => a.away - b.away)
      .map(({ fit }) => fit);
    if (!held || !fits.length) return 0;
    const current =
      held.at === undefined ? -1 : fits.indexOf(placementOf(held.shape, held.at - held.grip));
    const index =
      (Math.max(current, direction > 0 ? -1 : 0) + direction + fits.length) % fits.length;
    this.hover(fits[index]);
    return index + 1;
  }

  /** Places the piece where it lies, or with an empty hand presses a square. */
  confirm(cell = this.cursor): void {
    const { cells } = this;
    if (cells) this.#area.submit(cells.map(squareOf).join());
    else if (!this.held) this.#area.press(cell);
  }

  #legalGrips({ shape, grip }: Held): Cell[] {
    return this.fits.filter((each) => shapeAt(each) === shape).map((each) => originOf(each) + grip);
  }

  #hold(next: Held | undefined, floating?: Point): void {
    const before = this.held;
    this.isPinned = false;
    const allowed = this.#area.mayHover;
    const held = allowed ? next : next && { ...next, at: undefined };
    const same =
      held?.shape === before?.shape && held?.at === before?.at && held?.grip === before?.grip;
    if (same && floating === this.floating && allowed) return;
    this.held = held;
    this.floating = floating;
    this.#area.heldChanged();
  }
}
