import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import type { Work } from '../../engine/slices.js';
import { type Grade, grading, ODDS } from '../grade.js';
import type { Difficulty, Kind } from '../kinds.js';
import { reasoning } from '../reasoning/infer.js';
import { stageOf } from '../reasoning/stage.js';
import { moveOf, type Spot } from '../spots.js';
import { hardestOf, hardnessOf, type Technique } from '../steps.js';
import { playable, toPuzzle } from '../task.js';

export interface Puzzle {
  /** The hands that it lists are the task. */
  readonly position: Position;
  /** The only solution, in an order in which it can be played. */
  readonly solution: Move[];
  readonly kind: Kind;
  readonly difficulty: Difficulty;
  readonly grade: Grade;
}

/** The hardest technique that each difficulty may need. */
export const HARDEST: Record<Difficulty, Technique> = {
  easy: 'out-of-reach',
  medium: 'look-ahead',
  hard: 'follow-through',
};

/**
 * How hard a puzzle is to reason out, if it can be by the techniques of `atMost`. The three ranges
 * of hardest technique and times do not overlap. That every piece is inferred proves it unique.
 */
export function* ratingDifficulty(
  position: Position,
  solution: readonly Spot[],
  atMost: Difficulty,
): Work<Difficulty | undefined> {
  const stage = stageOf(toPuzzle(position));
  const { inferences } = yield* reasoning(stage, solution, HARDEST[atMost]);
  if (inferences.length < solution.length) return undefined;
  const { technique, times } = hardestOf(inferences.map((each) => each.technique));
  if (hardnessOf(technique) <= hardnessOf(HARDEST.easy)) return 'easy';
  if (technique === 'count' || (technique === 'look-ahead' && times <= 3)) return 'medium';
  return atMost === 'hard' ? 'hard' : undefined;
}

/** The puzzle, if it is of the difficulty both by its reasoning and by its chance. */
export function* accepting(
  position: Position,
  spots: readonly Spot[],
  kind: Kind,
  difficulty: Difficulty,
): Work<Puzzle | undefined> {
  if ((yield* ratingDifficulty(position, spots, difficulty)) !== difficulty) return undefined;
  const solution = playable(position, spots.map(moveOf));
  const grade = yield* grading(position, solution);
  const isFair = grade.difficulty === difficulty && grade.chance <= 1 / ODDS[difficulty];
  return isFair ? { position, solution, kind, difficulty, grade } : undefined;
}
