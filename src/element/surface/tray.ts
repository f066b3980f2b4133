import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { about } from '../../draw/describe.js';
import { capitalized } from '../../draw/phrases.js';
import { drawPieces } from '../../draw/pieces.js';
import { centerOf } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';
import { shapeAt } from '../../engine/move.js';
import { type Piece, type Shape, sizeOf } from '../../engine/pieces.js';
import { focusTarget } from '../shell/focus.js';
import { clamp } from '../ui/clamp.js';
import { arrowKeys, handleKeys } from '../ui/keys.js';
import { shifting } from '../ui/motion.js';
import { drawingView, swatchView } from '../ui/shapes.js';
import { turnedBy } from './held.js';
import type { Jump } from './holder.js';
import type { Surface } from './surface.js';
import { revealCursor } from './tools.js';
import { trayDrawing, type TraySlot } from './tray-drawing.js';
import { waysView } from './ways.js';

/** The hand to pick from. Each piece keeps its place as others go, and the tray is one tab stop. */
export function trayView(surface: Surface): unknown {
  const { words, holder, browsed } = surface;
  const { figure, start, access, offer, colors = [] } = surface.scene();
  const { game, color } = figure;
  const { held, ways, jump, turns } = holder;
  const shape = held && turnedBy(held, turns).shape;
  const twisted = jump?.twist && jump;
  return guard([surface, game, color, shape, twisted, ways, browsed, access, words], () => {
    const slots = start.hand(color);
    const hand = game.position.hand(color);
    const fitting = new Set(offer ? hand : surface.placements.map((each) => shapeAt(each).piece));
    const tabStop =
      hand.find((piece) => piece === browsed) ??
      hand.filter((piece) => fitting.has(piece)).pop() ??
      hand[0];
    const states = slots.map((piece) => ({
      piece,
      isPlaced: !hand.includes(piece),
      isDead: hand.includes(piece) && !fitting.has(piece) && access !== 'look',
      isTabStop: piece === tabStop,
      held: shape?.piece === piece ? shape : undefined,
      twisted: shape?.piece === piece ? twisted : undefined,
    }));
    const looks = states.map(({ piece, isPlaced, isDead, held }): TraySlot => ({
      piece,
      look: isPlaced || held ? 'absent' : isDead ? 'dead' : 'plain',
    }));
    const slotView = (state: SlotState) =>
      guard([surface, words, access, state.held && color, ...Object.values(state)], () =>
        pieceView(surface, color, state),
      );
    return html`${colors.length > 1 ? colorsView(surface, colors) : nothing}
      <div
        class="tray ${slots.length > 10 ? 'full' : slots.length > 6 ? 'some' : 'few'} ${ways && 'offering'}"
        part="tray"
        role="toolbar"
        aria-label=${about(words, 'tray', color)}
        @keydown=${moveFocus}
        ${focusTarget('tray')}
      >
        ${trayDrawing(color, looks)} ${states.map(slotView)}
        ${ways && waysView(words, holder, color, ways)}
      </div>`;
  });
}

interface SlotState {
  readonly piece: Piece;
  readonly isPlaced: boolean;
  readonly isDead: boolean;
  readonly isTabStop: boolean;
  /** How it lies in the hand, if it is held. */
  readonly held?: Shape;
  /** The turn or flip that made it so. */
  readonly twisted?: Jump;
}

/** A placed piece's button stays, unseen, because the next colour may need it. */
function pieceView(surface: Surface, color: Color, state: SlotState): TemplateResult {
  const { pointer, words } = surface;
  const { piece, isPlaced, isDead, isTabStop, held, twisted } = state;
  const isFixed = surface.scene().access === 'look';
  return html`<button
    class=${isPlaced ? 'placed' : isDead ? 'dead' : ''}
    data-piece=${isPlaced ? nothing : piece}
    data-key=${piece}
    ${focusTarget(!isPlaced && piece)}
    aria-label=${words(isDead ? 'deadPiece' : 'piece', { piece, count: sizeOf(piece) })}
    aria-pressed=${!!held}
    aria-disabled=${isFixed || nothing}
    tabindex=${isTabStop ? 0 : -1}
    @focus=${() => isTabStop || surface.browse(piece)}
    @pointerdown=${(event: PointerEvent) => isFixed || pointer.down(event, piece)}
    @click=${(event: MouseEvent) => isFixed || onClick(surface, piece, event)}
  >
    ${held && heldView(color, held, twisted)}
  </button>`;
}

function heldView(color: Color, { width, height, cells }: Shape, jump?: Jump): unknown {
  const [wide, tall] = [Math.max(width, 4) + 0.2, Math.max(height, 3) + 0.1];
  const box = [(width - wide) / 2, -(height + tall) / 2, wide, tall] as const;
  const squares = cells.map(centerOf);
  const motion = jump && shifting(jump, { squares, box }, squares, jump.twist);
  return drawingView(box, drawPieces(color, cells), 'held', motion);
}

function onClick(surface: Surface, piece: Piece, event: MouseEvent): void {
  const { holder, pointer, host } = surface;
  const press = pointer.takeClick(event);
  if (press === 'drag' || press === 'turn') return;
  if (press === 'tap')
    return holder.held?.shape.piece === piece ? holder.putBack() : holder.pick(piece);
  // By keyboard or screen reader, the piece goes straight to the board.
  holder.pick(piece);
  holder.step(0, 0);
  host.focus('board');
  surface.sayWhere();
  void revealCursor(surface);
}

/** Left and right go by order; up and down to the nearest piece in another row. */
function moveFocus(event: KeyboardEvent): void {
  const pieces = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[data-piece]'),
  ];
  const from = event.target as HTMLElement;
  const away = (piece: HTMLElement) =>
    Math.hypot(piece.offsetLeft - from.offsetLeft, piece.offsetTop - from.offsetTop);
  const step = (columns: number, rows: number) => {
    const [next = from] = rows
      ? pieces
          .filter((piece) => (from.offsetTop - piece.offsetTop) * rows > 0)
          .sort((a, b) => away(a) - away(b))
      : [pieces[clamp(pieces.indexOf(from) + columns, 0, pieces.length - 1)]];
    next.focus();
  };
  handleKeys(event, arrowKeys(step));
}

function colorsView(surface: Surface, colors: readonly Color[]): TemplateResult {
  const { words, intents } = surface;
  const { game, color: shown } = surface.scene().figure;
  const buttonView = (color: Color) => {
    const count = game.position.hand(color).length;
    return html`<button
      part="button"
      data-key=${color}
      aria-label="${capitalized(words(color))}, ${words('toPlace', { count })}"
      aria-pressed=${color === shown}
      aria-disabled=${!count}
      @click=${() => count && intents.choose?.(color)}
    >
      ${swatchView(color)}<span .textContent=${count}></span>
    </button>`;
  };
  return html`<div class="segments">${colors.map(buttonView)}</div>`;
}
