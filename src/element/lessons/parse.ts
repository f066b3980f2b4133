import { parseAnnotations } from '../../draw/figure.js';
import { Game } from '../../engine/game.js';
import { parsePosition } from '../../engine/parse-position.js';
import { readRules } from '../../engine/rules.js';
import { toPuzzle } from '../../puzzle/task.js';
import { withMoves } from '../content.js';
import { readSettings, type Settings } from '../../markup/settings.js';
import { type Goal, parseGoal } from './goals.js';

const MAX_LENGTH = 100_000;
const PROSE = /^(step|chapter|text|praise|retry)$/;
/** Besides prose, a step takes its goal and any attribute that describes a start or a diagram. */
const OTHER =
  /^(done|choices|moves|marks|show|crop|trial|players|scoring|variant|corners|computer|level)$/;

export interface Step {
  readonly title: string;
  readonly chapter: string;
  readonly text: string;
  /** Said when the step is done, and when a try misses. */
  readonly praise: string;
  readonly retry: string;
  readonly goal: Goal;
  readonly choices: readonly string[];
  readonly settings: Settings;
  readonly start: Game;
}

interface Block {
  readonly line: number;
  readonly fields: Record<string, string>;
  /** The lines that are position text, with blanks for all others so that line numbers hold. */
  readonly rows: string[];
}

/** Reads a lesson: `step:` begins each step, and any line with no lesson label is position text. */
export function parseLesson(source: string): Step[] {
  if (source.length > MAX_LENGTH)
    throw new RangeError(`A lesson has at most ${MAX_LENGTH} characters.`);
  const blocks: Block[] = [];
  let chapter = '';
  source.split(/\r\n|[\r\n]/).forEach((line, index) => {
    const [, word = '', value] = /^\s*(\w+)\s*:(.*)$/.exec(line) ?? [];
    const label = word.toLowerCase();
    const block = blocks.at(-1);
    if (label === 'chapter') chapter = value.trim();
    else if (label === 'step')
      blocks.push({ line: index + 1, fields: { chapter, step: value.trim() }, rows: [] });
    else if (!line.trim()) return;
    else if (!block)
      throw new RangeError(`Line ${index + 1}: A lesson begins with "step:" and a title.`);
    else if (!PROSE.test(label) && !OTHER.test(label)) block.rows[index + 1 - block.line] = line;
    else block.fields[label] = `${block.fields[label] ?? ''} ${value.trim()}`.trim();
  });
  if (!blocks.length) throw new RangeError('The lesson has no steps.');
  return blocks.map((block, index) => {
    try {
      return stepOf(block);
    } catch (error) {
      const cause = (error as Error).message.replace(
        /^Line (\d+)/,
        (_, line) => `Line ${block.line + Number(line) - 1}`,
      );
      throw new RangeError(`Step ${index + 1}: ${cause}`, { cause: error });
    }
  });
}

function stepOf({ fields, rows }: Block): Step {
  const {
    step: title,
    chapter,
    text = '',
    praise = '',
    retry = '',
    done,
    choices,
    ...given
  } = fields;
  const settings = readSettings(given);
  const rules = readRules(settings);
  let { position } = Game.start(rules);
  if (rows.length) position = parsePosition(rows.join('\n'));
  const goal = parseGoal(done ?? 'read', position);
  // As in a puzzle, only the listed hands move, unless the step is a whole game.
  if (goal.kind !== 'play') position = toPuzzle(position, rules);
  position = withMoves(Game.start({ ...rules, position }), settings.moves, true).position;
  const start = Game.start({ ...rules, position });
  parseAnnotations(settings, start.position);

  const options = choices?.split(',').map((choice) => choice.trim()) ?? [];
  if (goal.answer && !options.includes(goal.answer))
    throw new RangeError('choices: must list the answer.');
  return { title, chapter, text, praise, retry, goal, choices: options, settings, start };
}
