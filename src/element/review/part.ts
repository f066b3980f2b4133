import type { Game } from '../../engine/game.js';
import { Part } from '../shell/part.js';
import type { ReviewedStop } from './moment.js';

/** The review brings the computer with it, so it is fetched when a reader asks for it. */
export const REVIEW = new Part(() => import('./mode.js'));

/** The stops of a game that was played here, from its states. */
export const stopsOf = (games: readonly Game[]): ReviewedStop[] =>
  games.map((game, index) => ({
    game,
    move: index ? game.lastMove : undefined,
    moveCount: game.moves.length,
  }));
