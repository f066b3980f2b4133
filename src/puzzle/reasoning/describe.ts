import { type Cell, squaresOf } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import { PIECES } from '../../engine/pieces.js';
import type { Group } from '../plan.js';
import {
  cellsUnder,
  colorCellOf,
  colorOf,
  covering,
  moveOf,
  reachable,
  shapeIn,
  type Spot,
} from '../spots.js';
import type { DeadEnd, Rejection, Step, Topic } from '../steps.js';
import type { Inference } from './infer.js';
import type { Refutation } from './refute.js';
import { miscountedRegion, type Question, questionsAt, type Stage, stageAfter } from './stage.js';

const pieceOf = (spot: Spot) => ({ color: COLORS[colorOf(spot)], piece: shapeIn(spot).piece });

/** The corners of a group that the spots use. */
const cornersUsed = (group: Group, color: number, spots: readonly Spot[]): Cell[] =>
  cellsUnder(spots).filter((cell) => group.corners.includes(colorCellOf(color, cell)));

function topicOf(question: Question): Topic {
  switch (question.about) {
    case 'next':
      return { about: 'next', color: COLORS[question.color] };
    case 'piece':
      return { about: 'piece', color: COLORS[question.color], piece: PIECES[question.piece] };
    case 'square':
      return { about: 'square' };
    case 'way-in':
      return { about: 'way-in', ...pieceOf(question.group.pieces[0]) };
  }
}

function whereToLook({ plan }: Stage, question: Question, answers: readonly Spot[]): Cell[] {
  switch (question.about) {
    case 'next':
      return cornersUsed(plan.parts[question.color].connected, question.color, answers);
    case 'piece':
      return cellsUnder(answers);
    case 'square':
      return [question.cell];
    case 'way-in':
      return cornersUsed(question.group, question.color, answers);
  }
}

const isPlayable = ({ plan }: Stage, spot: Spot): boolean =>
  covering([spot], plan.parts[colorOf(spot)].connected.corners).length > 0;

export function stepOf(stage: Stage, { technique, question, spot, refuted }: Inference): Step {
  const inReach = [spot, ...refuted.map((each) => each.spot)];
  return {
    technique,
    topic: topicOf(question),
    squares: squaresOf(whereToLook(stage, question, inReach)),
    move: moveOf(spot),
    playable: isPlayable(stage, spot),
    outOfReach: question.answers.filter((each) => !inReach.includes(each)).map(moveOf),
    rejected: refuted.map((each) => rejectionOf(stage, each)),
  };
}

/** The step for when nothing follows: the first of a solution's `rest` that can be played. */
export function searchStepOf(stage: Stage, rest: readonly Spot[]): Step {
  const [spot] = rest.filter((each) => isPlayable(stage, each));
  const question = { about: 'next', color: colorOf(spot), answers: [spot] } as const;
  return stepOf(stage, { technique: 'search', question, spot, refuted: [] });
}

export const rejectionOf = (before: Stage, { spot, forces }: Refutation): Rejection => ({
  move: moveOf(spot),
  forces: forces.map(moveOf),
  deadEnd: deadEndOf(before, [spot, ...forces].reduce(stageAfter, before)),
});

/** The dead end of a question whose answers within reach are all `refuted`. */
export function everyTryFails(
  stage: Stage,
  question: Question,
  refuted: readonly Refutation[],
): DeadEnd {
  const inReach = refuted.map((each) => each.spot);
  return {
    cause: 'every-try',
    topic: topicOf(question),
    squares: squaresOf(whereToLook(stage, question, inReach)),
    rejected: refuted.map((each) => rejectionOf(stage, each)),
  };
}

/** Of the reasons why `end` is hopeless, the one that is easiest to see. */
function deadEndOf(before: Stage, end: Stage): DeadEnd {
  const region = miscountedRegion(end);
  if (region) return { cause: 'count', squares: squaresOf(region) };

  const questions = questionsAt(end, end.fits);
  const unanswered = questions.filter(({ answers }) => !answers.length);
  const plainest = unanswered.find(({ about }) => about === 'piece') ?? unanswered.at(0);
  if (plainest) return deadEndAt(before, end, plainest);

  const { parts, spots } = end.plan;
  const reached = reachedAt(end);
  const stranded = parts.flatMap((part) => part.loose).find((spot) => !reached.includes(spot));
  if (stranded !== undefined) return cutOff(end, stranded);

  const index = questionsAt(end, spots).findIndex(({ answers }) => !answers.length);
  return deadEndAt(before, end, questions[index]);
}

/** The loose pieces, and the places of those in hand, to which something can lead. */
function reachedAt({ plan: { parts }, fits }: Stage): Spot[] {
  const loose = parts.flatMap((part) => part.loose);
  const corners = parts.flatMap((part) => part.connected.corners);
  return reachable([...loose, ...fits], corners);
}

const reachOf = (stage: Stage, color: number): string[] =>
  squaresOf(
    cellsUnder(
      reachedAt(stage).filter((spot) => colorOf(spot) === color && stage.fits.includes(spot)),
    ),
  );

const cutOff = (end: Stage, spot: Spot): DeadEnd => ({
  cause: 'cut-off',
  ...pieceOf(spot),
  squares: squaresOf(cellsUnder([spot])),
  reach: reachOf(end, colorOf(spot)),
});

/** None of the question's answers is within reach, if it has any. */
function deadEndAt(before: Stage, end: Stage, question: Question): DeadEnd {
  switch (question.about) {
    case 'next':
      return { cause: 'no-move', color: COLORS[question.color], squares: [] };
    case 'square':
      return {
        cause: 'gap',
        squares: squaresOf([question.cell]),
        places: question.answers.map(moveOf),
      };
    case 'way-in':
      return cutOff(end, question.group.pieces[0]);
    case 'piece': {
      const [color, piece] = [COLORS[question.color], PIECES[question.piece]];
      if (question.answers.length) {
        const squares = squaresOf(cellsUnder(question.answers));
        return {
          cause: 'out-of-reach',
          color,
          piece,
          squares,
          reach: reachOf(end, question.color),
        };
      }
      const places = before.fits.filter(
        (spot) => colorOf(spot) === question.color && shapeIn(spot).piece === piece,
      );
      const squares = squaresOf(cellsUnder(places));
      return { cause: 'no-room', color, piece, squares, places: places.map(moveOf) };
    }
  }
}
