import type { Game } from '../../engine/game.js';

export const piecesLeft = (game: Game): number =>
  game.colors.flatMap((color) => game.position.hand(color)).length;
