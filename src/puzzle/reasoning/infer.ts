import type { Work } from '../../engine/slices.js';
import type { Spot } from '../spots.js';
import { hardnessOf, type Technique } from '../steps.js';
import { byCounting, byTrying, type Refutation, type Refuter } from './refute.js';
import { type Question, questionsAt, type Stage, stageAfter } from './stage.js';

/** A question with one answer left. Its others are out of reach, or among the `refuted`. */
export interface Inference {
  readonly technique: Technique;
  /** Its answers are all the spots that fit, even those that are out of reach. */
  readonly question: Question;
  readonly spot: Spot;
  readonly refuted: readonly Refutation[];
}

const WITH_ONE_ANSWER = {
  next: 'only-move',
  piece: 'only-place',
  square: 'only-cover',
  'way-in': 'only-way-in',
} as const;

/** A person will gladly go through this many answers to one question. */
const FEW_ANSWERS = 6;

/** A question with up to this many answers is tried only if nothing but a search is left. */
const MANY_ANSWERS = 24;

/** A person can follow a try through about this many forced placements. */
const MAX_FORCED = 3;

const REFUTERS: [Technique, Refuter][] = [
  ['count', byCounting],
  ['look-ahead', byTrying(0)],
  ['follow-through', byTrying(MAX_FORCED)],
];

/** A question, with those of its answers that are not out of reach. */
interface OpenQuestion {
  readonly question: Question;
  readonly answers: readonly Spot[];
}

/** Narrowest first. */
export function choicesAt(stage: Stage): OpenQuestion[] {
  const inReach = questionsAt(stage, stage.plan.spots);
  return questionsAt(stage, stage.fits)
    .map((question, index) => ({ question, answers: inReach[index].answers }))
    .sort(
      (a, b) =>
        a.answers.length - b.answers.length ||
        a.question.answers.length - b.question.answers.length,
    );
}

/**
 * The easiest inference, if there is one up to `hardest`. No reason rests on `solution`: it only
 * saves trying the answers that cannot fail.
 */
export function* inferring(
  stage: Stage,
  solution: readonly Spot[],
  hardest: Technique = 'search',
): Work<Inference | undefined> {
  yield;
  const choices = choicesAt(stage);
  const direct = choices
    .filter(({ answers }) => answers.length === 1)
    .map(directInference)
    .sort((a, b) => hardnessOf(a.technique) - hardnessOf(b.technique))
    .at(0);
  if (direct) return hardnessOf(direct.technique) <= hardnessOf(hardest) ? direct : undefined;

  for (const most of hardest === 'search' ? [FEW_ANSWERS, MANY_ANSWERS] : [FEW_ANSWERS]) {
    const narrow = choices.filter(({ answers }) => answers.length <= most);
    for (const [technique, refuter] of REFUTERS) {
      if (hardnessOf(technique) > hardnessOf(hardest)) break;
      const found = yield* eliminating(stage, narrow, solution, refuter);
      if (found) return { technique, ...found };
    }
  }
  return undefined;
}

function directInference({ question, answers: [spot] }: OpenQuestion): Inference {
  const isOnlyFit = question.answers.length === 1;
  const technique = isOnlyFit ? WITH_ONE_ANSWER[question.about] : 'out-of-reach';
  return { technique, question, spot, refuted: [] };
}

/** The first choice of which all answers but one are refuted. */
function* eliminating(
  stage: Stage,
  choices: readonly OpenQuestion[],
  solution: readonly Spot[],
  refuter: Refuter,
): Work<Omit<Inference, 'technique'> | undefined> {
  const tried = new Map<Spot, Refutation | undefined>();
  for (const { question, answers } of choices) {
    const right = answers.filter((spot) => solution.includes(spot));
    if (right.length !== 1) continue;
    const refuted: Refutation[] = [];
    for (const spot of answers.filter((each) => each !== right[0])) {
      yield;
      if (!tried.has(spot)) tried.set(spot, refuter(stage, spot));
      const refutation = tried.get(spot);
      if (!refutation) break;
      refuted.push(refutation);
    }
    if (refuted.length === answers.length - 1) return { question, spot: right[0], refuted };
  }
  return undefined;
}

export interface Reasoning {
  readonly inferences: readonly Inference[];
  /** Where the reasoning ended. */
  readonly end: Stage;
}

/** Infers one placement after another, for as long as any follows. */
export function* reasoning(
  stage: Stage,
  solution: readonly Spot[],
  hardest?: Technique,
): Work<Reasoning> {
  const inferences: Inference[] = [];
  for (let end = stage; ;) {
    const inference = yield* inferring(end, solution, hardest);
    if (!inference) return { inferences, end };
    inferences.push(inference);
    end = stageAfter(end, inference.spot);
  }
}
