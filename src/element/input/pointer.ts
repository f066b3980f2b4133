import type { Point } from '../../draw/shapes.js';
import { type Cell, cellAt, rowOf } from '../../engine/cells.js';
import type { Piece } from '../../engine/pieces.js';
import { pointOf, turned } from './held.js';
import type { Holder, Surface } from './holder.js';
import { placeIn } from './measure.js';

/** In pixels: how far a press may wander and still be a tap, and how far a piece clears a finger. */
const SLOP = 6;
const CLEARANCE = 44;

interface Gesture {
  /** The event that began it. */
  readonly down: PointerEvent;
  /** The piece that was pressed, if it began in the tray. */
  readonly piece?: Piece;
  /** From the finger to the grip, when a finger moves a piece that lies on the board. */
  readonly offset?: Point;
}

/**
 * Mouse, pen and touch. A mouse places where it lets go; a finger only lays the piece down, to be
 * confirmed. The board is measured at every event, so scrolling, scaling and reflow cannot mislead.
 */
export class Pointer {
  readonly #holder: Holder;
  readonly #surface: Surface;
  #gesture?: Gesture;
  #dragged = false;
  #byMouse = true;

  constructor(holder: Holder, surface: Surface) {
    this.#holder = holder;
    this.#surface = surface;
  }

  down(event: PointerEvent, piece?: Piece): void {
    if (!event.isPrimary || event.button) return;
    const target = event.currentTarget as HTMLElement;
    this.#dragged = false;
    this.#byMouse = event.pointerType === 'mouse';
    // Safari does not focus a button that is clicked, and the shortcuts follow the focus.
    target.focus({ preventScroll: true, focusVisible: false });
    if (event.isTrusted) target.setPointerCapture(event.pointerId);

    const at = this.#holder.held?.at;
    let offset: Point | undefined;
    if (!piece && !this.#byMouse && at !== undefined) {
      const [[column, row], { point }] = [pointOf(at), this.#locate(event)];
      offset = [column - point[0], row - point[1]];
    }
    this.#gesture = { down: event, piece, offset };
  }

  move(event: PointerEvent): void {
    const holder = this.#holder;
    const gesture = this.#gesture;
    if (!gesture) {
      if (event.pointerType !== 'mouse' || !holder.held) return;
      const { point, beyond } = this.#locate(event);
      if (beyond <= 0) holder.aim(point);
      return;
    }
    const { down, piece, offset } = gesture;
    if (event.pointerId !== down.pointerId) return;
    if (!this.#dragged) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP) return;
      this.#dragged = true;
      if (piece) holder.pick(piece);
      else if (!holder.held && this.#byMouse) holder.confirm(this.#cellAt(down, event));
    }
    if (!holder.held) return;

    const clearBy = this.#byMouse || offset ? 0 : rowOf(holder.held.grip) + 0.5;
    const { point, beyond } = this.#locate(event, event, clearBy);
    if (offset) holder.aim([point[0] + offset[0], point[1] + offset[1]]);
    else if (beyond < 0.7) holder.aim(point);
    else holder.withdraw(point);
  }

  /** The pointer was lifted, or the browser took it away. Either way the piece stays in hand. */
  end(event: PointerEvent): void {
    if (event.pointerId !== this.#gesture?.down.pointerId) return;
    this.#gesture = undefined;
    if (this.#holder.floating) this.#holder.withdraw();
    else if (this.#dragged && this.#byMouse && event.type === 'pointerup' && this.#holder.cells) {
      this.#holder.confirm();
    }
  }

  /**
   * Keeps the page still while a finger moves a piece. Switching `touch-action` instead would restyle
   * every square, and Chrome would still take a quick drag for a fling and swallow the next tap.
   */
  claimTouch(event: TouchEvent): void {
    if (this.#gesture && this.#holder.held && event.cancelable) event.preventDefault();
  }

  /** Whether a click is merely the end of a drag. Keys and screen readers click with no count. */
  endsDrag(event: MouseEvent): boolean {
    return this.#dragged && event.detail > 0;
  }

  clickBoard(event: MouseEvent): void {
    const holder = this.#holder;
    if (this.endsDrag(event)) return;
    if (!holder.held) return holder.confirm(this.#cellAt(event, event));
    const { point } = this.#locate(event);
    if (!this.#byMouse) return holder.tap(point);
    holder.aim(point);
    holder.confirm();
  }

  /** A right click turns the piece. A long press by a finger is only a slow drag. */
  contextMenu(event: Event): void {
    if (this.#holder.held || this.#gesture?.piece) event.preventDefault();
    if (!this.#gesture || this.#byMouse) this.#holder.reorient(turned);
  }

  #cellAt(at: MouseEvent, during: Event): Cell {
    const [column, row] = this.#locate(at, during).point.map(Math.round);
    return cellAt(column, row);
  }

  /**
   * A pointer's place in columns and rows, and how many squares beyond the board that is.
   * With `clearBy`, the place is that many squares above the top of a finger.
   */
  #locate(at: MouseEvent, during: Event = at, clearBy = 0): { point: Point; beyond: number } {
    const root = (during.currentTarget as Element).getRootNode() as ShadowRoot;
    const { left, right, bottom, top } = this.#surface.region;
    const y = at.clientY - (clearBy ? CLEARANCE : 0);
    const [across, up] = placeIn(root.querySelector('.grid')!, at.clientX, y);
    const column = left - 0.5 + across * (right - left + 1);
    const row = bottom - 0.5 + up * (top - bottom + 1) + clearBy;
    return {
      point: [column, row],
      beyond: Math.max(left - column, column - right, bottom - row, row - top) - 0.5,
    };
  }
}
