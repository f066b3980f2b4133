import { html, nothing, type TemplateResult } from 'lit';
import { about } from '../../draw/describe.js';
import type { Color } from '../../engine/colors.js';
import { colorsToPlace } from '../../engine/position.js';
import { teamsOf } from '../../engine/rules.js';
import { tallyOf } from '../../engine/scoring.js';
import { focusTarget } from '../shell/focus.js';
import type { Surround } from '../shell/mode.js';
import { storageAlert } from '../storage/alert.js';
import { surfaceView } from '../surface/view.js';
import { action, buttonView } from '../ui/controls.js';
import { nameOf, scoreboardView, signed, turnLine } from '../ui/players.js';
import { swatchView } from '../ui/shapes.js';
import { downloadAction } from './download.js';
import type { PlayMode } from './mode.js';

export interface PlaySurround extends Surround {
  /** Opens the page on which the reader chooses an opponent. */
  readonly choose?: () => void;
}

export function playView(mode: PlayMode, surround: PlaySurround): TemplateResult {
  const { header, actions = [], note, choose } = surround;
  const { game, host, words, seats, surface } = mode;
  const { sheet } = surface;
  const restart = action(words, 'newGame', () => mode.reset());
  const newGame = host.offers('restart') && {
    ...restart,
    run: () => sheet.ask(mode.isUnderWay && words('askNewGame'), restart),
  };
  const download = downloadAction(host, { game, origin: mode.origin }, { names: seats.names });
  const opponent = choose && action(words, 'opponent', choose);
  const hasBegun = mode.canUndo || game.over || surface.holder.held || sheet.isOpen;
  const isLast = !actions.some(Boolean);
  const review =
    host.offers('review') &&
    game.lastMove !== mode.start.lastMove &&
    action(words, 'review', () => void mode.review(), { main: isLast });
  const history =
    mode.mayUndo && host.offers('undo')
      ? [
          action(words, 'undo', () => mode.undo(), { disabled: !mode.canUndo }),
          !game.over && action(words, 'redo', () => mode.redo(), { disabled: !mode.canRedo }),
        ]
      : [];
  const suggest =
    host.offers('suggest') &&
    action(words, 'suggest', () => mode.adviser.ask(), { disabled: mode.isWaiting });
  const idle = idleText(mode) ?? (mode.isUnderWay ? undefined : note?.());
  const menu = () => ({
    switches: mode.aids.actions,
    note: note?.(),
    actions: [newGame, opponent, download],
  });

  return surfaceView(surface, {
    header: [header, scoreboardView(words, game, seats)],
    alert: [
      storageAlert(host, mode.store, sheet),
      opponent && !hasBegun ? buttonView(opponent) : nothing,
    ],
    headline: turnLine(words, game, seats),
    turn: game.turn,
    idle: idle ? { text: idle } : undefined,
    busy: mode.adviser.isThinking,
    board: { ...mode.landing, wholeGame: true },
    result: game.over && resultView(mode),
    actions: game.over
      ? [
          ...history,
          review,
          newGame && { ...newGame, main: isLast && !review },
          opponent,
          download,
          ...actions,
        ]
      : [...history, suggest, ...actions],
    menu: game.over ? undefined : menu,
  });
}

function idleText({ game, start, words, isWaiting }: PlayMode): string | undefined {
  if (game.over) return words(game.rules.scoring);
  const out = colorsToPlace(start.position, game.passed);
  const colors = out.map((color) => words(color));
  if (out.length) return about(words, 'areOut', out[0], { colors, count: out.length });
  return isWaiting ? words('thinking') : undefined;
}

/** How each score came about. It takes the focus at the end, so that one more Enter does no harm. */
function resultView({ game, words, seats }: PlayMode): TemplateResult {
  const { scores, winners } = game;
  const account = (color: Color) => {
    const { squaresLeft: count, allPlacedBonus, singleLastBonus } = tallyOf(game, color);
    const key = singleLastBonus ? 'singleLast' : allPlacedBonus ? 'allPlaced' : 'squaresLeft';
    return html`<div>
      ${swatchView(color)}<span class="unseen" .textContent=${words(color)}></span>
      <span .textContent=${words(key, { count })}></span>
    </div>`;
  };
  const row = (team: Color[], player: number) =>
    html`<tr class=${winners.includes(player) ? 'winner' : ''}>
      <th scope="row">
        <bdi .textContent=${nameOf(words, game, seats, player)}></bdi>
        <span .textContent=${winners.includes(player) ? '★' : ''}></span>
      </th>
      <td>${team.map(account)}</td>
      <td dir="ltr" .textContent=${scores.length ? signed(scores[player]) : ''}></td>
    </tr>`;
  return html`<table
    class="result"
    part="result"
    tabindex="-1"
    ${focusTarget('result')}
    aria-label=${words('scores')}
  >
    ${teamsOf(game.rules).map(row)}
  </table>`;
}
