import { turnPoint } from '../../draw/orientation.js';
import type { Point } from '../../draw/shapes.js';
import { type Bounds, type Cell, cellAt, clamp, squareOf } from '../../engine/cells.js';
import { cellsOf, originOf, type Placement, placementOf, shapeAt } from '../../engine/move.js';
import { type Piece, restingShape } from '../../engine/pieces.js';
import type { Twist } from '../ui/motion.js';
import {
  distance,
  flipped,
  grasped,
  type Held,
  heldCells,
  movedTo,
  nearest,
  pointOf,
  turned,
  turnedBy,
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
  /** The open corners, at which a finger is offered the ways to fit. */
  readonly corners?: readonly Cell[];
  /** By how many quarters the board is shown turned clockwise. */
  readonly turns?: number;
  /** `wasDropped` says that a mouse let go of it on the board. */
  submit(move: string, wasDropped: boolean): void;
  /** A square was pressed with an empty hand. */
  press(cell: Cell): void;
  heldChanged(): void;
  /** The piece was turned or flipped, which leaves some pieces looking as they did. */
  reoriented?(twist: Twist, looksSame: boolean): void;
}

/** The ways in which the held piece fits at one corner. */
export interface Ways {
  readonly corner: Cell;
  readonly fits: readonly Placement[];
  /** The way in which the piece lies now. */
  readonly chosen?: Placement;
}

