import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { turnPoint, turnShapes } from '../../draw/orientation.js';
import { about, capitalized } from '../../draw/phrases.js';
import { drawPieces } from '../../draw/pieces.js';
import { centerOf, circle, type Shape, stampCells } from '../../draw/shapes.js';
import { boundsOf, type Cell, clamp, squareOf } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import { cellsOf, type Placement, shapeAt } from '../../engine/move.js';
import { type Piece, type PieceShape, sizeOf } from '../../engine/pieces.js';
import { focusTarget } from '../shell/focus.js';
import { drawingView, swatchView } from '../ui/drawing.js';
import { iconFor } from '../ui/icons.js';
import { arrowKeys, handleKeys } from '../ui/keys.js';
import { shifting } from '../ui/motion.js';
import { turnedBy } from './held.js';
import type { Holder, Jump, Ways } from './holder.js';
import type { SurfaceWords } from './strings.js';
import type { Surface } from './surface.js';
import { BY_EAR, offerKeys, revealCursor } from './tools.js';
import { trayDrawing, type TraySlot } from './tray-drawing.js';

/** The hand to pick from. Each piece keeps its place as others go, and the tray is one tab stop. */
export function trayView(surface: Surface): unknown {
  const { words, holder, browsed } = surface;
  const { figure, start, access, offer, colors = [], showsAllHands } = surface.scene();
  const { game, color } = figure;
  const { held, ways, jump, turns } = holder;
  const shape = held && turnedBy(held, turns).shape;
  const twisted = jump?.twist && jump;
  const wording = [words, BY_EAR.isLoaded];
  return guard([surface, game, color, shape, twisted, ways, browsed, access, ...wording], () => {
    const slots = (showsAllHands ? colors : [color]).flatMap((owner) =>
      start.hand(owner).map((piece) => ({
        piece,
        owner: showsAllHands ? owner : undefined,
        key: showsAllHands ? `${owner} ${piece}` : piece,
        isPlaced: !game.position.hand(owner).includes(piece),
      })),
    );
    const hand = slots.filter(({ isPlaced }) => !isPlaced);
    const fitting = offer
      ? undefined
      : new Set(surface.placements.map((each) => shapeAt(each).piece));
    const isShown = ({ owner = color }: { owner?: Color }) => owner === color;
    const tabStop =
      hand.find(({ key }) => key === browsed) ??
      hand.filter((slot) => isShown(slot) && (fitting?.has(slot.piece) ?? true)).pop() ??
      hand[0];
    const states = slots.map((slot): SlotState => {
      const isHeld = isShown(slot) && shape?.piece === slot.piece;
      return {
        ...slot,
        isDead: !slot.isPlaced && fitting?.has(slot.piece) === false && access !== 'look',
        isTabStop: slot === tabStop,
        held: isHeld ? shape : undefined,
        twisted: isHeld ? twisted : undefined,
      };
    });
    const looks = states.map(({ piece, owner = color, isPlaced, isDead, held }): TraySlot => ({
      color: owner,
      piece,
      look: isPlaced || held ? 'absent' : isDead ? 'dead' : 'plain',
    }));
    const slotView = (state: SlotState) =>
      guard(
        [
          surface,
          ...wording,
          access,
          (state.held || state.owner) && color,
          ...Object.values(state),
        ],
        () => pieceView(surface, color, state),
      );
    return html`${colors.length > 1 && !showsAllHands ? colorsView(surface, colors) : nothing}
      <div
        class="tray ${slots.length > 10 ? 'full' : slots.length > 6 ? 'some' : 'few'} ${ways && 'offering'}"
        part="tray"
        role="toolbar"
        aria-label=${showsAllHands ? words('allHands') : about(words, 'tray', color)}
        @keydown=${moveFocus}
        @keyup=${({ key }: KeyboardEvent) => key === 'Tab' && offerKeys(surface)}
        ${focusTarget('tray')}
      >
        ${trayDrawing(looks)} ${states.map(slotView)}
        ${ways && waysView(words, holder, color, ways)}
      </div>`;
  });
}

