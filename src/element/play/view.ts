import { css, html, type TemplateResult } from 'lit';
import { about, sentences, type Translate } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { colorsToPlace } from '../../engine/position.js';
import { teamsOf } from '../../engine/rules.js';
import { scoreBreakdownOf } from '../../engine/scoring.js';
import type { Control } from '../../markup/settings.js';
import type { PlayedGame } from '../../sgf/played.js';
import { focusTarget } from '../shell/focus.js';
import type { Additions } from '../shell/mode.js';
import { isListingControls } from '../shell/press.js';
import { storageAlert } from '../storage/alert.js';
import type { Store } from '../storage/store.js';
import { SURFACE_STYLES } from '../surface/styles.js';
import type { Surface } from '../surface/surface.js';
import { surfaceView } from '../surface/view.js';
import type { BoardOptions } from '../ui/board.js';
import { type Action, action, type Actions, actionView } from '../ui/controls.js';
import { swatchView } from '../ui/drawing.js';
import {
  nameOf,
  peopleHere,
  resultLine,
  scoreboardStyles,
  scoreboardView,
  type Seats,
  signed,
  turnLine,
} from '../ui/players.js';
import { downloadAction } from './download.js';
import {
  hasEnded,
  isOnlyWatched,
  isTurnHere,
  moverOf,
  nextColorHere,
  winnersAmong,
} from './seats.js';
import { PLAY_STRINGS } from './strings.js';

type PlayWords = Translate<keyof typeof PLAY_STRINGS>;

/** A game as it is to be shown. */
interface ShownGame extends PlayedGame {
  readonly surface: Surface;
  readonly store: Store;
  readonly start: Game;
  readonly game: Game;
  readonly seats: Seats;
  /** Whether a person here has moved. */
  readonly hasBegun: boolean;
  readonly mayUndo: boolean;
  readonly isBusy: boolean;
  /** Whether the game that `bringBack` would show has ended. */
  readonly hasLastEnded: boolean;
  readonly aids: Actions;
  readonly board: BoardOptions;
}

/** What the reader can do. One that is not possible at this moment is `false`. */
export type Commands = Record<
  'undo' | 'redo' | 'suggest' | 'skip' | 'resign' | 'review' | 'restart' | 'bringBack',
  (() => void) | false
>;

export interface PlayAdditions extends Additions {
  /** Opens the page on which the reader chooses an opponent. */
  readonly opponent?: Action | false;
  /** Opens that page at the other edition. */
  readonly edition?: Action | false;
}

export function playView(
  table: ShownGame,
  commands: Commands,
  additions: PlayAdditions,
): TemplateResult {
  const { header, actions = [], note, opponent, edition } = additions;
  const { game, seats, surface, hasBegun } = table;
  const { host, sheet } = surface;
  const words = host.wordsFor(PLAY_STRINGS);
  const isOver = hasEnded(game, seats);
  const isLast = !actions.some(Boolean);
  const { undo, redo, suggest, skip, resign, review, newGame, lastGame } = buttonsOf(
    table,
    commands,
  );
  const download = downloadAction(host, { game, origin: table.origin }, { names: seats.names });
  const isUntouched = !hasBegun && !isOver && !surface.holder.held && !sheet.isOpen;
  const openers = isUntouched ? [opponent, lastGame || edition] : [];
  const idle =
    (isUntouched && lastGame && words(table.hasLastEnded ? 'maySeeLast' : 'mayContinue')) ||
    (idleText(words, table) ?? (hasBegun ? undefined : note?.()));
  const menu = () => ({
    switches: table.aids,
    note: note?.(),
    actions: [newGame, lastGame, resign, opponent, download],
  });

  return surfaceView(surface, {
    header: [header, scoreboardView(words, game, seats, isOver)],
    alert: [
      storageAlert(host, table.store, sheet),
      openers.map((each) => (each ? actionView(each) : undefined)),
    ],
    headline: headlineOf(words, game, seats),
    turn: isOver ? undefined : game.turn,
    idle: idle === undefined ? undefined : { text: idle },
    standing: () => sentences(scoreLine(words, game, seats), headlineOf(words, game, seats)),
    busy: table.isBusy,
    board: { ...table.board, wholeGame: true },
    result: isOver && resultView(words, game, seats),
    actions: isOver
      ? [
          undo,
          review && { ...review, main: isLast },
          newGame && { ...newGame, main: isLast && !review },
          opponent,
          download,
          ...actions,
        ]
      : [undo, redo, skip || suggest, ...actions],
    menu: isOver ? undefined : menu,
  });
}

