/** What a step asks of its reader, in plain words, and the fields and tools that each goal needs. */
import { html, nothing, type TemplateResult } from 'lit';
import { drawMark } from '../../draw/marks.js';
import { type Cell, cellOf, isSquare, squareOf } from '../../engine/cells.js';
import { colorsToPlace } from '../../engine/position.js';
import type { Goal } from '../../lesson/goals.js';
import { markText } from '../board/pen.js';
import type { Tool } from '../board/tool.js';
import { type Options, plainOptions, selectView, wideView } from '../controls.js';
import { asksForMove, EXERCISE_GOALS, goalIn } from '../setup/exercise.js';
import { opponentFields } from '../setup/fields.js';
import type { Setup } from '../setup/setup.js';

const GOALS: Record<Goal['kind'], string> = {
  read: 'has only to read it',
  turn: 'turns or flips a piece',
  place: 'places some pieces',
  cover: 'covers a square that I choose',
  touch: 'places a piece beside a colour',
  opens: 'opens corners with one piece',
  blocks: 'blocks corners with one piece',
  all: 'places the whole hand',
  pass: 'passes when nothing fits',
  answer: 'answers a question',
  ...EXERCISE_GOALS,
  play: 'plays a whole game',
};

/** What follows a goal when it is first chosen. */
const FIRST_ARGUMENTS: Options<string> = { opens: '3', touch: 'yellow' };

/** The tool with which a goal is completed. */
const TOOL_FOR: Options<string> = { cover: 'Target', move: 'Right' };

const COUNT_LABELS: Options<string> = {
  place: 'How many pieces',
  opens: 'How many corners',
  blocks: 'How many corners',
};

function argumentView(setup: Setup): unknown {
  const { form } = setup;
  const { kind, argument } = goalIn(form.value.done);
  const select = (label: string, options: Options<string>, chosen = argument) =>
    selectView(label, options, chosen, (value) => form.change({ done: `${kind} ${value}`.trim() }));
  switch (kind) {
    case 'place':
    case 'opens':
    case 'blocks':
      return select(
        COUNT_LABELS[kind] ?? '',
        plainOptions([1, 2, 3, 4, 5, 6, 7, 8]),
        argument || '1',
      );
    case 'touch':
      return select('Beside', plainOptions(setup.colors));
    case 'all': {
      const { position, colors } = setup.game;
      const pieces = colorsToPlace(position, colors).flatMap((color) => position.hand(color));
      return select('The last piece', { '': 'any', ...plainOptions(pieces) });
    }
    case 'answer': {
      const choices = (form.value.choices ?? '').split(',').map((choice) => choice.trim());
      return html`${form.text('choices', 'The choices, with commas between them', { example: '1, 2, 3' })}
      ${select('The right one', { '': 'not chosen', ...plainOptions(choices.filter(Boolean)) })}`;
    }
    case 'play':
      return opponentFields(form, setup.colors);
    default:
      return nothing;
  }
}

export function goalFields(setup: Setup, chooseTool: (tool: string) => void): TemplateResult {
  const { form } = setup;
  const kind = goalIn(form.value.done).kind || 'read';
  const choose = (chosen: string) => {
    form.change({
      done: chosen === 'read' ? undefined : `${chosen} ${FIRST_ARGUMENTS[chosen] ?? ''}`.trim(),
      wrong: asksForMove(chosen) ? form.value.wrong : undefined,
      choices: undefined,
    });
    if (TOOL_FOR[chosen]) chooseTool(TOOL_FOR[chosen]);
  };
  return html`${wideView(selectView<string>('The reader', GOALS, kind, choose))}
  ${argumentView(setup)}`;
}

/** For `done: cover`, the tool that chooses the squares. */
export function targetTools({ form, marks }: Setup): Tool[] {
  const { kind, argument } = goalIn(form.value.done);
  const cells = argument
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(isSquare)
    .map(cellOf);
  const press = (cell: Cell) => {
    const next = cells.includes(cell) ? cells.filter((each) => each !== cell) : [...cells, cell];
    // Readers see only marks, so a target comes and goes with one.
    const square = squareOf(cell);
    const others = marks.map(markText).filter((mark) => mark !== square);
    const shown = next.includes(cell) ? [...others, square] : others;
    form.change({
      done: `cover ${next.map(squareOf)}`.trim(),
      marks: shown.join(' ') || undefined,
    });
  };
  const tool: Tool = {
    label: 'Target',
    icon: 'squares',
    help: 'Press the square to cover, or several if any will do. Each gets a mark, for readers to see.',
    extra: drawMark({ kind: 'highlight', cells, color: 'green' }),
    press,
  };
  return kind === 'cover' ? [tool] : [];
}
