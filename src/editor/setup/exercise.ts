/** The right moves and wrong tries of an exercise, which the writer gives by playing them. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { figureOf } from '../../draw/figure.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import type { Shape } from '../../draw/shapes.js';
import { drawnState } from '../../element/shell/host.js';
import { squareOf } from '../../engine/cells.js';
import { type Move, splitMoves } from '../../engine/move.js';
import { splitWrongTry } from '../../lesson/exercise-goal.js';
import type { Conflict, Tool } from '../board/tool.js';
import { buttonView, iconButtonView, textView } from '../controls.js';
import { attempt } from '../value.js';
import { type LegalLine, legalLineOf, type Setup } from './setup.js';

export const EXERCISE_GOALS = {
  move: 'finds a move that I give',
  best: 'finds the computer’s best move',
  win: 'wins against the computer',
};

/** The first word of `done`, and the rest. */
export function goalIn(done = ''): { kind: string; argument: string } {
  const [, kind, argument] = /^\s*(\S*)\s*(.*)$/s.exec(done) as string[];
  return { kind: kind.toLowerCase(), argument };
}

export const asksForMove = (done?: string): boolean =>
  Object.hasOwn(EXERCISE_GOALS, goalIn(done).kind);

export const tryText = (moves: readonly (Move | string)[], comment = ''): string =>
  moves.join(' ') + (comment.trim() && ` - ${comment.replace(/\s+/g, ' ').trim()}`);

/** A right move or a wrong try, as it is written and as far as it can be played. */
interface Listed {
  readonly text: string;
  readonly notation: string;
  readonly comment: string;
  readonly line: LegalLine;
}

const nameOf = ({ line: { played }, notation }: Listed): string =>
  played.length ? `${played[0].piece} at ${squareOf(played[0].cells[0])}` : notation;

const ghosts = (listed: readonly Listed[], stroke: 'good' | 'bad'): Shape[] =>
  listed
    .flatMap(({ line }) => line.played.slice(0, 1))
    .flatMap(({ color, cells }) => [
      ...drawPieces(color, cells, 0.4),
      { path: outline(cells, 0.06), stroke, size: 0.12 },
    ]);

export class ExerciseTools {
  /** `open` is the move of the wrong try whose reply is being played. */
  readonly #drawn: { open?: Move };

  constructor(
    host: ReactiveControllerHost,
    /** What parts one wrong try from the next. */
    private readonly separator: '|' | '\n',
  ) {
    this.#drawn = drawnState(host, {});
  }

