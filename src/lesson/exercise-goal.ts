/** The goals that a diagram can have too. They are apart, so that it need not load a lesson's others. */
import { cleanNotation } from '../engine/clean.js';
import { oneOf, quote } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { type Move, splitMoves } from '../engine/move.js';
import { playOn } from '../engine/play-on.js';

/** A move that the writer foresaw, with their answer to it. */
interface WrongTry {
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

export const EXERCISES = ['move', 'best', 'win'] as const;

const MAX_WRONG_TRIES = 50;

/** What stands between a wrong try and the writer's words for it. */
export const DASHES = /[\p{Pd}\u2212]+/gu;

/** Splits `done` into its first word and the rest. `refuse` says what the rest should have been. */
export function readDone<Kind>(done: string, kinds: readonly Kind[]) {
  const kind = oneOf('done', kinds, done.trim().split(/\s/)[0]);
  const argument = cleanNotation(done.trim().replace(/^\S+/, '')).trim();
  const refuse = (wanted: string): never => {
    throw new RangeError(`done: ${kind} needs ${wanted}, not ${quote(argument)}.`);
  };
  return { kind, argument, refuse };
}

/** Throws an error that names the cause if it makes no sense in `start`. Empty tries are skipped. */
export function parseExercise(done: string, written: readonly string[], start: Game): ExerciseGoal {
  const { kind, argument, refuse } = readDone(done, EXERCISES);
  if (kind === 'move' && !argument) refuse('the right move');
  if (kind !== 'move' && argument) refuse('nothing after it');
  const listed = splitMoves(argument);
  const tries = written.filter((text) => text.trim());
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

export function splitWrongTry(text: string): { notation: string; comment: string } {
  const [notation, comment = ''] = text.split(new RegExp(`${DASHES.source}(.*)`, 'su'));
  return { notation: notation.trim(), comment: comment.trim() };
}

/** Reads `c3,d3 e4,e5 - Why it fails`: the try, then any replies, then any words. */
function wrongTryOf(text: string, start: Game): WrongTry {
  const { notation, comment } = splitWrongTry(text);
  const [move, ...replies] = movesFrom(start, 'wrong', notation);
  if (!move) throw new RangeError('wrong: begins with the move, as in c3,d3 e4,e5 - Why it fails.');
  return { move, replies, comment };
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
