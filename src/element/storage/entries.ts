import type { Game } from '../../engine/game.js';
import { historyOf } from '../../engine/history.js';
import { withColor } from '../../engine/move.js';

/** The moves made since a start, as they are stored: with their colours, separated by spaces. */
export const movesSince = (start: Game, game: Game): string =>
  game.moves.slice(start.moves.length).map(withColor).join(' ');

/** Names a start and its rules. Stored progress is found by it, so its form never changes. */
export function startId(kind: 'game' | 'puzzle', start: Game): string {
  const { players, scoring, variant, corners, sharedTurn } = start.rules;
  const picture = String(historyOf(start)[0].position).replaceAll('\n', '/');
  const moves = start.moves.map(withColor);
  return [kind, players, scoring, variant, corners, sharedTurn, picture, ...moves].join(' ');
}
