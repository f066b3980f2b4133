import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Level, numberOf } from '../../computer/levels.js';
import { about, capitalized, type Translate } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { handBits } from '../../engine/position.js';
import { ownerOf, teamsOf } from '../../engine/rules.js';
import { swatchView } from './drawing.js';
import { handView } from './hand.js';
import { iconFor } from './icons.js';
import type { PLAYER_STRINGS } from './strings.js';

type PlayerWords = Translate<keyof typeof PLAYER_STRINGS>;

/** Who plays. Whoever is neither the computer nor elsewhere is a person at this board. */
export interface Seats {
  readonly names: readonly string[];
  readonly computers: readonly number[];
  readonly elsewhere?: readonly number[];
  readonly resigned?: readonly number[];
  readonly level?: Level;
}

export const peopleHere = ({ rules }: Game, { computers, elsewhere }: Seats): number[] =>
  [...Array(rules.players).keys()].filter(
    (player) => !computers.includes(player) && !elsewhere?.includes(player),
  );

const isLoneReader = (game: Game, seats: Seats, player: number): boolean =>
  String(peopleHere(game, seats)) === String(player);

/** A longer name would push the rest of a sentence out of sight. */
const MAX_NAME_LENGTH = 24;

const hasOneColorEach = (game: Game) => game.rules.players === game.colors.length;

export function nameOf(words: PlayerWords, game: Game, { names }: Seats, player: number): string {
  const letters = [...(names[player] ?? '').slice(0, 4 * MAX_NAME_LENGTH)];
  if (letters.length > MAX_NAME_LENGTH) return `${letters.slice(0, MAX_NAME_LENGTH - 1).join('')}…`;
  if (letters.length) return letters.join('');
  return hasOneColorEach(game)
    ? capitalized(words(game.colors[player]))
    : words('player', { number: player + 1 });
}

export const signed = (score: number): string => String(score).replace('-', '−');

export function resultLine(
  words: PlayerWords,
  game: Game,
  seats: Seats,
  winners: number[],
): string {
  if (winners.some((winner) => isLoneReader(game, seats, winner))) {
    return words(winners.length > 1 ? 'youShareWin' : 'youWon');
  }
  const names = winners.map((winner) => nameOf(words, game, seats, winner));
  return words(winners.length ? 'wins' : 'game-over', { names, count: winners.length });
}

/** Whose turn it is, or who has won. */
export function turnLine(words: PlayerWords, game: Game, seats: Seats): string {
  const { turn, player = 0, winners } = game;
  if (!turn) return resultLine(words, game, seats, winners);
  const isAlone = isLoneReader(game, seats, player);
  const isShared = ownerOf(game.rules, turn) === undefined;
  const isUnnamed = hasOneColorEach(game) && !seats.names[player];
  const key = isShared
    ? 'sharedTurn'
    : isAlone
      ? 'yourTurn'
      : isUnnamed
        ? 'colorTurn'
        : 'playerTurn';
  return about(words, key, turn, { name: nameOf(words, game, seats, player) });
}

/** The width and the least height of a hand in small, in squares. */
const NARROW_HAND = [24, 12] as const;
const WIDE_HAND = [42, 7] as const;

function smallHandView(
  words: PlayerWords,
  { position, passed, turn, colors }: Game,
  color: Color,
): unknown {
  const isOut = passed.includes(color) && !!turn;
  const [width, height] = colors.length > 2 ? NARROW_HAND : WIDE_HAND;
  return guard([color, handBits(position, color), isOut, width, words], () => {
    const pieces = position.hand(color);
    const label = about(words, 'handSize', color, { count: pieces.length });
    return html`<div role="img" aria-label=${label} class=${isOut ? 'out' : nothing}>
      ${swatchView(color)}${handView(color, pieces, width, height)}
    </div>`;
  });
}

function robotView(words: PlayerWords, level?: Level): unknown {
  const number = level ? numberOf(level) : '';
  const label = level ? words('computerAtLevel', { number }) : words('computer');
  return html`<i role="img" aria-label=${label} title=${label}>
    ${iconFor('computer')}<span .textContent=${number}></span>
  </i>`;
}

