import { cellOn } from '../draw/marks.js';
import type { Cell } from '../engine/cells.js';
import { cleanNotation } from '../engine/clean.js';
import { type Color, COLORS } from '../engine/colors.js';
import { oneOf, quote } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { type Move, parseMove, splitMoves } from '../engine/move.js';
import { type Piece, pieceNamed } from '../engine/pieces.js';
import { playOn } from '../engine/play-on.js';

/** Goals that the reader reaches alone, with the listed hands. */
export type PlacingGoal =
  | { readonly kind: 'place' | 'opens' | 'blocks'; readonly count: number }
  | { readonly kind: 'cover'; readonly cells: readonly Cell[] }
  | { readonly kind: 'touch'; readonly color: Color }
  | { readonly kind: 'all'; readonly last?: Piece };

/** A move that the writer foresaw, with their answer to it. */
export interface WrongTry {
  readonly move: Move;
  readonly replies: readonly Move[];
  readonly comment: string;
}

/** Goals that ask for a move in a real game, in which the other side answers. */
export interface ExerciseGoal {
  readonly kind: 'move' | 'best' | 'win';
  /** The moves that `move` lists. `best` accepts these too, without a search. */
  readonly right: readonly Move[];
  /** Like `right`, they are first moves in `start`. */
  readonly wrong: readonly WrongTry[];
  /** For `best`, a move that has been named as the best. Any that is about as good will do. */
  readonly standard?: Move;
  readonly start: Game;
}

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
const EXERCISES = ['move', 'best', 'win'] as const;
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

const MAX_WRONG_TRIES = 50;
const MAX_DASHES = 10;

/** What stands between a wrong try and the writer's words for it. */
const DASHES = /[\p{Pd}\u2212]+/gu;

export const kindOfGoal = (done: string): Goal['kind'] =>
  oneOf('done', KINDS, done.trim().split(/\s/)[0]);

/** Whether the other side keeps its pieces and moves. */
export const hasOpponent = (kind: Goal['kind']): boolean =>
  kind === 'play' || EXERCISES.some((each) => each === kind);

/** Throws an error that names the cause if the goal cannot be read, or makes no sense in `start`. */
export function parseGoal({ done, choices = '', wrong = [] }: GoalText, start: Game): Goal {
  const kind = kindOfGoal(done);
  const argument = cleanNotation(done.trim().replace(/^\S+/, '')).trim();
  const refuse = (wanted: string): never => {
    throw new RangeError(`done: ${kind} needs ${wanted}, not ${quote(argument)}.`);
  };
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
      return exerciseOf(kind, splitMoves(argument || refuse('the right move')), wrong, start);
    case 'best':
    case 'win':
      return exerciseOf(kind, argument ? refuse('nothing after it') : [], wrong, start);
    default:
      return { kind };
  }
}

/** Like `parseGoal`, for a board that can only hold an exercise. Empty tries are skipped. */
export function parseExercise(done: string, tries: readonly string[], start: Game): ExerciseGoal {
  const wrong = tries.filter((text) => text.trim());
  const goal = hasOpponent(kindOfGoal(done)) && parseGoal({ done, wrong }, start);
  if (goal && isExercise(goal)) return goal;
  throw new RangeError(`done cannot be ${quote(done)} here. Use ${EXERCISES.join(', ')}.`);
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

function exerciseOf(
  kind: ExerciseGoal['kind'],
  listed: readonly string[],
  tries: readonly string[],
  start: Game,
): ExerciseGoal {
  if (start.over) throw new RangeError(`done: ${kind} needs a position with a move left in it.`);
  if (kind !== 'move' && start.rules.scoring === 'none') {
    throw new RangeError(`done: ${kind} needs a score, and scoring is none.`);
  }
  if (Math.max(listed.length, tries.length) > MAX_WRONG_TRIES) {
    throw new RangeError(
      `An exercise lists at most ${MAX_WRONG_TRIES} right and wrong moves each.`,
    );
  }
  const right = listed.flatMap((move) => movesFrom(start, 'done', move));
  const wrong = tries.map((text) => wrongTryOf(text, start));
  const both = wrong.find(({ move }) => right.includes(move));
  if (both) throw new RangeError(`${both.move} is listed as both right and wrong.`);
  return { kind, right, wrong, start };
}

/** Reads `c3,d3 e4,e5 - Why it fails`: the try, then any replies, then any words. */
function wrongTryOf(text: string, start: Game): WrongTry {
  const [notation, comment = ''] = text.split(new RegExp(`${DASHES.source}(.*)`, 'su'));
  const [move, ...replies] = movesFrom(start, 'wrong', notation);
  if (!move) throw new RangeError('wrong: begins with the move, as in c3,d3 e4,e5 - Why it fails.');
  return { move, replies, comment: comment.trim() };
}

function movesFrom(start: Game, label: string, notation: string): Move[] {
  try {
    return playOn(start, notation).moves.slice(start.moves.length);
  } catch (cause) {
    const isProse = label === 'wrong' && (cause as Error).name === 'NotationError';
    const advice = isProse ? ' Put a dash between the moves and your words.' : '';
    throw new RangeError(`${label}: ${(cause as Error).message}${advice}`, { cause });
  }
}
