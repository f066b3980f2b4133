import { cellOn } from '../draw/marks.js';
import type { Cell } from '../engine/cells.js';
import { cleanNotation } from '../engine/clean.js';
import { type Color, COLORS } from '../engine/colors.js';
import { oneOf, quote } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { parseMove } from '../engine/move.js';
import { type Piece, pieceNamed } from '../engine/pieces.js';
import { DASHES, type ExerciseGoal, EXERCISES, parseExercise, readDone } from './exercise-goal.js';

/** Goals that the reader reaches alone, with the listed hands. */
export type PlacingGoal =
  | { readonly kind: 'place' | 'opens' | 'blocks'; readonly count: number }
  | { readonly kind: 'cover'; readonly cells: readonly Cell[] }
  | { readonly kind: 'touch'; readonly color: Color }
  | { readonly kind: 'all'; readonly last?: Piece };

export interface Quiz {
  readonly kind: 'answer';
  readonly choices: readonly string[];
  readonly answer: string;
  /** The writer's words for wrong choices. */
  readonly replies: ReadonlyMap<string, string>;
}

/** What counts as done in a step. */
export type Goal =
  PlacingGoal | ExerciseGoal | Quiz | { readonly kind: 'read' | 'turn' | 'pass' | 'play' };

const PLACING = ['place', 'cover', 'touch', 'opens', 'blocks', 'all'] as const;
const KINDS = [...PLACING, 'turn', 'pass', 'answer', ...EXERCISES, 'play', 'read'] as const;

export const isPlacing = (goal: Goal): goal is PlacingGoal =>
  PLACING.some((kind) => kind === goal.kind);

export const isExercise = (goal: Goal): goal is ExerciseGoal =>
  EXERCISES.some((kind) => kind === goal.kind);

/** A goal as a writer gives it. */
export interface GoalText {
  readonly done: string;
  readonly choices?: string;
  readonly wrong?: readonly string[];
}

const MAX_DASHES = 10;

export const kindOfGoal = (done: string): Goal['kind'] => readDone(done, KINDS).kind;

/** Whether the other side keeps its pieces and moves. */
export const hasOpponent = (kind: Goal['kind']): boolean =>
  kind === 'play' || EXERCISES.some((each) => each === kind);

/** Throws an error that names the cause if the goal cannot be read, or makes no sense in `start`. */
export function parseGoal({ done, choices = '', wrong = [] }: GoalText, start: Game): Goal {
  const { kind, argument, refuse } = readDone(done, KINDS);
  if (wrong.length && kind !== 'answer' && !EXERCISES.some((each) => each === kind)) {
    throw new RangeError(
      `wrong: goes with done: ${EXERCISES.join(', ')}, answer, not with ${kind}.`,
    );
  }

  switch (kind) {
    case 'place':
    case 'opens':
    case 'blocks':
      return { kind, count: /^([1-9]\d*)?$/.test(argument) ? +argument || 1 : refuse('a number') };
    case 'cover': {
      const { squares } = parseMove(argument || refuse('a square'));
      return { kind, cells: squares.map((square) => cellOn(start.position, 'done', square)) };
    }
    case 'touch':
      return { kind, color: oneOf('done: touch', COLORS, argument) };
    case 'all':
      if (!argument) return { kind };
      return { kind, last: pieceNamed(argument) ?? refuse('the piece that goes last, or nothing') };
    case 'answer':
      return quizOf(argument || refuse('the right choice'), choices, wrong);
    case 'move':
    case 'best':
    case 'win':
      return parseExercise(done, wrong, start);
    default:
      return { kind };
  }
}

function quizOf(right: string, list: string, wrong: readonly string[]): Quiz {
  const choices = list.split(',').flatMap((choice) => choice.trim() || []);
  const plain = (text: string) => cleanNotation(text).trim().toLowerCase();
  const spellings = new Map([
    ...choices.map((choice) => [plain(choice), choice] as const).reverse(),
    ...choices.map((choice) => [choice, choice] as const),
  ]);
  const choiceFor = (text: string) => spellings.get(text) ?? spellings.get(plain(text));
  const answer = choiceFor(right);
  if (answer === undefined) throw new RangeError('choices: must list the answer.');

  // A choice may have dashes of its own, so the words begin after the last dash that ends a choice.
  const replyOf = (text: string): [string, string] => {
    for (const { index, 0: dash } of [...text.matchAll(DASHES)].slice(0, MAX_DASHES).reverse()) {
      const choice = choiceFor(text.slice(0, index).trim());
      if (choice === answer)
        throw new RangeError(`${quote(choice)} is listed as both right and wrong.`);
      if (choice) return [choice, text.slice(index + dash.length).trim()];
    }
    throw new RangeError('wrong: begins with one of the choices, as in 7 - Why it is wrong.');
  };
  return { kind: 'answer', choices, answer, replies: new Map(wrong.map(replyOf)) };
}
