import { turnPoint } from '../../draw/orientation.js';
import type { Point } from '../../draw/shapes.js';
import { type Bounds, type Cell, cellAt, cellOf, rowOf } from '../../engine/cells.js';
import type { Piece } from '../../engine/pieces.js';
import { flipped, pointOf, turned, turnedBy } from './held.js';
import type { Holder } from './holder.js';

/** In pixels: how far a press may wander and still be a tap. Phones themselves allow 8 to 10. */
const MOUSE_SLOP = 8;
const FINGER_SLOP = 12;
/** In pixels: how far a finger goes before its direction can be told. */
const HEADING = 4;
/** A finger that has rested on a piece for this long means to take it. */
const GRAB_MS = 300;
/** A finger that stays on a lying piece for this long, and then lifts, flips it. */
const FLIP_MS = 450;
/** In pixels: how far a dragged piece clears a finger. */
const CLEARANCE = 44;

interface Gesture {
  /** The event that began it. */
  readonly down: PointerEvent;
  /** The piece that was pressed, if it began in the tray. */
  readonly piece?: Piece;
  /** From the finger to the grip, when a finger moves a piece that lies on the board. */
  readonly offset?: Point;
  /** Whether it is a finger in the tray that may yet turn out to be scrolling the page. */
  mayScroll: boolean;
  /** Whether the screen's edge cuts off the buttons under the tray. */
  areButtonsCutOff?: boolean;
}

/** What the press that a click belongs to came to. Only a `tap` leaves the click anything to do. */
type Press = 'none' | 'tap' | 'drag' | 'turn';

/**
 * Mouse, pen and touch. A mouse places where it lets go; a finger or pen only lays the piece down,
 * to be confirmed. The board is measured at every event, so scrolling and reflow cannot mislead.
 */
export class Pointer implements EventListenerObject {
  #gesture?: Gesture;
  #press: Press = 'none';
  #byMouse = true;

  constructor(
    private readonly holder: Holder,
    private readonly region: () => Bounds,
  ) {}

  /** Whether the reader last pressed with a finger or a pen. */
  get isFinger(): boolean {
    return !this.#byMouse;
  }

  /** Takes the events of the whole frame. */
  handleEvent(event: Event): void {
    if (event.type === 'pointermove') this.#move(event as PointerEvent);
    else if (event.type === 'touchmove') this.#claimTouch(event);
    else if (event.type === 'contextmenu') this.#contextMenu(event);
    else this.#end(event as PointerEvent);
  }