/** A change to the held piece that is worth showing as a movement. */
export interface Jump {
  readonly from: Held;
  readonly twist?: Twist;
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
  /** How the piece came to lie as it does, unless a pointer or a key is carrying it. */
  jump?: Jump;
  /** The corner that the keys last jumped to. */
  visited?: Cell;
  readonly #area: Area;
  /** The corner whose ways are on offer. */
  #corner?: Cell;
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
    return this.held?.at === undefined ? undefined : heldCells(this.held);
  }

  /** The legal placements of the held piece. */
  get fits(): Placement[] {
    return this.#area.placements.filter((each) => shapeAt(each).piece === this.held?.shape.piece);
  }

  /** The ways to fit at the corner that was tapped, if there are several. */
  get ways(): Ways | undefined {
    const corner = this.#corner;
    if (corner === undefined) return undefined;
    const fits = this.#fitsAt(corner);
    return fits.length > 1 ? { corner, fits, chosen: this.#placement } : undefined;
  }

  get turns(): number {
    return this.#area.turns ?? 0;
  }

  get #placement(): Placement | undefined {
    const { held } = this;
    return held?.at === undefined ? undefined : placementOf(held.shape, held.at - held.grip);
  }

  /** However the board is turned, the piece looks as it did in the tray. */
  pick(piece: Piece): void {
    if (piece === this.held?.shape.piece) return;
    this.#hold(turnedBy(grasped(restingShape(piece)), -this.turns));
  }

  /** Holds a piece exactly over a placement. */
  hover(placement: Placement, { pin = false } = {}): void {
    const held = grasped(shapeAt(placement), originOf(placement));
    this.#aim = pointOf(originOf(placement) + held.grip);
    this.#hold(held, { jump: this.held && { from: this.held } });
    this.isPinned = pin;
  }

  /** Lays the piece in one of the `ways`, and leaves the others on offer. */
  chooseWay(fit: Placement, corner = this.#corner): void {
    this.hover(fit);
    this.#offer(corner);
  }

  closeWays(): void {
    this.#offer(undefined);
  }

  putBack(): void {
    this.#cursor = this.#nearTo = this.visited = undefined;
    this.#hold(undefined);
  }

  /** Takes the piece off the board but keeps it in hand, at `floating` if it is being dragged. */
  withdraw(floating?: Point): void {
    this.#hold(this.held && { ...this.held, at: undefined }, { floating });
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
      heldCells({ ...held, at }).some((cell) => distance(cell, point) < MAGNET),
    );
    this.aim(covering.length ? pointOf(nearest(covering, point)) : point);
  }

  /**
   * A finger's tap. On an open corner it offers the ways to fit there. On the piece it goes to the
   * next of those, or else turns the piece.
   */
  touch(point: Point): void {
    const { held, ways } = this;
    if (!held) return;
    const corners = this.#area.mayHover ? (this.#area.corners ?? []) : [];
    const near = corners.filter(
      (cell) => distance(cell, point) < MAGNET && this.#fitsAt(cell).length,
    );
    const corner = near.length ? nearest(near, point) : undefined;
    if (corner !== undefined && corner !== this.#corner)
      return this.#goToCorner(held, corner, point);
    if (!this.isUnder(point)) return this.tap(point);
    if (!ways) return this.reorient(turned);
    const next = ways.fits.findIndex((fit) => fit === ways.chosen) + 1;
    this.chooseWay(ways.fits[next % ways.fits.length]);
  }

  /** Whether the piece lies on the square of a point. */
  isUnder([column, row]: Point): boolean {
    return !!this.cells?.includes(cellAt(Math.round(column), Math.round(row)));
  }

  /** Moves the piece, or the cursor of an empty hand, by whole squares to the right and up the screen. */
  step(across: number, up: number): void {
    const [columns, rows] = turnPoint([across, up], this.turns);
    const { left, right, bottom, top } = this.#area.region;
    const [column, row] = pointOf(this.cursor);
    this.#cursor = cellAt(clamp(column + columns, left, right), clamp(row + rows, bottom, top));
    if (this.held) this.aim(pointOf(this.#cursor));
    else this.#area.heldChanged();
  }

  /** Jumps to a corner, with the piece lying in `fit`. The next fits are then those at that corner. */
  visit(corner: Cell, fit?: Placement): void {
    this.#cursor = this.visited = corner;
    this.#nearTo = pointOf(corner);
    if (fit) this.hover(fit);
    else this.#area.heldChanged();
  }

  /** Turns or flips the piece about its grip. */
  reorient(change: (held: Held) => Held): void {
    if (!this.held) return;
    const from = this.held;
    const twist = change === flipped ? 'flip' : change === turned ? 'turn' : 'turnBack';
    // A flip is from left to right on the screen, however the board is turned.
    const held = turnedBy(change(turnedBy(from, this.turns)), -this.turns);
    this.#hold(
      held.at === undefined
        ? held
        : movedTo(held, this.#aim ?? pointOf(held.at), this.#area.region),
      { floating: this.floating, jump: { from, twist } },
    );
    this.#area.reoriented?.(twist, held.shape === from.shape);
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
    const current = fits.findIndex((fit) => fit === this.#placement);
    const index =
      (Math.max(current, direction > 0 ? -1 : 0) + direction + fits.length) % fits.length;
    this.hover(fits[index]);
    return index + 1;
  }

  /** Places the piece where it lies, or with an empty hand presses a square. */
  confirm(cell = this.cursor): void {
    if (this.held) this.#submit(false);
    else this.#area.press(cell);
  }

  /** Places the piece where a mouse has let go of it. */
  drop(): void {
    this.#submit(true);
  }

  #submit(wasDropped: boolean): void {
    const { cells } = this;
    if (cells) this.#area.submit(cells.map(squareOf).join(), wasDropped);
  }

  /** The piece is not turned if it already fits at the corner as it is held. */
  #goToCorner({ shape, grip }: Held, corner: Cell, point: Point): void {
    const fits = this.#fitsAt(corner);
    const away = (fit: Placement) => distance(originOf(fit) + grip, point);
    const asHeld = fits.filter((fit) => shapeAt(fit) === shape).sort((a, b) => away(a) - away(b));
    this.chooseWay(asHeld[0] ?? fits[0], corner);
  }

  #offer(corner?: Cell): void {
    this.#corner = corner;
    this.#area.heldChanged();
  }

  #fitsAt(corner: Cell): Placement[] {
    return this.fits.filter((fit) => cellsOf(fit).includes(corner));
  }

  #legalGrips({ shape, grip }: Held): Cell[] {
    return this.fits.filter((each) => shapeAt(each) === shape).map((each) => originOf(each) + grip);
  }

  #hold(next: Held | undefined, { floating, jump }: { floating?: Point; jump?: Jump } = {}): void {
    const before = this.held;
    this.isPinned = false;
    const allowed = this.#area.mayHover;
    const held = allowed ? next : next && { ...next, at: undefined };
    const same =
      held?.shape === before?.shape && held?.at === before?.at && held?.grip === before?.grip;
    if (same && floating === this.floating && allowed && !jump) return;
    this.#corner = undefined;
    this.jump = jump;
    this.held = held;
    this.floating = floating;
    this.#area.heldChanged();
  }
}
