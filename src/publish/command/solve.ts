import { type Move, withColor } from '../../engine/move.js';
import { describeBoard, modeOfText } from '../../markup/describe.js';
import { type Grade, gradePuzzle, solve as solvePuzzle } from '../../puzzle/index.js';
import { differingSquares } from '../../puzzle/search.js';
import { at, messageOf } from '../messages.js';
import {
  type Call,
  type Command,
  EXIT,
  readStart,
  settingsOfFlags,
  wholeNumber,
} from './command.js';
import { type Terminal, UsageError } from './terminal.js';

function outcomeOf(count: number, complete: boolean): readonly [line: string, exit: number] {
  if (count > 1) return [`${complete ? '' : 'At least '}${count} solutions.`, EXIT.several];
  if (complete) return count ? ['1 solution.', EXIT.done] : ['No solution.', EXIT.noSolution];
  const found = count ? 'At least 1 solution' : 'No solution found';
  return [`${found}, but the search stopped at its --limit or --budget.`, EXIT.undecided];
}

const gradeLine = ({ difficulty, pieces, deduced, chance }: Grade): string =>
  `Grade: ${difficulty}. Reasoning places ${deduced} of ${pieces}; luck solves it 1 time in ${Math.round(1 / chance)}.`;

const notationOf = (moves: readonly Move[]): string => moves.map(withColor).join(' ');

async function run(call: Call, terminal: Terminal): Promise<number> {
  const settings = settingsOfFlags({ ...call.flags, mode: 'puzzle' });
  const list = wholeNumber(call, 'list', 1, 1000);
  const limit = wholeNumber(call, 'limit', 1, 1_000_000);
  const budget = wholeNumber(call, 'budget', 1, 1e12);
  const { text, place } = await readStart(call, settings, terminal);
  if (!text.trim()) throw new UsageError('Name a file with a puzzle, or pipe one in.');
  const { position, rules } = at(place, () => {
    const board = modeOfText(text) === 'lesson' ? undefined : describeBoard(text, settings);
    if (board?.kind === 'puzzle') return board.game;
    throw new Error(`This text is a ${board?.kind ?? 'lesson'}. Give the position of one puzzle.`);
  });

  const { solutions, complete } = await terminal.during(
    'Solving',
    solvePuzzle(position, { limit, budget, rules }),
  );
  const [line, exit] = outcomeOf(solutions.length, complete);
  const [first] = solutions;
  // A puzzle may be too large to grade, and is solved all the same.
  const grading = () =>
    gradePuzzle(position, { budget, rules }).catch(
      (error: unknown) => void terminal.tell(messageOf(error)),
    );
  const grade = exit === EXIT.done ? await terminal.during('Grading', grading()) : undefined;

  const solution = first && notationOf(first);
  const listed = solutions.slice(0, list ?? 0);
  const differing = differingSquares(listed);
  const shown = list
    ? [...listed.map(notationOf), differing.length && `They differ on ${differing.join(' ')}.`]
    : [solution];
  const listing = list && { listed: listed.map(notationOf), differing };
  const report =
    call.flags.json === undefined
      ? [line, grade && gradeLine(grade), ...shown].filter(Boolean).join('\n')
      : JSON.stringify({
          solutions: solutions.length,
          complete,
          grade,
          solution,
          ...(listing || {}),
        });
  await terminal.write(undefined, `${report}\n`);
  return exit;
}

export const solve: Command = {
  usage: 'solve [FILE]',
  summary: 'Counts a puzzle’s solutions, shows one, and grades it if it is the only one.',
  notes:
    'With no FILE it reads standard input. The exit code is 0 for exactly one solution, 3 for none,\n' +
    '4 for several, and 5 if the search stopped before it knew.',
  flags: {
    limit: ['COUNT', 'stops at this many solutions; the default is 1000'],
    budget: ['COUNT', 'stops after weighing this many placements; the default is 10000000'],
    list: ['COUNT', 'shows up to this many solutions, and the squares on which they differ'],
    json: ['', 'writes the result as JSON'],
  },
  settings: ['position', 'moves', 'variant', 'corners'],
  run,
};
