/** A lesson's steps as tasks on paper. */
import { figureOf } from '../../draw/figure.js';
import { capitalized, sentences } from '../../draw/phrases.js';
import { squareOf } from '../../engine/cells.js';
import { quote } from '../../engine/errors.js';
import { colorsToPlace } from '../../engine/position.js';
import type { Work } from '../../engine/slices.js';
import { findingRightMove } from '../../lesson/exercise.js';
import { type Goal, isExercise, isPlacing } from '../../lesson/goals.js';
import type { LessonStep } from '../../lesson/parse.js';
import { findingFeasibility } from '../../lesson/feasibility.js';
import { anyOf, type Wording } from '../words.js';
import type { SheetTask } from './worksheet.js';

/** Paper cannot answer a try, so it states the goal exactly. Undefined if there is nothing to solve. */
function taskOf(goal: Goal, { start }: LessonStep, wording: Wording): string | undefined {
  const { words } = wording;
  const color = start.turn ?? undefined;
  switch (goal.kind) {
    case 'place':
      return words('taskPlace', { count: goal.count });
    case 'cover':
      return words('taskCover', { squares: anyOf(goal.cells.map(squareOf), wording) });
    case 'touch':
      return words('taskTouch', { color: goal.color });
    case 'opens':
      return words('taskOpens', { count: goal.count });
    case 'blocks':
      return words('taskBlocks', { count: goal.count });
    case 'all':
      return goal.last ? words('taskAllWithLast', { piece: goal.last }) : words('taskAll');
    case 'move':
      return words('taskMove', { color });
    case 'best':
      return words('taskBest', { color });
    case 'win':
      return words('taskWin', { color });
    case 'answer':
      return words('taskChoose', { choices: goal.choices.join(' / ') });
    case 'read':
    case 'turn':
    case 'pass':
    case 'play':
      return undefined;
  }
}

function* answerOf(
  step: LessonStep,
  name: string,
  wording: Wording,
): Work<Pick<SheetTask, 'solution' | 'answer'>> {
  const { goal, start } = step;
  if (goal.kind === 'answer') return { solution: [], answer: `${capitalized(goal.answer)}.` };
  const found = yield* findingFeasibility(goal, start);
  if (found.state === 'impossible') throw new RangeError(`${name} cannot be done: ${found.why}.`);
  if (isExercise(goal)) {
    const moves = anyOf(goal.right.slice(1).map(String), wording);
    const answer = moves && wording.words('sheetAlsoRight', { moves });
    return { solution: [yield* findingRightMove(goal, start)], answer };
  }
  if (found.state === 'possible' && found.moves) return { solution: found.moves, answer: '' };
  throw new RangeError(`${name} is too large to solve here.`);
}

/** Undefined for a step that asks nothing of a reader with a pencil and scissors. */
export function* sheetTaskOf(
  step: LessonStep,
  index: number,
  wording: Wording,
): Work<SheetTask | undefined> {
  const { title, text, goal, start, annotations, praise } = step;
  const task = taskOf(goal, step, wording);
  if (!task) return undefined;
  const { solution, answer } = yield* answerOf(
    step,
    `Step ${index + 1} (${quote(title)})`,
    wording,
  );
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
