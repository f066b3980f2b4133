import { quote } from './errors.js';
import { Game, historyOf } from './game.js';
import { toPosition } from './parse-position.js';
import { withLabels } from './position.js';
import { readRules } from './rules.js';

/** Whether a value is a `Game` of this build or of any other. */
export const isGame = (value: unknown): value is Game =>
  typeof (value as Game | undefined)?.legalMoves === 'function';

/**
 * The same game as an object of this build. Another build's may have other private members, so it
 * is played again from its documented ones. Throws a `TypeError` for anything that is no game.
 */
export function adoptGame(source: unknown): Game {
  if (source instanceof Game) return source;
  if (!isGame(source)) {
    throw new TypeError(`${quote(source)} is not a game. Make one with Game.start().`);
  }
  const [first, ...later] = historyOf(source);
  // Starting with the colour that passed first makes the same colours pass again.
  const position = withLabels(toPosition(first.position), { turn: first.passed[0] ?? first.turn });
  let game = Game.start({ ...readRules(source.rules), position });
  for (const { lastMove } of later) {
    if (lastMove) game = game.withTurn(lastMove.color).play(lastMove);
  }
  return source.turn ? game.withTurn(source.turn) : game;
}
