import type { Reason } from '../engine/check.js';
import type { Color } from '../engine/colors.js';
import type { Piece } from '../engine/pieces.js';
import type { Rules } from '../engine/rules.js';

/** Who made a move: the reader, `play()`, the computer or a bot, or `sync()`. */
export type MoveSource = 'reader' | 'script' | 'computer' | 'remote';

export type ChangeCause = 'move' | 'undo' | 'redo' | 'reset' | 'sync' | 'restore';

interface MoveDetail {
  color: Color;
  /** Counted from 0. */
  player: number;
  piece: Piece;
  /** Notation, as `a19,a20,b20`. */
  move: string;
  source: MoveSource;
}

/** Each event's `detail`. All of them survive `JSON.stringify`. */
export interface Details {
  ready: { mode: string };
  beforemove: MoveDetail;
  move: MoveDetail;
  gamechange: { moves: string[]; cause: ChangeCause };
  score: { scoring: Rules['scoring']; scores: number[] };
  square: { square: string };
  illegalmove: { color: Color; move: string; reason: Reason; squares: string[] };
  pass: { color: Color };
  gameover: { scores: number[]; winners: number[] };
  resign: { player: number; resigned: number[] };
  answer: { step: number; correct: boolean; tries: number };
  solve: { moves: string[]; hints: number; seconds: number };
  step: { step: number; steps: number };
  loaderror: { message: string };
}

export type BlokusEventMap = { [Name in keyof Details]: CustomEvent<Details[Name]> };