/** Each button, or `false` where it is not offered. */
function buttonsOf({ game, seats, surface, hasBegun, mayUndo }: ShownGame, commands: Commands) {
  const { host, sheet } = surface;
  const words = host.wordsFor(PLAY_STRINGS);
  const isWatching = isOnlyWatched(game, seats);
  /** Shown only while it can be pressed. */
  const button = (name: keyof typeof PLAY_STRINGS, run: (() => void) | false, control?: Control) =>
    !!run && (!control || host.offers(control)) && action(words, name, run);
  /** Keeps its place while it cannot be pressed. */
  const steady = (name: 'undo' | 'redo' | 'suggest', control: Control) => {
    const run = commands[name];
    return (
      !isWatching &&
      host.offers(control) &&
      action(words, name, () => run && run(), { disabled: !run })
    );
  };
  const asking = (question: string | false, answer: Action | false) =>
    answer && { ...answer, run: () => sheet.ask(question, answer) };

  const resigning = moverOf(game, nextColorHere(game, seats));
  const askResign =
    peopleHere(game, seats).length > 1
      ? words('askResignFor', { name: nameOf(words, game, seats, resigning) })
      : words('askResign');
  const askNewGame = hasBegun && !hasEnded(game, seats) && words('askNewGame');
  const hasAnyControl = host.settings.controls?.length !== 0 || isListingControls();
  return {
    undo: mayUndo && steady('undo', 'undo'),
    redo: mayUndo && steady('redo', 'undo'),
    suggest: steady('suggest', 'suggest'),
    skip: button('skip', commands.skip, 'skip'),
    resign: asking(askResign, button('resign', commands.resign, 'resign')),
    review: button('review', commands.review, 'review'),
    newGame: !isWatching && asking(askNewGame, button('newGame', commands.restart, 'restart')),
    lastGame: hasAnyControl && button('lastGame', commands.bringBack),
  };
}

/** Whose turn it is, or who has won. */
export const headlineOf = (words: PlayWords, game: Game, seats: Seats): string =>
  hasEnded(game, seats)
    ? resultLine(words, game, seats, winnersAmong(game, seats))
    : turnLine(words, game, seats);

/** Every player's score in words. A practice round has none. */
export function scoreLine(words: PlayWords, game: Game, seats: Seats): string {
  const key = game.rules.scoring === 'advanced' ? 'scorePoints' : 'scoreLeft';
  const lines = game.scores.map((score, player) => {
    const name = nameOf(words, game, seats, player);
    return words(key, { name, count: Math.abs(score), score: signed(score) });
  });
  return sentences(...lines);
}

/** What to say when there is no news and no piece in hand. Undefined says how to begin a move. */
function idleText(words: PlayWords, { game, start, seats }: ShownGame): string | undefined {
  const names = seats.resigned?.map((player) => nameOf(words, game, seats, player)) ?? [];
  const resigned = names.length > 0 && words('resigned', { names, count: names.length });
  if (hasEnded(game, seats)) return sentences(resigned, game.over && words(game.rules.scoring));
  const out = colorsToPlace(start.position, game.passed);
  const areOut =
    out.length > 0 && about(words, 'areOut', out[0], { colors: out, count: out.length });
  if (resigned || areOut) return sentences(resigned, areOut);
  if (isTurnHere(game, seats)) return undefined;
  if (seats.computers.some((player) => player === game.player)) return words('thinking');
  return words(peopleHere(game, seats).length ? 'waiting' : 'watching');
}

/** How each score came about. It takes the focus at the end, so that one more Enter does no harm. */
function resultView(words: PlayWords, game: Game, seats: Seats): TemplateResult {
  const [{ scores }, winners] = [game, winnersAmong(game, seats)];
  const account = (color: Color) => {
    const { squaresLeft: count, allPlacedBonus, singleLastBonus } = scoreBreakdownOf(game, color);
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

const resultStyles = css`
  table.result {
    margin-bottom: auto;
    border-collapse: collapse;
    font-size: 0.875em;
  }
  .result th,
  .result td {
    padding: 0.2em;
    border-bottom: 1px solid var(--bb-line);
    font-weight: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .result td:last-child {
    text-align: right;
    white-space: nowrap;
  }
  .winner {
    font-weight: 700;
  }
  @container (min-width: 36em) {
    table.result {
      margin-bottom: 0.5em;
    }
  }
`;

/** Until the reader begins, these stand beside the status, which is as tall without them. */
const openerStyles = css`
  .status > button {
    float: inline-end;
    flex-direction: column;
    gap: 0.1em;
    min-height: 2.75em;
    margin-inline-start: 0.3em;
    padding: 0 0.3em;
  }
  .status > button span {
    font-size: 0.68em;
  }
  @media print {
    .status > button {
      display: none;
    }
  }
`;

export const PLAY_STYLES = [...SURFACE_STYLES, scoreboardStyles, resultStyles, openerStyles];
