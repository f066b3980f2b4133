/** A game for readers to step through: its moves and variations, and what the writer says of them. */
import { html, type TemplateResult } from 'lit';
import { figureOf } from '../../draw/figure.js';
import type { Mark } from '../../draw/marks.js';
import { outline } from '../../draw/pieces.js';
import { memo } from '../../element/shell/memo.js';
import { handleKeys } from '../../element/ui/keys.js';
import type { Attributes } from '../../embed/link.js';
import { type Cell, clamp } from '../../engine/cells.js';
import type { Move } from '../../engine/move.js';
import { colorsToPlace } from '../../engine/position.js';
import { counted } from '../../publish/messages.js';
import * as edit from '../../sgf/edit.js';
import { isMainLine, markupAt } from '../../sgf/line.js';
import { recordOf } from '../../sgf/record.js';
import type { Path, SgfNode } from '../../sgf/tree.js';
import { toSgf } from '../../sgf/write.js';
import type { Conflict, Tool } from '../board/tool.js';
import { define } from '../define.js';
import { type DocumentKind, Section, type Workspace } from '../section.js';
import { attempt } from '../value.js';
import { Computer } from './computer.js';
import { detailsView, editionView, gamesFold } from './details.js';
import { commentView, lineView, stepsView } from './line.js';
import {
  type Cursor,
  type GameCommands,
  newGame,
  OpenGame,
  skippedAt,
  textOfCursor,
} from './open-game.js';

const NOTATION = ['marks', 'crop'];

class GameSection extends Section implements GameCommands {
  readonly #read = memo((value: Attributes, at: string) => attempt(() => new OpenGame(value, at)));
  readonly #computer = new Computer(this);

