import { gradePuzzle, solve } from '../../src/puzzle/index.js';
import type { Game } from '../../src/engine/index.js';

const MOST_COUNTED = 1000;

const counted = (number: number) => number.toLocaleString('en');

/** How many solutions a puzzle has, and its grade if it has one, in a sentence. */
export async function verdictOn({ position, rules }: Game, signal: AbortSignal): Promise<string> {
  const { solutions, complete } = await solve(position, { rules, limit: MOST_COUNTED, signal });
  const found = solutions.length;
  if (!found)
    return complete ? 'No solution.' : 'The search stopped early, with no solution found.';
  if (!complete) return `At least ${counted(found)} solution${found > 1 ? 's' : ''}.`;
  if (found > 1) return `${counted(found)} solutions.`;

  // A puzzle with very many pieces has no grade.
  const grade = await gradePuzzle(position, { rules, signal }).catch(() => undefined);
  if (!grade) return 'Exactly one solution.';
  const { difficulty, deduced, pieces } = grade;
  return `Exactly one solution, graded ${difficulty}. Pieces that follow by reasoning: ${deduced} of ${pieces}.`;
}
