import { html, type TemplateResult } from 'lit/html.js';
import { drawCorners } from '../../draw/board.js';
import { describeGains, describeTrial } from '../../draw/describe.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import type { Shape } from '../../draw/shapes.js';
import { drawTrial, type Trial } from '../../draw/trial.js';
import { columnOf, rowOf } from '../../engine/cells.js';
import { openCorners } from '../../engine/contacts.js';
import { placedBits } from '../../engine/position.js';
import type { Table } from '../modes/table.js';
import { boardView } from './board.js';
import { type Action, controlsView } from './controls.js';
import { captionView } from './figure.js';
import { frameView, type Notice, type Status, statusView } from './frame.js';
import { gridView } from './grid.js';
import { confettiView } from './puzzle.js';
import { sheetView } from './sheet.js';
import { heldTrial, shortcuts, toolsOf } from './tools.js';
import { trayView } from './tray.js';

/** What a mode puts around the board, the tray and the tools. */
export interface TableParts extends Omit<Status, 'notice'> {
  readonly header?: unknown;
  /** What to say when there is no news and no piece in hand. The default says how to begin. */
  readonly idle?: string | false;
  /** Takes the place of the tray and the tools. */
  readonly result?: TemplateResult | false;
  readonly actions: readonly (Action | false)[];
  readonly menu?: readonly (Action | false)[];
  readonly note?: string;
  /** Puts the actions in a row of their own. */
  readonly roomy?: boolean;
  readonly toolless?: boolean;
  readonly celebrating?: boolean;
  /** Lays it out as a figure in an article. */
  readonly figure?: boolean;
}

export function tableView(table: Table, parts: TableParts): TemplateResult {
  const { host, game, figure, pointer, sheet } = table;
  const { result, menu, actions } = parts;
  const trial = heldTrial(table);
  const tools = result || parts.toolless ? [] : toolsOf(table);
  const more: Action | undefined =
    result || !menu ? undefined : { name: 'menu', run: () => table.open('menu') };
  const rows =
    parts.roomy && !result ? [tools, [...actions, more]] : [[...tools, ...actions, more]];
  const last = game.lastMove === table.start.lastMove && parts.figure ? undefined : game.lastMove;
  return frameView({
    kind: parts.figure ? 'figure live' : '',
    pointer,
    onKey: (event) => shortcuts(table, event),
    header: parts.header,
    status: statusView(host, { ...parts, notice: noticeOf(table, parts, trial) }),
    board: [
      boardView(host, figure, gridView(table), {
        wholeGame: !parts.figure,
        last,
        dropped: last === table.dropped,
        moving: movingShapes(table, trial),
      }),
      parts.celebrating ? confettiView() : '',
    ],
    side: sheet
      ? sheetView(table, sheet, parts)
      : html`${result || trayView(table)}${rows.map((row) => controlsView(host, row))}`,
    footer: html`${parts.figure ? captionView(host, figure) : ''}
      <p id="keys" hidden>${host.words('keys')}</p>`,
  });
}

function noticeOf(table: Table, { idle }: TableParts, trial?: Trial): Notice {
  const { host, notice, holder, figure } = table;
  // A refusal is old news once the piece has been fixed.
  const fixed = notice?.tone === 'bad' && trial && !trial.refusal;
  if (trial?.gains && notice?.tone !== 'good')
    return { text: describeGains(host.words, trial.gains) };
  if (notice && !fixed) return notice;
  if (figure.trial) return { text: describeTrial(host.words, figure.trial) };
  if (!holder.held) return { text: idle || host.words('pickFirst') };
  return { text: host.words(!trial ? 'thenPoint' : trial.refusal ? 'notHere' : 'thenPlace') };
}

function movingShapes({ game, color, holder, coaching, figure }: Table, trial?: Trial): Shape[] {
  const { held, floating, cursor } = holder;
  const { position, rules } = game;
  const lost = coaching || (held && !placedBits(position, color));
  const shapes = [
    ...(trial ? drawTrial(game, trial) : []),
    ...(lost && (!trial || trial.refusal)
      ? drawCorners(figure.color, openCorners(position, color, rules))
      : []),
  ];
  if (!held)
    shapes.push({ path: outline([cursor], 0.05), stroke: 'ink', size: 0.12, part: 'cursor' });
  if (held && floating) {
    const shift = [floating[0] - columnOf(held.grip), rowOf(held.grip) - floating[1]] as const;
    shapes.push(...drawPieces(color, held.shape.cells, 0.9, shift));
  }
  return shapes;
}
