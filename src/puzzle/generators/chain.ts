import { COLORS } from '../../engine/colors.js';
import { handOf } from '../../engine/pieces.js';
import { emptyPosition, withLabels } from '../../engine/position.js';
import { pick, seededRandom } from '../../engine/random.js';
import { DEFAULT_RULES, startCells } from '../../engine/rules.js';
import type { Work } from '../../engine/slices.js';
import { grading, ODDS } from '../grade.js';
import type { Difficulty } from '../kinds.js';
import { solving } from '../solve.js';
import { moveOf } from '../spots.js';
import { after } from '../task.js';
import { blocking } from './chain-obstacles.js';
import { chainFrom } from './chain-solution.js';
import type { Puzzle } from './accept.js';

const PIECE_COUNTS = { easy: [3, 4], medium: [5, 6], hard: [7, 8, 9] };

/** How open a board should be. Each failure lowers the bar, so that no seed takes long. */
const ROOM = { easy: 175, medium: 150, hard: 125 };

/**
 * One colour, in which each piece meets only the one before. Lays a solution and blocks its rivals,
 * again and again until the result has the difficulty that was asked for.
 */
export function* generatingChain(seed: string, difficulty: Difficulty): Work<Puzzle> {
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
    const chain = chainFrom(empty.board.clone(), own, corner, given + pieces, random);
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
    if (isFair && grade.difficulty === difficulty)
      return { position, solution, kind: 'chain', difficulty, grade };
  }
}
