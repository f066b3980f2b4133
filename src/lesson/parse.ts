import { type Level, LEVELS } from '../computer/levels.js';
import { parseAnnotations } from '../draw/annotations.js';
import type { Annotations } from '../draw/figure.js';
import { type Color, COLORS } from '../engine/colors.js';
import { listOf, oneOf, PositionError, quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import {
  labelledLinesOf,
  type LabelledLine,
  missingColons,
  POSITION_LABELS,
} from '../engine/labelled-lines.js';
import { parsePosition } from '../engine/parse-position.js';
import { playOn } from '../engine/play-on.js';
import type { Position } from '../engine/position.js';
import { readRules, type Rules } from '../engine/rules.js';
import { atOnce, type Work } from '../engine/slices.js';
import { toPuzzle } from '../puzzle/task.js';
import { type Goal, hasOpponent, kindOfGoal, parseGoal } from './goals.js';
import { hindranceTo } from './judge.js';

const MAX_LENGTH = 100_000;
const MAX_STEPS = 300;

const TASK_LABELS = ['text', 'done', 'choices', 'wrong', 'praise', 'retry'];

/** The attributes that describe a start or a diagram. */
const SETTING_LABELS = [
  ...['moves', 'marks', 'show', 'crop', 'trial'],
  ...['players', 'scoring', 'variant', 'corners', 'computer', 'level'],
];

const LABELS = ['step', 'chapter', ...TASK_LABELS, ...SETTING_LABELS];

/** Something for the reader to do on a board. */
export interface Task<Kind extends Goal = Goal> {
  readonly start: Game;
  readonly goal: Kind;
  readonly annotations: Annotations;
  /** Said when it is done, and when a try misses. Either may be empty. */
  readonly praise: string;
  readonly retry: string;
  /** The language of those words, where it may differ from that of the board's own. */
  readonly language?: string;
  /** Its number in a lesson, from 1. */
  readonly step?: number;
}

export interface LessonStep extends Task {
  readonly title: string;
  readonly chapter: string;
  readonly text: string;
  /** Whom the reader meets in a step that is a whole game. */
  readonly settings: { readonly computer: Color[]; readonly level: Level };
  /** As the writer listed them. Only a quiz uses them. */
  readonly choices: string;
}

interface StepLines {
  readonly title: string;
  readonly chapter: string;
  readonly entries: LabelledLine[];
}

/** Reads a lesson, or throws a `RangeError` that names the step and the cause. */
export const parseLesson = (source: string): LessonStep[] => atOnce(readingSteps(source));

export function* readingSteps(source: string): Work<LessonStep[]> {
  if (source.length > MAX_LENGTH) {
    throw new RangeError(`A lesson has at most ${MAX_LENGTH} characters.`);
  }
  const steps: LessonStep[] = [];
  for (const block of blocksOf(source)) {
    yield;
    try {
      steps.push(stepOf(block));
    } catch (cause) {
      throw new RangeError(`Step ${steps.length + 1}: ${(cause as Error).message}`, { cause });
    }
  }
  return steps;
}

/** What the writer should know about a lesson that opens all the same. */
export const lessonWarnings = (source: string, steps: readonly LessonStep[]): string[] => [
  ...missingColons(source, LABELS),
  ...steps.flatMap(({ goal, start, choices }, at) => {
    const hindrance = hindranceTo(goal, start);
    if (hindrance) return `Step ${at + 1} cannot be done: ${hindrance}.`;
    const isIdle = choices && goal.kind !== 'answer';
    return isIdle ? `Step ${at + 1}: choices: has no effect without done: answer.` : [];
  }),
];

function blocksOf(source: string): StepLines[] {
  const blocks: StepLines[] = [];
  let chapter = '';
  for (const entry of labelledLinesOf(source)) {
    const { line, label, value } = entry;
    const block = blocks.at(-1);
    if (label && !LABELS.includes(label)) {
      throw new RangeError(
        `Line ${line}: ${quote(label)} is not a label. Use ${[...LABELS, ...POSITION_LABELS].join(', ')}. ` +
          'A line of text that has a colon after its first word needs its own "text:".',
      );
    }
    if (label === 'chapter') chapter = value;
    else if (label === 'step') blocks.push({ title: value, chapter, entries: [] });
    else if (block) block.entries.push(entry);
    else throw new RangeError(`Line ${line}: A lesson begins with "step:" and a title.`);
  }
  if (!blocks.length) throw new RangeError('The lesson has no steps.');
  if (blocks.length > MAX_STEPS) throw new RangeError(`A lesson has at most ${MAX_STEPS} steps.`);
  return blocks;
}

function stepOf({ title, chapter, entries }: StepLines): LessonStep {
  const all = (name: string) =>
    entries.flatMap(({ label, value }) => (label === name ? value : []));
  const field = (name: string) => all(name).join(' ').trim();
  const given = Object.fromEntries(SETTING_LABELS.map((name) => [name, field(name) || undefined]));
  const rules = readRules(given);
  const choices = field('choices');
  const done = field('done') || 'read';
  const written = positionIn(entries) ?? Game.start(rules).position;
  const position = hasOpponent(kindOfGoal(done))
    ? afterMoves(written, rules, field('moves'))
    : soloPosition(written, rules, field('moves'));
  const start = Game.start({ ...rules, position });
  return {
    title,
    chapter,
    text: field('text'),
    praise: field('praise'),
    retry: field('retry'),
    settings: {
      computer: listOf('computer', COLORS, field('computer')),
      level: oneOf('level', LEVELS, given.level),
    },
    choices,
    start,
    goal: parseGoal({ done, choices, wrong: all('wrong') }, start),
    annotations: parseAnnotations(given, position),
  };
}

function positionIn(entries: readonly LabelledLine[]): Position | undefined {
  const lines = entries.filter(({ label, value }) => !label && value.trim());
  try {
    return lines.length ? parsePosition(lines.map(({ value }) => value).join('\n')) : undefined;
  } catch (error) {
    if (!(error instanceof PositionError) || !error.line) throw error;
    throw new PositionError(error.message.replace(/^Line \d+: /, ''), lines[error.line - 1].line);
  }
}

const afterMoves = (position: Position, rules: Rules, moves: string): Position =>
  playOn(Game.start({ ...rules, position }), moves, true).position;

/**
 * As in a puzzle, only the listed hands are left to move, or else that of the colour on turn.
 * `moves` are theirs if they can be, and otherwise those of a game in which every colour moves.
 */
function soloPosition(written: Position, rules: Rules, moves: string): Position {
  try {
    return afterMoves(toPuzzle(written, rules), rules, moves);
  } catch (alone) {
    try {
      return toPuzzle(afterMoves(written, rules, moves), rules);
    } catch (inTurn) {
      throw written.listed.length ? alone : inTurn;
    }
  }
}
