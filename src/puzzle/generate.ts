import { COLORS } from '../engine/colors.js';
import type { Move } from '../engine/move.js';
import { handOf } from '../engine/pieces.js';
import { emptyPosition, Position, withLabels } from '../engine/position.js';
import { pick, seededRandom } from '../engine/random.js';
import { DEFAULT_RULES, startCells } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { blocking } from './block.js';
import { type Difficulty, type Grade, grading, ODDS } from './grade.js';
import { plant } from './plant.js';
import { solving } from './solve.js';
import { moveOf } from './spots.js';
import { after } from './task.js';

export interface Puzzle {
  /** It lists one hand, which is the task. */
  readonly position: Position;
  /** The only solution, in an order in which it can be played. */
  readonly solution: Move[];
  readonly difficulty: Difficulty;
  readonly grade: Grade;
}

const PIECE_COUNTS = { easy: [3, 4], medium: [5, 6], hard: [7, 8, 9] };

/** How open a board should be. Each failure lowers the bar, so that no seed takes long. */
const ROOM = { easy: 175, medium: 150, hard: 125 };

/**
 * Plants a solution and blocks its rivals, again and again until the result makes the grade. Only
 * exactly specified arithmetic decides anything, so a seed gives the same puzzle everywhere.
 */
export function* generating(seed: string, difficulty: Difficulty): Work<Puzzle> {
  const random = seededRandom(`${difficulty} ${seed}`);
  const own = random(4);
  const turn = COLORS[own];
  for (let room = ROOM[difficulty]; ;) {
    yield;
    const pieces = pick(PIECE_COUNTS[difficulty], random);
    const given = 1 + random(2);
    const side = () => Math.min(12, 6 + ((pieces + given) >> 1) + random(2));
    const empty = emptyPosition(side(), side());
    const corner = pick(startCells(empty, DEFAULT_RULES), random);
    const chain = plant(empty.board.clone(), own, corner, given + pieces, random);
    if (!chain.length) continue;

    const solution = chain.map(moveOf);
    const opening = after(empty, solution.splice(0, given));
    const hands = { [turn]: handOf(solution.map((move) => move.piece)) };
    const task = withLabels(opening, { turn, hands });
    const position = yield* blocking(task, chain.slice(given), ODDS[difficulty], room--);
    if (!position) continue;

    const grade = yield* grading(position, solution);
    const { solutions, complete } = yield* solving(position, { limit: 2 });
    const isFair = complete && solutions.length === 1 && grade.deduced === pieces;
    if (isFair && grade.difficulty === difficulty) return { position, solution, difficulty, grade };
  }
}
