import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { sharedPlayerIn } from '../../engine/history.js';
import { ownerOf, type Rules, teamsOf } from '../../engine/rules.js';

/** The players that the computer stands in for. Nobody owns the shared colour, so it seats no one. */
export const computerPlayers = (game: Game, computer: readonly Color[]): number[] =>
  computer.flatMap((color) =>
    game.colors.includes(color) ? (ownerOf(game.rules, color) ?? []) : [],
  );

/** Why a `computer` attribute gives the computer nothing to play, if it does. */
export function seatingFault(game: Game, computer: readonly Color[]): string | undefined {
  if (!computer.length || computerPlayers(game, computer).length) return undefined;
  const cause = game.colors.includes(computer[0])
    ? 'is shared by the three players'
    : 'is not in Duo';
  const owned = game.colors.filter((color) => ownerOf(game.rules, color) !== undefined);
  return `computer has no effect: ${computer[0]} ${cause}. Use ${owned.join(', ')}.`;
}

/** The colours to give the computer, so that it plays everyone but one player. */
export const rivalsOf = (rules: Rules, player: number): Color[] =>
  teamsOf(rules).flatMap((team, each) => (each === player ? [] : team));

/** The colour on turn or, while the computer thinks, the next that a person will play. */
export function nextColorOfPerson(game: Game, computers: readonly number[]): Color {
  const { colors, turn = colors[0], passed, rules } = game;
  if (game.over) return turn;
  const from = colors.indexOf(turn);
  const people = [...colors.slice(from), ...colors.slice(0, from)].filter(
    (color) => !computers.includes(ownerOf(rules, color) ?? sharedPlayerIn(game)),
  );
  return people.find((color) => !passed.includes(color)) ?? people[0] ?? turn;
}