  /** For the commands, which are on offer only while the game can be read. */
  get #open(): OpenGame {
    return this.#read(this.value, this.at) as OpenGame;
  }

  go(to: Partial<Cursor>): void {
    if (this.tool === 'Change') this.tool = 'Play';
    this.desk.goTo(textOfCursor({ ...this.#open.cursor, ...to }));
  }

  show(index: number, path: Path = this.#open.cursor.path): void {
    const last = path === this.#open.cursor.path ? this.#open.line.stops.length - 1 : Infinity;
    this.go({ index: clamp(index, 0, last), path });
  }

  reveal(index: number, path?: Path): void {
    this.show(index, path);
    this.querySelector('.game-steps')?.scrollIntoView({ block: 'nearest' });
  }

  change(root: SgfNode, field?: string): void {
    const open = this.#open;
    if (root !== open.root) this.desk.change(open.withRoot(root), field);
  }

  play(move: Move): void {
    const { root, stop, next, line, cursor } = this.#open;
    const index = cursor.index + 1;
    if (next && move.color === skippedAt(line, cursor.index)) {
      return this.#mend(edit.withMoveInserted(root, stop, next, move), index);
    }
    const edited = edit.withLine(root, stop, [move]);
    this.change(edited.root);
    this.go({ path: move === next?.move ? cursor.path : edited.path, index });
  }

  #mend({ root, path, dropped }: edit.Mended, index: number): void {
    this.change(root);
    this.go({ path, index });
    if (!dropped) return;
    const what = dropped > 1 ? 'no longer fit, and were' : 'no longer fits, and was';
    this.desk.say(`${counted(dropped, 'later move')} ${what} taken out. The others stay.`);
  }

  #playTool({ stop, next, line, cursor }: OpenGame): Tool {
    const { game } = stop;
    const skipped = skippedAt(line, cursor.index);
    const help = skipped
      ? `The move of ${skipped} is missing here. Place it, and the later moves follow on.`
      : next
        ? `Another move for ${game.turn} here starts a variation.`
        : `Pick the piece that ${game.turn} ${isMainLine(cursor.path) ? 'played' : 'plays next'}, and place it.`;
    return {
      label: 'Play',
      icon: 'pieces',
      help: game.over
        ? 'The game is over. Go back to comment on a move, or to add a variation.'
        : help,
      last: stop.move,
      pieces: game.over
        ? undefined
        : {
            rule: 'legal',
            colors: colorsToPlace(game.position, game.colors),
            place: (move) => this.play(move),
          },
    };
  }

  #changeTool({ root, before, stop, cursor }: OpenGame): Tool[] {
    const { move } = stop;
    if (this.tool !== 'Change' || !before || !move) return [];
    const place = (other: Move) =>
      this.#mend(edit.withMoveReplaced(root, before, stop, other), cursor.index);
    const tool: Tool = {
      label: 'Change',
      icon: 'turn',
      help: `Place what ${move.color} really played, in place of the dashed ${move.piece}. Later moves stay if they fit.`,
      figure: figureOf(before.game, {}, move.color),
      extra: [{ path: outline(move.cells, 0.06), stroke: 'ink', size: 0.08, dashed: true }],
      pieces: { rule: 'legal', colors: [move.color], place },
    };
    return [tool];
  }

  #commentTool({ line, stop }: OpenGame): Tool {
    const press = (cell: Cell) => {
      const index = line.stops.findIndex(({ move }) => move?.cells.includes(cell));
      if (index >= 0 && stop.game.position.pieces.some(({ cells }) => cells.includes(cell)))
        this.show(index);
    };
    const help = 'Mark this move, and write about it. Press a piece to go back to its move.';
    return { label: 'Comment', icon: 'list', help, last: stop.move, press };
  }

  #drawTool({ root, stop }: OpenGame, marks: readonly Mark[]): Tool {
    const change = (next: readonly Mark[]) => {
      const rubbed = marks
        .filter((mark) => !next.includes(mark))
        .reduce((tree, mark) => edit.withoutMarkup(tree, stop, mark), root);
      const added = next.filter((mark) => !marks.includes(mark));
      this.change(added.reduce((tree, mark) => edit.withMarkup(tree, stop, mark), rubbed));
    };
    return { ...this.pen.tool(marks, change, { isPlain: true }), last: stop.move };
  }

  #conflicts({ root, line, stop, collection }: OpenGame): Conflict[] {
    const last = line.stops[line.stops.length - 1];
    const conflicts: Conflict[] = [];
    if (line.error) {
      const mend = () => this.desk.change(this.#open.withRoot(edit.withoutIllegal(root, last)));
      const go = stop === last ? undefined : { 'Go there': () => this.reveal(Infinity) };
      conflicts.push({
        text: line.error,
        cells: [],
        mends: { 'Take out what cannot be played': mend, ...go },
      });
    }
    if (collection.unread) {
      const text = `Game ${collection.roots.length + 1} cannot be read, and is kept as it is. ${collection.unread.fault.message}`;
      conflicts.push({ text, cells: [], mends: {} });
    }
    return conflicts;
  }

  #key(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).matches('input, textarea, select');
    if (isTyping || this.#read(this.value, this.at) instanceof Error) return;
    const { index } = this.#open.cursor;
    handleKeys(event, {
      arrowleft: () => this.show(index - 1),
      arrowright: () => this.show(index + 1),
      home: () => this.show(0, []),
      end: () => this.show(Infinity),
    });
  }

  #workspace(open: OpenGame): Workspace {
    const { form, desk } = this;
    const { root, stop } = open;
    const marks = markupAt(stop);
    const isBlank = !root.children.length && !stop.game.position.pieces.length;
    return {
      heading: isBlank ? editionView(open, desk) : stepsView(open, this),
      figure: figureOf(stop.game, { marks }),
      tools: [
        this.#playTool(open),
        ...this.#changeTool(open),
        this.#commentTool(open),
        this.#drawTool(open, marks),
        this.#computer.tool(open, this.tool === 'Computer'),
      ],
      conflicts: this.#conflicts(open),
      fields: html`${commentView(open, this)} ${lineView(open, this)} ${detailsView(open, form)}
      ${gamesFold(open, form, desk)}`,
    };
  }

  protected override render(): TemplateResult {
    const open = this.#read(this.value, this.at);
    const view =
      open instanceof Error
        ? this.workView(open, [...NOTATION, 'moves'])
        : this.workView(this.#workspace(open), NOTATION);
    return html`<div class="game" @keydown=${this.#key}>${view}</div>`;
  }
}

define('blokus-editor-game', GameSection);

export const GAME: DocumentKind = {
  label: 'An annotated game',
  description: 'A game that was played, with your comments and variations.',
  start: { mode: 'replay', position: toSgf(recordOf({ root: newGame({}) })) },
  sample: {
    mode: 'diagram',
    position: 'BB..../.BB.../...B../...BB./...YY./....YY',
    marks: 'b5=1 e2=2 d3=3',
  },
  section: GameSection,
  /** Readers' steps count along the main line, so a variation is tried from where it leaves that. */
  tryAt(board, at) {
    const open = attempt(() => new OpenGame(board, at));
    if (open instanceof Error) return board;
    const { line, cursor, shownFirst } = open;
    const step =
      line.stops.slice(0, cursor.index + 1).filter(({ path }) => isMainLine(path)).length - 1;
    const other = cursor.game === shownFirst ? undefined : { 'game-number': `${cursor.game + 1}` };
    return { ...board, step: `${step}`, ...other };
  },
};