  /** Nothing, unless the board is an exercise. */
  of(setup: Setup): { tools: Tool[]; conflicts: Conflict[] } {
    const { form, game } = setup;
    if (!asksForMove(form.value.done)) return { tools: [], conflicts: [] };
    const { kind, argument } = goalIn(form.value.done);
    const read = (text: string): Listed => {
      const { notation, comment } = splitWrongTry(text);
      return { text, notation, comment, line: legalLineOf(game, notation) };
    };
    const moves = attempt(() => splitMoves(argument));
    const right = kind === 'move' && !(moves instanceof Error) ? moves.map(read) : [];
    const wrong = (form.value.wrong ?? '')
      .split(this.separator)
      .filter((text) => text.trim())
      .map(read);

    const lists: Lists = {
      right,
      wrong,
      write: (newRight, newWrong, field) =>
        form.change(
          {
            done: newRight === right ? form.value.done : [kind, ...textsOf(newRight)].join(' '),
            wrong: textsOf(newWrong).join(this.separator) || undefined,
          },
          field,
        ),
    };
    return {
      tools: [...(kind === 'move' ? [rightTool(setup, lists)] : []), this.#wrongTool(setup, lists)],
      conflicts: conflictsIn(lists),
    };
  }

  #wrongTool(setup: Setup, lists: Lists): Tool {
    const { right, wrong, write } = lists;
    const { game, marks } = setup;
    const open = wrong.find(({ line }) => this.#drawn.open && line.played[0] === this.#drawn.open);
    const rewrite = (
      listed: Listed,
      moves: readonly (Move | string)[],
      comment: string,
      field?: string,
    ) => {
      const text = tryText(moves, comment.replaceAll(this.separator, ' '));
      replace(lists, listed, [text], field);
    };
    const rowView = (listed: Listed, index: number) => {
      const { notation, comment, line } = listed;
      const toggle = () => (this.#drawn.open = listed === open ? undefined : line.played[0]);
      return html`<li class="stack close">
        <div class="row">
          <b class="grow">${nameOf(listed)}</b>
          ${buttonView(line.played.length > 1 ? 'See the reply' : 'Play a reply', toggle, { pressed: listed === open, disabled: !line.played.length })}
          ${removeButton(listed, lists)}
        </div>
        ${textView(`Why ${nameOf(listed)} fails`, comment, (text) => rewrite(listed, [notation], text, `wrong ${index}`))}
      </li>`;
    };
    const tool = { label: 'Wrong', icon: 'wrong', aside: listView(wrong.map(rowView)) } as const;
    if (!open) {
      const add = (move: Move) =>
        write(without(right, move), has(wrong, move) ? wrong : [...wrong, `${move}`]);
      return {
        ...tool,
        help: 'Play a tempting move that fails, and say why. You may add the reply to it.',
        figure: figureOf(game, { marks }),
        extra: ghosts(wrong, 'bad'),
        pieces: { rule: 'legal', colors: [game.turn ?? []].flat(), place: add },
      };
    }
    const { game: after, played } = open.line;
    const takeBack = () => rewrite(open, played.slice(0, -1), open.comment);
    return {
      ...tool,
      help: `Play what follows ${nameOf(open)}. If you give no reply, the computer finds one.`,
      figure: figureOf(after),
      last: played.at(-1),
      pieces: {
        rule: 'legal',
        colors: [after.turn ?? []].flat(),
        place: (move) => rewrite(open, [...played, move], open.comment),
      },
      panel: html`<div class="row">
        ${buttonView('Done with the reply', () => (this.#drawn.open = undefined), { main: true })}
        ${buttonView('Take back', takeBack, { disabled: played.length < 2 })}
      </div>`,
    };
  }
}

type Items = readonly (Listed | string)[];

interface Lists {
  readonly right: readonly Listed[];
  readonly wrong: readonly Listed[];
  write(right: Items, wrong: Items, field?: string): void;
}

const textsOf = (items: Items): string[] =>
  items.map((item) => (typeof item === 'string' ? item : item.text));

const has = (list: readonly Listed[], move: Move): boolean =>
  list.some(({ line }) => line.played[0] === move);

const without = (list: readonly Listed[], move: Move): readonly Listed[] =>
  has(list, move) ? list.filter(({ line }) => line.played[0] !== move) : list;

const listView = (rows: readonly TemplateResult[]) =>
  rows.length
    ? html`<ul class="stack">
        ${rows}
      </ul>`
    : nothing;

/** A list that does not change stays the same list, so that its text is left as it was written. */
function replace(
  { right, wrong, write }: Lists,
  old: Listed,
  texts: string[],
  field?: string,
): void {
  const edited = (list: readonly Listed[]): Items =>
    list.includes(old)
      ? list.flatMap<Items[number]>((each) => (each === old ? texts : each))
      : list;
  write(edited(right), edited(wrong), field);
}

const removeButton = (listed: Listed, lists: Lists) =>
  iconButtonView(`Remove ${nameOf(listed)}`, 'remove', () => replace(lists, listed, []));

function rightTool({ game, marks }: Setup, lists: Lists): Tool {
  const { right, wrong, write } = lists;
  const rowView = (listed: Listed) =>
    html`<li class="row"><b class="grow">${nameOf(listed)}</b>${removeButton(listed, lists)}</li>`;
  return {
    label: 'Right',
    icon: 'right',
    help: right.length
      ? 'Play any other move that is to count as right.'
      : 'Play the move that the reader is to find.',
    figure: figureOf(game, { marks }),
    extra: ghosts(right, 'good'),
    pieces: {
      rule: 'legal',
      colors: [game.turn ?? []].flat(),
      place: (move) =>
        write(has(right, move) ? right : [...right, `${move}`], without(wrong, move)),
    },
    aside: listView(right.map(rowView)),
  };
}

function conflictsIn(lists: Lists): Conflict[] {
  const { right, wrong } = lists;
  return [...right, ...wrong].flatMap((listed) => {
    const { fault, played } = listed.line;
    if (!fault) return [];
    const isRight = right.includes(listed);
    const what = isRight
      ? 'A right move'
      : played.length
        ? `The reply to ${nameOf(listed)}`
        : 'A wrong try';
    const kept = played.length ? [tryText(played, listed.comment)] : [];
    return {
      text: `${what} cannot be played. ${fault.why}`,
      cells: fault.cells,
      mends: { 'Remove it': () => replace(lists, listed, kept) },
    };
  });
}
