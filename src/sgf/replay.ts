import type { Game } from '../engine/game.js';
import { type GameRecord, parseSgf } from './record.js';
import { toSgf } from './write.js';

export { gameAfter } from './step.js';

/** The record of a game that was played rather than read. */
export const recordOf = (game: Game, names?: readonly string[]): GameRecord =>
  parseSgf(toSgf(game, { names }));

/** Tells a record, even a broken one, from position text. */
export const isSgf = (text: string): boolean => /^\s*\(\s*$|\(\s*;|GM\s*\[/i.test(text);
