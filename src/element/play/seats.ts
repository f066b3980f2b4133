/** Each player is a person at this board, the computer, or someone elsewhere. */
import type { Color } from '../../engine/colors.js';
import { type Game, sharedPlayerIn } from '../../engine/game.js';
import { canMove } from '../../engine/legal.js';
import { ownerOf, type Rules, teamsOf } from '../../engine/rules.js';
import { winnersOf } from '../../engine/scoring.js';
import type { Settings } from '../../markup/settings.js';
import type { Access } from '../surface/scene.js';
import { peopleHere, type Seats } from '../ui/players.js';

/** The players who own some colours. Nobody owns the shared colour, so it seats no one. */
export const playersOf = (game: Game, colors: readonly Color[]): number[] =>
  colors.flatMap((color) =>
    game.colors.includes(color) ? (ownerOf(game.rules, color) ?? []) : [],
  );

/** The colours to give the computer, so that it plays everyone but one player. */
export const rivalsOf = (rules: Rules, player: number): Color[] =>
  teamsOf(rules).flatMap((team, each) => (each === player ? [] : team));

const everyPlayer = ({ rules }: Game): number[] => [0, 1, 2, 3].slice(0, rules.players);

/** Without a `seat`, all the people are here. The computer plays on for one here who resigns. */
export function seatsOf(
  game: Game,
  names: Settings['names'],
  computer: Settings['computer'],
  seat: Settings['seat'],
  level: Settings['level'],
  resigned: readonly number[],
): Seats {
  const computers = playersOf(game, computer);
  const people = everyPlayer(game).filter((player) => !computers.includes(player));
  const elsewhere = seat ? people.filter((each) => !playersOf(game, seat).includes(each)) : [];
  const seats = { names, computers, elsewhere, resigned, level };
  if (hasEnded(game, seats)) return seats;
  const takenOver = resigned.filter((player) => !elsewhere.includes(player));
  return { ...seats, computers: [...new Set([...computers, ...takenOver])] };
}

/** Resigning ends a game if it leaves one player, or only the computer. */
export function hasEnded(game: Game, { computers, resigned = [] }: Seats): boolean {
  if (game.over || !resigned.length) return game.over;
  const left = everyPlayer(game).filter((player) => !resigned.includes(player));
  return left.length < 2 || left.every((player) => computers.includes(player));
}

/** The best of those who have not resigned. */
export function winnersAmong(game: Game, { resigned = [] }: Seats): number[] {
  const { scores, rules } = game;
  const left = [...scores.keys()].filter((player) => !resigned.includes(player));
  const theirScores = left.map((player) => scores[player]);
  return winnersOf(theirScores, rules).map((index) => left[index]);
}

export const isTurnHere = (game: Game, seats: Seats): boolean =>
  peopleHere(game, seats).some((player) => player === game.player);

/** Whether all the people who play are elsewhere. */
export const isOnlyWatched = (game: Game, seats: Seats): boolean =>
  !!seats.elsewhere?.length && !peopleHere(game, seats).length;

/** How far the reader may go with a piece. */
export function accessOf(game: Game, seats: Seats, isHandsOff: boolean): Access {
  if (game.over) return 'place';
  if (hasEnded(game, seats) || isOnlyWatched(game, seats)) return 'look';
  return isTurnHere(game, seats) ? 'place' : isHandsOff ? 'hold' : 'try';
}

/** Whether only the computer has moves left. A colour that cannot move now never will. */
export const isLeftToComputer = (game: Game, { computers }: Seats): boolean =>
  game.colors.every((color) => {
    const owner = ownerOf(game.rules, color);
    const movers = owner === undefined ? everyPlayer(game) : [owner];
    const isComputers = movers.every((player) => computers.includes(player));
    return isComputers || !canMove(game.position, color, game.rules);
  });

/** The colour on turn or, while others move, the next that a person here will play. */
export function nextColorHere(game: Game, seats: Seats): Color {
  const { colors, turn = colors[0], passed } = game;
  if (game.over) return turn;
  const from = colors.indexOf(turn);
  const own = [...colors.slice(from), ...colors.slice(0, from)].filter((color) =>
    peopleHere(game, seats).includes(moverOf(game, color)),
  );
  return own.find((color) => !passed.includes(color)) ?? own[0] ?? turn;
}

/** Who makes a colour's next move. */
export const moverOf = (game: Game, color: Color): number =>
  ownerOf(game.rules, color) ?? sharedPlayerIn(game);