  down(event: PointerEvent, piece?: Piece): void {
    if (!event.isPrimary || event.button) return;
    const target = event.currentTarget as HTMLElement;
    this.#press = 'tap';
    this.#byMouse = event.pointerType === 'mouse';
    // Safari does not focus a button that is clicked, and the shortcuts follow the focus.
    target.focus({ preventScroll: true, focusVisible: false });
    if (event.isTrusted) target.setPointerCapture(event.pointerId);

    const at = this.holder.held?.at;
    let offset: Point | undefined;
    if (!piece && !this.#byMouse && at !== undefined) {
      const [[column, row], { point }] = [pointOf(at), this.#locate(event)];
      offset = [column - point[0], row - point[1]];
    }
    const mayScroll = !!piece && !this.#byMouse && piece !== this.holder.held?.shape.piece;
    const gesture: Gesture = (this.#gesture = { down: event, piece, offset, mayScroll });
    const side = mayScroll && target.closest('.side');
    if (side) void isCutOff(side).then((answer) => (gesture.areButtonsCutOff = answer));
  }

  /** What a click stands for. Keys and screen readers click with no count, or with no press. */
  takeClick(event: MouseEvent): Press {
    const press = event.detail ? this.#press : 'none';
    this.#press = 'none';
    return press;
  }

  clickBoard(event: MouseEvent): void {
    const { holder } = this;
    const press = this.takeClick(event);
    if (press === 'drag' || press === 'turn') return;
    // A screen reader's click is on a square, but its coordinates may be anything.
    const square = press === 'none' && (event.target as Element).id;
    const point = square ? pointOf(cellOf(square)) : this.#locate(event).point;
    if (!holder.held) return holder.confirm(cellNear(point));
    if (press === 'none') return holder.tap(point);
    if (!this.#byMouse) return holder.touch(point);
    // A suggestion is taken by a click on it, and let go by a click beside it.
    if (holder.isPinned && !holder.isUnder(point)) return holder.aim(point);
    if (!holder.isPinned) holder.aim(point);
    holder.drop();
  }

  #move(event: PointerEvent): void {
    const { holder } = this;
    const gesture = this.#gesture;
    if (!gesture) {
      if (event.pointerType !== 'mouse' || !holder.held || holder.isPinned) return;
      const { point, beyond } = this.#locate(event);
      if (beyond <= 0) holder.aim(point);
      return;
    }
    const { down, piece, offset } = gesture;
    if (event.pointerId !== down.pointerId) return;
    if (gesture.mayScroll) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < HEADING) return;
      if (isScrolling(gesture, event)) return void (this.#gesture = undefined);
      gesture.mayScroll = false;
    }
    if (this.#press !== 'drag') {
      const slop = this.#byMouse ? MOUSE_SLOP : FINGER_SLOP;
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < slop) return;
      this.#press = 'drag';
      if (piece) holder.pick(piece);
      else if (!holder.held && this.#byMouse)
        holder.confirm(cellNear(this.#locate(down, event).point));
    }
    if (!holder.held) return;

    const { grip } = turnedBy(holder.held, holder.turns);
    const clearBy = this.#byMouse || offset ? 0 : rowOf(grip) + 0.5;
    const { point, beyond } = this.#locate(event, event, clearBy);
    if (offset) holder.aim([point[0] + offset[0], point[1] + offset[1]]);
    else if (beyond < 0.7) holder.aim(point);
    else holder.withdraw(point);
  }

  /** The pointer was lifted, or the browser took it away. Either way the piece stays in hand. */
  #end(event: PointerEvent): void {
    if (event.pointerId !== this.#gesture?.down.pointerId) return;
    const { holder } = this;
    const { down, offset } = this.#gesture;
    this.#gesture = undefined;
    if (holder.floating) return holder.withdraw();
    if (event.type !== 'pointerup' || !holder.cells) return;
    if (this.#press === 'drag') return this.#byMouse ? holder.drop() : undefined;
    const isLong = event.timeStamp - down.timeStamp > FLIP_MS;
    if (!offset || !isLong || !holder.isUnder(this.#locate(event).point)) return;
    this.#press = 'turn';
    holder.reorient(flipped);
  }

  /**
   * Keeps the page still while a finger moves a piece. Switching `touch-action` instead would restyle
   * every square, and Chrome would still take a quick drag for a fling and swallow the next tap.
   */
  #claimTouch(event: Event): void {
    const gesture = this.#gesture;
    const hasPiece = gesture?.piece ? !gesture.mayScroll : gesture && this.holder.held;
    if (hasPiece && event.cancelable) event.preventDefault();
  }

  /** A right click turns the piece. A finger's long press brings up no menu. */
  #contextMenu(event: Event): void {
    const gesture = this.#gesture;
    if (this.holder.held || gesture?.piece) event.preventDefault();
    if (gesture && !this.#byMouse) return;
    this.holder.reorient(turned);
    // On a Mac, Ctrl with the main button is a right click, after which Safari also sends a click.
    if (gesture && this.#press === 'tap') [this.#gesture, this.#press] = [undefined, 'turn'];
  }

  /**
   * A pointer's place in columns and rows, and how many squares beyond the board that is.
   * With `clearBy`, the place is that many squares above the top of a finger.
   */
  #locate(at: MouseEvent, during: Event = at, clearBy = 0): { point: Point; beyond: number } {
    const grid = gridFor(during);
    const { left, right, bottom, top } = this.region();
    const [across, up] = shareOf(grid, at.clientX, at.clientY - (clearBy ? CLEARANCE : 0));
    const { turns } = this.holder;
    const [x, y] = turnPoint([across - 0.5, up - 0.5], turns);
    const [clearX, clearY] = turnPoint([0, clearBy], turns);
    const column = (left + right) / 2 + x * (right - left + 1) + clearX;
    const row = (bottom + top) / 2 + y * (top - bottom + 1) + clearY;
    return {
      point: [column, row],
      beyond: Math.max(left - column, column - right, bottom - row, row - top) - 0.5,
    };
  }
}

/**
 * A swipe up or down the tray scrolls the page, unless it goes up to a board whose buttons are all
 * in sight. One that goes sideways, or begins with a pause, always takes the piece.
 */
function isScrolling({ down, areButtonsCutOff }: Gesture, event: PointerEvent): boolean {
  const [across, up] = [event.clientX - down.clientX, down.clientY - event.clientY];
  if (event.timeStamp - down.timeStamp > GRAB_MS || Math.abs(across) > Math.abs(up)) return false;
  const grid = gridFor(event).getBoundingClientRect();
  return up < 0 || grid.bottom > down.clientY || !!areButtonsCutOff;
}

/** Only an observer can tell, because the board may be in a frame that its page has scrolled. */
const isCutOff = (element: Element): Promise<boolean> =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver(([{ intersectionRatio }]) => {
      observer.disconnect();
      resolve(intersectionRatio < 0.9);
    });
    observer.observe(element);
  });

function gridFor({ currentTarget }: Event): HTMLElement {
  const root = (currentTarget as Element).getRootNode() as ShadowRoot;
  return root.querySelector('.grid') as HTMLElement;
}

function zoomOf(element?: Element): number {
  if (!element) return 1;
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return (Number(getComputedStyle(element).zoom) || 1) * zoomOf(parent);
}

/** How far across and up an element a point of the viewport is, from 0 to 1 when it is inside. */
function shareOf(element: HTMLElement, x: number, y: number): Point {
  const { left, bottom, width, height } = element.getBoundingClientRect();
  // Many versions of Safari leave the ancestors' `zoom` out of that box (WebKit bug 77998).
  const zoom = Math.abs(width - element.offsetWidth) < 1 ? zoomOf(element) : 1;
  return [(x / zoom - left) / width, (bottom - y / zoom) / height];
}

const cellNear = ([column, row]: Point): Cell => cellAt(Math.round(column), Math.round(row));
