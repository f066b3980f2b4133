/** How many solutions a puzzle has, and how hard it is. */
import { type Cell, cellOf } from '../../engine/cells.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { colorsToPlace } from '../../engine/position.js';
import { counted } from '../../publish/messages.js';
import { type Grade, gradePuzzle, listSolutions } from '../../puzzle/index.js';
import type { Answers } from '../answers.js';
import type { Message } from '../controls.js';
import type { Setup } from '../setup/setup.js';
import { keyOfGame } from '../value.js';

const MOST_COUNTED = 1000;
const MOST_SHOWN = 50;

export interface SolutionCount {
  readonly count: number;
  /** Whether there are no others. */
  readonly complete: boolean;
  /** The first few. */
  readonly solutions: readonly (readonly Move[])[];
  readonly differing: readonly Cell[];
  readonly grade?: Grade;
}

async function verdictOn({ position, rules }: Game, signal: AbortSignal): Promise<SolutionCount> {
  const options = { rules, signal, limit: MOST_COUNTED };
  const { solutions, complete, differing } = await listSolutions(position, options);
  const count = solutions.length;
  // A puzzle with very many pieces has no grade.
  const grade =
    complete && count === 1
      ? await gradePuzzle(position, options).catch(() => undefined)
      : undefined;
  return {
    count,
    complete,
    grade,
    solutions: solutions.slice(0, MOST_SHOWN),
    differing: differing.map(cellOf),
  };
}

/** A reader's board takes a position with no hand for all 21 pieces, which no writer means. */
export const hasHand = ({ position, game }: Setup): boolean =>
  colorsToPlace(position, position.listed).length > 0 && colorsToPlace(game.position).length > 0;

function statusOf({ count, complete, grade }: SolutionCount): Message {
  if (!count)
    return { text: complete ? 'No solution' : 'No solution was found in time', tone: 'bad' };
  if (!complete) return { text: `At least ${counted(count, 'solution')}` };
  if (count > 1) return { text: counted(count, 'solution') };
  return {
    text: `Exactly one solution${grade ? `, graded ${grade.difficulty}` : ''}`,
    tone: 'good',
  };
}

/** The verdict once it is known, and meanwhile something true to say. */
export function assess(
  setup: Setup,
  answers: Answers<SolutionCount>,
): { status: Message; verdict?: SolutionCount } {
  if (!hasHand(setup)) return { status: { text: 'No pieces to place yet', tone: 'bad' } };
  const { game } = setup;
  const verdict = answers.to(keyOfGame(game), (signal) => verdictOn(game, signal));
  if (verdict instanceof Error) return { status: { text: verdict.message, tone: 'bad' } };
  return { verdict, status: verdict ? statusOf(verdict) : { text: 'Counting solutions…' } };
}
