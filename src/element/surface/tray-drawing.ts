import { AsyncDirective, directive } from 'lit/async-directive.js';
import { drawPieces, joined } from '../../draw/pieces.js';
import type { Box, Point, Shape } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';
import { type Piece, restingShape } from '../../engine/pieces.js';
import { createSvg, drawingNode, nodesOf, patch, type SvgNode } from '../ui/drawing.js';

/** What lies at one place of the tray. A piece that is placed or held is not drawn there. */
export interface TraySlot {
  readonly color: Color;
  readonly piece: Piece;
  readonly look: 'plain' | 'dead' | 'absent';
}

/** The room that the widest and the tallest resting piece need, in squares. */
const SLOT_WIDTH = 5.3;
const SLOT_HEIGHT = 3.4;
/** In pixels, so that a few pieces in a roomy tray do not dwarf the board's. */
const LARGEST_SQUARE = 22;
const DEAD_OPACITY = 0.28;

/** Where the tray's buttons are, in squares. */
interface TrayLayout {
  readonly box: Box;
  readonly centers: readonly Point[];
  /** Each piece's shapes at its place, by colour, piece and look. */
  readonly drawn: Map<string, Shape[]>;
}

function layoutOf(tray: HTMLElement): TrayLayout | undefined {
  const buttons = [...tray.querySelectorAll<HTMLElement>(':scope > button')];
  if (!buttons[0]?.offsetWidth) return undefined;
  const [{ offsetWidth: width, offsetHeight: height }] = buttons;
  const square = Math.min(width / SLOT_WIDTH, height / SLOT_HEIGHT, LARGEST_SQUARE);
  return {
    box: [0, 0, tray.clientWidth / square, tray.clientHeight / square],
    centers: buttons.map((button) => [
      (button.offsetLeft + width / 2) / square,
      (button.offsetTop + height / 2) / square,
    ]),
    drawn: new Map(),
  };
}

function drawSlot({ centers, drawn }: TrayLayout, { color, piece, look }: TraySlot, index: number) {
  const key = `${color} ${piece} ${look} ${index}`;
  const { cells, width, height } = restingShape(piece);
  const [x, y] = centers[index];
  const shapes =
    drawn.get(key) ??
    drawPieces(color, cells, look === 'dead' ? DEAD_OPACITY : 1, [x - width / 2, y + height / 2]);
  drawn.set(key, shapes);
  return shapes;
}

/**
 * All the tray's pieces as one drawing behind its buttons. A new colour then changes a handful of
 * paths, not eighty. The buttons' layout is CSS's, so it is read whenever the tray is resized.
 */
class TrayDrawing extends AsyncDirective {
  readonly #element = createSvg('svg');
  #observer?: ResizeObserver;
  #slots: readonly TraySlot[] = [];
  #layout?: TrayLayout;
  #drawn?: SvgNode;

  render(slots: readonly TraySlot[]): Element {
    if (slots.length !== this.#slots.length) {
      this.#layout = undefined;
      // Observing anew measures before the next paint, even if the size stays the same.
      this.disconnected();
      if (this.isConnected) this.reconnected();
    }
    this.#slots = slots;
    this.#draw();
    return this.#element;
  }

  protected override disconnected(): void {
    this.#observer?.disconnect();
  }

  protected override reconnected(): void {
    queueMicrotask(() => {
      const tray = this.#element.parentElement;
      // An observer works only in its own window, and the element may have moved to another.
      const view = tray?.ownerDocument.defaultView;
      if (!tray || !view || !this.isConnected) return;
      this.#observer?.disconnect();
      this.#observer = new view.ResizeObserver(() => this.#measure());
      this.#observer.observe(tray);
    });
  }

  #measure(): void {
    const tray = this.#element.parentElement;
    this.#layout = (tray && layoutOf(tray)) ?? this.#layout;
    this.#draw();
  }

  #draw(): void {
    const layout = this.#layout;
    if (!layout) return;
    const slots = this.#slots;
    const shapes = [...new Set(slots.map(({ color }) => color))].flatMap((color) =>
      (['plain', 'dead'] as const).flatMap((look) =>
        joined(
          slots.flatMap((slot, index) =>
            slot.look === look && slot.color === color ? [drawSlot(layout, slot, index)] : [],
          ),
        ),
      ),
    );
    const node = drawingNode(layout.box, nodesOf(shapes));
    patch(this.#element, node, this.#drawn);
    this.#drawn = node;
  }
}

export const trayDrawing = directive(TrayDrawing);
