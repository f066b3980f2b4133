/** A lesson's steps as tasks on paper. */
import { figureOf } from '../../draw/figure.js';
import { capitalized, sentences } from '../../draw/phrases.js';
import { squareOf } from '../../engine/cells.js';
import { quote } from '../../engine/errors.js';
import { colorsToPlace } from '../../engine/position.js';
import type { Work } from '../../engine/slices.js';
import { findingRightMove } from '../../lesson/exercise.js';
import { type Goal, isExercise, isPlacing } from '../../lesson/goals.js';
import type { Step } from '../../lesson/parse.js';
import { reaching } from '../../lesson/reach.js';
import type { SheetTask } from './worksheet.js';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Paper cannot answer a try, so it states the goal exactly. Undefined if there is nothing to solve. */
function taskOf(goal: Goal, { start }: Step): string | undefined {
  switch (goal.kind) {
    case 'place':
      return `Place ${counted(goal.count, 'piece')}.`;
    case 'cover':
      return `Cover ${goal.cells.map(squareOf).join(' or ')}.`;
    case 'touch':
      return `Place a piece along a side of ${goal.color}.`;
    case 'opens':
      return `Open at least ${counted(goal.count, 'corner')} with one piece.`;
    case 'blocks':
      return `Cover at least ${goal.count} of your opponents’ corners with one piece.`;
    case 'all':
      return goal.last ? `Place every piece, with ${goal.last} last.` : 'Place every piece.';
    case 'move':
      return `Find the move for ${start.turn}.`;
    case 'best':
      return `Find the best move for ${start.turn}.`;
    case 'win':
      return `Find a move with which ${start.turn} wins.`;
    case 'answer':
      return `Choose one: ${goal.choices.join(' / ')}.`;
    case 'read':
    case 'turn':
    case 'pass':
    case 'play':
      return undefined;
  }
}

function* answerOf(step: Step, name: string): Work<Pick<SheetTask, 'solution' | 'answer'>> {
  const { goal, start } = step;
  if (goal.kind === 'answer') return { solution: [], answer: `${capitalized(goal.answer)}.` };
  const reach = yield* reaching(goal, start);
  if (reach.state === 'impossible') throw new RangeError(`${name} cannot be done: ${reach.why}.`);
  if (isExercise(goal)) {
    const others = goal.right.slice(1).join(' or ');
    const answer = others && `Also right: ${others}.`;
    return { solution: [yield* findingRightMove(goal, start)], answer };
  }
  if (reach.state === 'possible' && reach.moves) return { solution: reach.moves, answer: '' };
  throw new RangeError(`${name} is too large to solve here.`);
}

/** Undefined for a step that asks nothing of a reader with a pencil and scissors. */
export function* sheetTaskOf(step: Step, index: number): Work<SheetTask | undefined> {
  const { title, text, goal, start, annotations, praise } = step;
  const task = taskOf(goal, step);
  if (!task) return undefined;
  const { solution, answer } = yield* answerOf(step, `Step ${index + 1} (${quote(title)})`);
  const holders = colorsToPlace(start.position, start.colors);
  const cutOut = holders.filter(
    (color) => isPlacing(goal) || (isExercise(goal) && color === start.turn),
  );
  return {
    title,
    text,
    goal: task,
    figure: figureOf(start, annotations),
    cutOut,
    shown: holders.filter((color) => !cutOut.includes(color)),
    solution,
    answer: sentences(answer, praise),
  };
}
