import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import type { Grade } from '../grade.js';
import type { Difficulty, Kind } from '../kinds.js';

export interface Puzzle {
  /** The hands that it lists are the task. */
  readonly position: Position;
  /** The only solution, in an order in which it can be played. */
  readonly solution: Move[];
  readonly kind: Kind;
  readonly difficulty: Difficulty;
  readonly grade: Grade;
}
