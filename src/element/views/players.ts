import { html, nothing, type TemplateResult } from 'lit/html.js';
import { guard } from 'lit/directives/guard.js';
import { capitalized } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { handBits } from '../../engine/position.js';
import { ownerOf, teamsOf } from '../../engine/rules.js';
import { tallyOf } from '../../engine/scoring.js';
import type { Host } from '../host.js';
import { iconView } from './controls.js';
import { handView, swatchView } from './shapes.js';

/** Who sits at the table. */
export interface Seats {
  readonly names: readonly string[];
  readonly computers: readonly number[];
}

const hasOneColorEach = (game: Game) => game.rules.players === game.colors.length;

function nameOf({ words }: Host, game: Game, { names }: Seats, player: number): string {
  const fallback = hasOneColorEach(game)
    ? capitalized(words(game.colors[player]))
    : words('player', { number: player + 1 });
  return names[player] || fallback;
}

const signed = (score: number) => String(score).replace('-', '−');

/** Whose turn it is, or who has won. */
export function turnLine(host: Host, game: Game, seats: Seats): string {
  const { turn, player = 0, winners } = game;
  if (!turn) {
    const names = winners.map((winner) => nameOf(host, game, seats, winner));
    return host.words(winners.length ? 'wins' : 'game-over', { names, count: winners.length });
  }
  const name = nameOf(host, game, seats, player);
  const people = game.rules.players - new Set(seats.computers).size;
  const lone = people === 1 && !seats.computers.includes(player);
  const shared = ownerOf(game.rules, turn) === undefined;
  const unnamed = hasOneColorEach(game) && !seats.names[player];
  return host.about(
    shared ? 'sharedTurn' : lone ? 'yourTurn' : unnamed ? 'colorTurn' : 'playerTurn',
    turn,
    { name },
  );
}

/** A card for each player, with the score and the hands in small, and one for a shared colour. */
export function scoreboardView(host: Host, game: Game, seats: Seats): unknown {
  return guard([game, host.words, JSON.stringify(seats)], () => {
    const { scores, position, turn } = game;
    const teams = teamsOf(game.rules);
    const handOf = (color: Color) => {
      const pieces = position.hand(color);
      const label = host.about('handSize', color, { count: pieces.length });
      return html`<div
        role="img"
        aria-label=${label}
        class=${game.passed.includes(color) && turn ? 'out' : ''}
      >
        ${guard([color, handBits(position, color)], () => handView(color, pieces, 30, 9.4))}
      </div>`;
    };
    const card = (name: string, colors: Color[], player?: number) => {
      const active = turn && (colors.includes(turn) || player === game.player);
      return html`<li
        part="player"
        class="${active ? turn : ''} ${colors[1] ? 'double' : ''}"
        aria-current=${active || nothing}
      >
        <p>
          ${colors.map(swatchView)}<bdi>${name}</bdi>
          ${seats.computers.includes(player!) ? html`<i role="img" aria-label=${host.words('computer')}>${iconView('computer')}</i>` : nothing}
          <b dir="ltr">${player !== undefined && scores.length ? signed(scores[player]) : ''}</b>
        </p>
        ${colors.map(handOf)}
      </li>`;
    };
    return html`<ul class="scoreboard" part="scoreboard" aria-label=${host.words('scores')}>
      ${teams.map((team, player) => card(nameOf(host, game, seats, player), team, player))}
      ${game.rules.players === 3 ? card(host.words('shared'), ['green']) : nothing}
    </ul>`;
  });
}

/** How each score came about. */
export function resultView(host: Host, game: Game, seats: Seats): TemplateResult {
  const { words } = host;
  const { scores, winners } = game;
  const account = (color: Color) => {
    const { squaresLeft: count, allPlacedBonus, singleLastBonus } = tallyOf(game, color);
    const text = singleLastBonus
      ? words('singleLast')
      : allPlacedBonus
        ? words('allPlaced')
        : words('squaresLeft', { count });
    return html`<div>${swatchView(color)}<span class="unseen">${words(color)}</span> ${text}</div>`;
  };
  return html`<table class="result" part="result" aria-label=${words('scores')}>
    ${teamsOf(game.rules).map(
      (team, player) =>
        html`<tr class=${winners.includes(player) ? 'winner' : ''}>
          <th scope="row">
            <bdi>${nameOf(host, game, seats, player)}</bdi>${winners.includes(player) ? ' ★' : ''}
          </th>
          <td>${team.map(account)}</td>
          <td dir="ltr">${scores.length ? signed(scores[player]) : ''}</td>
        </tr>`,
    )}
  </table>`;
}
