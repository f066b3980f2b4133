import { html, nothing, type TemplateResult } from 'lit';
import { drawCorners } from '../../draw/board.js';
import { turnBox, turnPoint } from '../../draw/orientation.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import { boxOf, centerOf, type Shape } from '../../draw/shapes.js';
import { drawTrial } from '../../draw/trial.js';
import { columnOf, rowOf } from '../../engine/cells.js';
import { cellsOf } from '../../engine/move.js';
import { placedBits } from '../../engine/position.js';
import { type BoardOptions, boardView } from '../ui/board.js';
import { type Actions, controlsView } from '../ui/controls.js';
import { frameView, type Notice, type Status, statusView } from '../ui/frame.js';
import { printedHandsView } from '../ui/hand.js';
import { type Motion, sinking, shifting } from '../ui/motion.js';
import { gridView } from './grid.js';
import { type Held, heldCells } from './held.js';
import { soundAction } from './sound.js';
import type { Surface } from './surface.js';
import { type KeyAnswers, listOfKeys, shortcuts, toolsOf } from './tools.js';
import { trayView } from './tray.js';

/** What a mode puts around the board, the tray and the tools. */
export interface SurfaceParts extends Omit<Status, 'notice'>, Partial<KeyAnswers> {
  /** The frame's layout. */
  readonly kind?: string;
  readonly header?: unknown;
  readonly footer?: unknown;
  /** What to say when there is no news and no piece in hand. The default says how to begin. */
  readonly idle?: Notice;
  readonly board?: Omit<BoardOptions, 'moving'>;
  /** Lies over the board. */
  readonly overlay?: unknown;
  /** Takes the place of the tray and the tools. */
  readonly result?: TemplateResult | false;
  /** The default is Turn, Flip, Fit and Place, unless the reader may only look. */
  readonly tools?: Actions;
  readonly actions: Actions;
  /** The menu's content, which is asked for only while the menu is open. Without it there is no menu. */
  readonly menu?: () => Menu;
}

export interface Menu {
  readonly switches?: Actions;
  readonly note?: string;
  readonly actions: Actions;
}

/** A phone has room for this many buttons in a row. */
const ROW_LENGTH = 6;

export function surfaceView(surface: Surface, parts: SurfaceParts): TemplateResult {
  const { host, sheet, words } = surface;
  const { figure, access, colors = [], showsAllHands } = surface.scene();
  const { result, menu, tools = result || access === 'look' ? [] : toolsOf(surface) } = parts;
  const hasMenu = menu && host.settings.controls?.length !== 0;
  const leaveFullscreen = host.element.matches(':fullscreen') && sheet.fullscreenAction;
  // With no menu to hold the switch, a board that its writer gave sound has it as a button.
  const sound = !hasMenu && host.settings.sound && soundAction(host);
  const actions = [...parts.actions, sound, hasMenu ? sheet.menuAction : leaveFullscreen];
  const fitsOneRow = [...tools, ...actions].filter(Boolean).length <= ROW_LENGTH;
  const rows = fitsOneRow ? [[...tools, ...actions]] : [tools, actions];
  const held = {
    dots: dotsOf(surface, parts.board?.wholeGame),
    moving: movingShapes(surface),
    motion: motionOf(surface),
  };
  const outOfTray = colors.filter((color) => color !== figure.color && !showsAllHands);
  const { played, standing = () => parts.idle?.text || words('pickFirst') } = parts;
  return frameView({
    kind: parts.kind,
    pointer: surface.pointer,
    onKey: (event) => shortcuts(surface, { standing, played }, event),
    header: parts.header,
    status: statusView(host, { ...parts, notice: surface.noticeOr(parts.idle) }),
    board: [boardView(host, figure, gridView(surface), { ...parts.board, ...held }), parts.overlay],
    side: [result || trayView(surface), rows.map(controlsView)],
    sheet: sheet.view(menu && (() => menuView(surface, menu()))),
    footer: html`${printedHandsView(figure, outOfTray)}${parts.footer}
      <p id="keys" hidden .textContent=${listOfKeys(surface)}></p>`,
  });
}

const menuView = (surface: Surface, { switches = [], note = '', actions }: Menu) =>
  html`${controlsView(switches) ?? nothing}
    <p .textContent=${note}></p>
    <p class="keys" .textContent=${listOfKeys(surface)}></p>
    ${controlsView([...actions, surface.sheet.fullscreenAction, surface.sheet.closeAction])}`;

/** The open corners, for a reader who is lost or, in a whole game, has a piece to tap them with. */
function dotsOf(surface: Surface, isWholeGame?: boolean): Shape[] {
  const { holder, pointer, isCoaching } = surface;
  if (!holder.held && !isCoaching) return [];
  const { trial, corners } = surface;
  const { figure, access } = surface.scene();
  const { game, color } = figure;
  const isLost = isCoaching || (holder.held && !placedBits(game.position, color));
  if (isLost && (!trial || trial.refusal)) return drawCorners(color, corners);
  if (!isWholeGame || !pointer.isFinger || !holder.held || access === 'hold') return [];
  const reached = new Set(holder.fits.flatMap(cellsOf));
  return drawCorners(
    color,
    corners.filter((cell) => reached.has(cell) && !trial?.cells.includes(cell)),
  );
}

function movingShapes(surface: Surface): Shape[] {
  const { holder, trial } = surface;
  const { held, floating } = holder;
  const { game, color } = surface.scene().figure;
  if (!held) return [cursorShape(surface)];
  if (!floating) return trial ? drawTrial(game, trial) : [];
  const shift = [floating[0] - columnOf(held.grip), rowOf(held.grip) - floating[1]] as const;
  return drawPieces(color, held.shape.cells, 0.9, shift);
}

function motionOf(surface: Surface): Motion | undefined {
  const { held, jump, turns } = surface.holder;
  if (!jump || held?.at === undefined) return undefined;
  const squaresOf = (each: Held) => heldCells(each).map((cell) => turnPoint(centerOf(cell), turns));
  const box = turnBox(boxOf(surface.scene().figure.region), turns);
  const piece = { squares: squaresOf(held), box };
  const wasLying = jump.from.at !== undefined && jump.from.shape.piece === held.shape.piece;
  return wasLying ? shifting(jump, piece, squaresOf(jump.from), jump.twist) : sinking(jump, piece);
}

const cursorShape = ({ holder }: Surface): Shape => ({
  path: outline([holder.cursor], 0.05),
  stroke: 'ink',
  size: 0.12,
  part: 'cursor',
});
