import { translator } from '../draw/phrases.js';
import { adoptGame } from '../engine/adopt.js';
import { oneOf, quote } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Rules } from '../engine/rules.js';
import { inSlices, type SliceOptions } from '../engine/slices.js';
import { FIGURES, MISTAKES } from '../locales/all.js';
import { findLanguage } from '../locales/registry.js';
import { type GameRecord, readingRecord } from '../sgf/record.js';
import { type Analysis, type AnalysisOptions, analysing } from './analyse.js';
import { annotating } from './annotate.js';
import type { Limits } from './budget.js';
import { type ChoiceOptions, choosing } from './choose.js';
import { type Level, type LevelNumber, LEVELS } from './levels.js';
import { MISTAKE_PHRASES } from './mistake-words.js';

export type { Analysis, Level };

export interface ChooseMoveOptions extends Omit<ChoiceOptions, 'level'>, SliceOptions {
  /** 1 to 8, or `easy`, `medium` or `hard`, which are about 1, 4 and 8. It is `medium` unless given. */
  readonly level?: Level | `${LevelNumber}`;
}

/**
 * Chooses a move for the player whose turn it is, a few milliseconds at a time. A level alone may
 * stand for the options. Rejects with a `RangeError` if an option is bad or the game is over.
 */
export async function chooseMove(
  game: Game,
  options?: ChooseMoveOptions | ChooseMoveOptions['level'],
): Promise<Move> {
  const given: ChooseMoveOptions =
    typeof options === 'object' ? { ...options } : { level: options };
  const level = oneOf('level', LEVELS, given.level);
  const own = adoptGame(game);
  if (own.over) throw new RangeError('The game is over, so there is no move to choose.');
  return inSlices(choosing(own, { ...given, ...readLimits(given), level }), given);
}

export interface AnalyseOptions extends AnalysisOptions, SliceOptions {}

/**
 * Ranks the moves of the player whose turn it is, each with the points by which that player should
 * end ahead of the best rival. It thinks for a second, unless `timeMs` or `steps` is given.
 */
export async function analyse(game: Game, options?: AnalyseOptions): Promise<Analysis> {
  const given = readOptions(options);
  return inSlices(analysing(adoptGame(game), { ...given, ...readLimits(given) }), given);
}

export interface ReviewGameOptions extends SliceOptions {
  /** From 0.01 to 100. It multiplies the steps that are taken, and is 1 unless given. */
  readonly effort?: number;
  /** It is the record's own unless given. */
  readonly scoring?: Rules['scoring'];
  /** The language of the comments, as a tag such as `de`. It is English unless given. */
  readonly lang?: string;
}

/**
 * Reviews a game, a record or a record's text. The new record has a mark, a comment and a better
 * line at each of the moves that lost most, and keeps all that the old one said.
 */
export async function reviewGame(
  source: GameRecord | Game | string,
  options?: ReviewGameOptions,
): Promise<GameRecord> {
  const given = readOptions(options);
  const effort = readNumber('effort', given.effort, 0.01, 100);
  const record = await inSlices(readingRecord(source, { scoring: given.scoring }), given);
  const { lang, tables } = findLanguage(String(given.lang ?? ''), [FIGURES, MISTAKES]);
  const words = translator(MISTAKE_PHRASES, lang, tables);
  return inSlices(annotating(record, { effort }, words), given);
}

const MAX_TIME_MS = 600_000;
const MAX_STEPS = 10_000_000;

/** Refuses a bare value in place of options, which would otherwise be ignored in silence. */
function readOptions<Options extends object>(given?: Options | null): Partial<Options> {
  if (given == null || typeof given === 'object') return given ?? {};
  throw new TypeError(`The options cannot be ${quote(given)}. Use an object that names them.`);
}

const readLimits = ({ steps, timeMs }: Limits): Limits => ({
  steps: readNumber('steps', steps, 1, MAX_STEPS),
  timeMs: readNumber('timeMs', timeMs, 1, MAX_TIME_MS),
});

function readNumber(
  name: string,
  given: number | undefined,
  least: number,
  most: number,
): number | undefined {
  if (given == null) return undefined;
  if (given >= least && given <= most) return Number(given);
  throw new RangeError(`${name} cannot be ${quote(given)}. Use a number from ${least} to ${most}.`);
}
