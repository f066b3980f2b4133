import type { Game } from '../../engine/game.js';
import { historyOf } from '../../engine/history.js';
import { withColor } from '../../engine/move.js';

/** Moves that name their colours, separated by spaces. */
type Moves = string;

export interface GameEntry {
  /** Those made since the start. */
  readonly moves: Moves;
}

export interface LessonEntry {
  /** Counted from 1. */
  readonly step: number;
}

export interface RoundsEntry {
  /** That of the first random puzzle. */
  readonly seed: string;
  /** How many have been left behind since. */
  readonly round: number;
}

export interface PuzzleEntry extends GameEntry {
  /** The puzzle itself, so that a change to the generator cannot spoil the progress. */
  readonly position: string;
  readonly hints: number;
  readonly seconds: number;
  readonly gaveUp: boolean;
  /** The first unaided finish. Starting again does not erase it. */
  readonly solved?: { readonly hints: number; readonly seconds: number };
  readonly daily?: DailyNote;
}

export interface DailyNote {
  readonly date: string;
  readonly difficulty: string;
  /** Whether it was begun on its own day, which is what counts for a streak. */
  readonly onTheDay: boolean;
  /** The `difficulty` attribute of the board that it was played on. */
  readonly board: string;
  /** When it was last touched, in milliseconds since 1970. */
  readonly touched: number;
}

export const movesSince = (start: Game, game: Game): Moves =>
  game.moves.slice(start.moves.length).map(withColor).join(' ');

/** Names a start and its rules. Stored progress is found by it, so its form never changes. */
export function startId(kind: 'game' | 'puzzle', start: Game): string {
  const { players, scoring, variant, corners, sharedTurn } = start.rules;
  const picture = String(historyOf(start)[0].position).replaceAll('\n', '/');
  const moves = start.moves.map(withColor);
  return [kind, players, scoring, variant, corners, sharedTurn, picture, ...moves].join(' ');
}