interface SlotState {
  readonly piece: Piece;
  /** Its colour, in a tray that holds several. */
  readonly owner?: Color;
  /** A name that no other piece in the tray has. */
  readonly key: string;
  readonly isPlaced: boolean;
  readonly isDead: boolean;
  readonly isTabStop: boolean;
  /** How it lies in the hand, if it is held. */
  readonly held?: PieceShape;
  /** The turn or flip by which the held piece came to lie like this. */
  readonly twisted?: Jump;
}

/** A placed piece's button stays, unseen, because the next colour may need it. */
function pieceView(surface: Surface, color: Color, state: SlotState): TemplateResult {
  const { pointer, words } = surface;
  const { piece, owner = color, key, isPlaced, isDead, isTabStop, held, twisted } = state;
  const isFixed = surface.scene().access === 'look';
  const label = words(isDead ? 'deadPiece' : 'piece', { piece, count: sizeOf(piece) });
  /** A press on a piece of another colour first makes that the colour in hand. */
  const mayTake = () => {
    if (state.owner && owner !== surface.scene().figure.color) surface.intents.choose?.(owner);
    return !isFixed;
  };
  return html`<button
    class=${isPlaced ? 'placed' : isDead ? 'dead' : ''}
    data-piece=${isPlaced ? nothing : piece}
    data-key=${key}
    ${focusTarget(!isPlaced && owner === color && piece)}
    aria-label=${state.owner ? `${capitalized(words(owner))}, ${label}` : label}
    aria-description=${BY_EAR.isLoaded ? BY_EAR.module.describeShape(surface, piece) : nothing}
    aria-pressed=${!!held}
    aria-disabled=${isFixed || nothing}
    tabindex=${isTabStop ? 0 : -1}
    @focus=${() => isTabStop || surface.browse(key)}
    @pointerdown=${(event: PointerEvent) => mayTake() && pointer.down(event, piece)}
    @click=${(event: MouseEvent) => mayTake() && onClick(surface, piece, event)}
  >
    ${held && heldView(color, held, twisted)}
  </button>`;
}

function heldView(color: Color, { width, height, cells }: PieceShape, jump?: Jump): unknown {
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
  offerKeys(surface);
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
  const segmentView = (color: Color) => {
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
  return html`<div class="segments">${colors.map(segmentView)}</div>`;
}

/** A button for each way in which the held piece fits at a corner. They lie over the tray. */
function waysView(
  words: SurfaceWords,
  holder: Holder,
  color: Color,
  { corner, fits, chosen }: Ways,
): TemplateResult {
  // The number of columns in a low, a wide and a tall tray, with a place for the way back.
  const count = fits.length + 1;
  const [low, wide, tall] = [7, 2.6, 1].map((ratio) =>
    Math.min(count, Math.ceil(Math.sqrt(ratio * count))),
  );
  const wayView = (fit: Placement) =>
    html`<button
      data-key=${fit}
      aria-label=${cellsOf(fit).map(squareOf).join(' ')}
      aria-current=${fit === chosen}
      @click=${() => holder.chooseWay(fit)}
    >
      ${sketchView(color, fit, corner, holder.turns)}
    </button>`;
  return html`<div
    class="ways"
    role="group"
    aria-label=${words('ways', { square: squareOf(corner) })}
  >
    <div .style=${`--bb-low:${low};--bb-wide:${wide};--bb-tall:${tall}`}>
      <button
        data-key="toPieces"
        aria-label=${words('toPieces')}
        @click=${() => holder.closeWays()}
      >
        ${iconFor('back')}
      </button>
      ${fits.map(wayView)}
    </div>
  </div>`;
}

/** The piece as it would lie, with a dot on the square that covers the corner. */
function sketchView(color: Color, fit: Placement, corner: Cell, turns: number): unknown {
  const cells = cellsOf(fit);
  const { left, bottom } = boundsOf(cells);
  const { width, height } = shapeAt(fit);
  const [x, y] = turnPoint([left + width / 2, -bottom - height / 2], turns);
  const side = Math.max(width, height, 3) + 0.3;
  const path = stampCells(circle(0.3), [corner]);
  const dot: Shape = { path, fill: 'dark', stroke: 'light', size: 0.12 };
  const shapes = turnShapes([...drawPieces(color, cells), dot], turns);
  return drawingView([x - side / 2, y - side / 2, side, side], shapes);
}