/** A card for each player, with the score and the hands in small, and one for a shared colour. */
export function scoreboardView(
  words: PlayerWords,
  game: Game,
  seats: Seats,
  isOver = game.over,
): unknown {
  const { names, computers, level } = seats;
  return guard([game, words, String(names), String(computers), level, isOver], () => {
    const { scores, turn, rules } = game;
    const unit = words(rules.scoring === 'advanced' ? 'unitPoints' : 'unitLeft');
    const card = (name: string, colors: Color[], player = -1) => {
      const isActive = !isOver && turn && (colors.includes(turn) || player === game.player);
      return html`<li
        part="player"
        class=${isActive ? turn : ''}
        aria-current=${isActive || nothing}
      >
        <p>
          <bdi .textContent=${name}></bdi
          >${computers.includes(player) ? robotView(words, level) : nothing}
        </p>
        ${colors.map((color) => smallHandView(words, game, color))}
        <span class="score">
          <b dir="ltr" .textContent=${player in scores ? signed(scores[player]) : ''}></b>
          <small .textContent=${player in scores ? unit : ''}></small>
        </span>
      </li>`;
    };
    return html`<ul class="scoreboard" part="scoreboard" aria-label=${words('scores')}>
      ${teamsOf(game.rules).map((team, player) => card(nameOf(words, game, seats, player), team, player))}
      ${game.rules.players === 3 ? card(words('shared'), ['green']) : nothing}
    </ul>`;
  });
}

export const scoreboardStyles = css`
  .scoreboard {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.2em;
    width: 100%;
    list-style: none;
  }
  .scoreboard li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-content: space-between;
    gap: 0 0.2em;
    padding: 0.1em 0.15em;
    border: 2px solid transparent;
    border-radius: var(--bb-radius);
    background: var(--bb-tint);
  }
  .scoreboard .blue {
    border-color: var(--bb-blue);
    background: color-mix(in srgb, var(--bb-blue) 16%, transparent);
  }
  .scoreboard .yellow {
    border-color: var(--bb-yellow);
    background: color-mix(in srgb, var(--bb-yellow) 16%, transparent);
  }
  .scoreboard .red {
    border-color: var(--bb-red);
    background: color-mix(in srgb, var(--bb-red) 16%, transparent);
  }
  .scoreboard .green {
    border-color: var(--bb-green);
    background: color-mix(in srgb, var(--bb-green) 16%, transparent);
  }
  .scoreboard p {
    display: flex;
    /* The computer's badge gives way before a name is split. */
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.2em;
    width: 100%;
  }
  .scoreboard p,
  .scoreboard b {
    font-size: clamp(0.69em, 2.2cqw, 0.95em);
  }
  .scoreboard bdi {
    overflow-wrap: anywhere;
  }
  /* Beside the computer's level, a name that wrapped would make every card taller. */
  .scoreboard bdi:not(:last-child) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .scoreboard .score {
    display: grid;
    flex: none;
    align-self: center;
    justify-items: center;
    line-height: 1;
    font-variant-numeric: tabular-nums;
  }
  .scoreboard small {
    font-size: clamp(0.56em, 1.6cqw, 0.7em);
  }
  .scoreboard i {
    display: flex;
    flex: none;
    align-items: start;
    font-size: 0.9em;
    font-style: normal;
  }
  .scoreboard div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.15em;
  }
  .scoreboard .swatch {
    font-size: 0.75em;
  }
  .scoreboard .hand {
    flex: 1;
    contain: size;
    height: clamp(1.4em, 5.5cqw, 2.4em);
  }
  .scoreboard .out {
    opacity: 0.35;
  }
  @media screen and (max-height: 30em) {
    .scoreboard .hand {
      height: 1em;
    }
    .scoreboard .score {
      display: flex;
      align-items: baseline;
      gap: 0.1em;
    }
    .scoreboard p,
    .scoreboard b {
      font-size: 0.69em;
    }
  }
  @media (forced-colors: active) {
    li[aria-current] {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
  }
`;
