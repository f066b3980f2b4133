/** A game for readers to step through: its moves and variations, and what the writer says of them. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { markingMistakes } from '../../computer/annotate.js';
import type { Mistake } from '../../computer/review.js';
import { figureOf } from '../../draw/figure.js';
import type { Mark } from '../../draw/marks.js';
import { capitalized, translator } from '../../draw/phrases.js';
import { outline } from '../../draw/pieces.js';
import { moveListView, variationsView } from '../../element/replay/moves.js';
import { REPLAY_STRINGS } from '../../element/replay/strings.js';
import { memo } from '../../element/shell/memo.js';
import { handleKeys } from '../../element/ui/keys.js';
import type { Attributes } from '../../embed/link.js';
import { type Cell, clamp } from '../../engine/cells.js';
import type { Move } from '../../engine/move.js';
import { colorsToPlace } from '../../engine/position.js';
import { atOnce } from '../../engine/slices.js';
import * as edit from '../../sgf/edit.js';
import { isMainLine, markupAt } from '../../sgf/line.js';
import { MOVE_MARKS, type MoveMark } from '../../sgf/markup.js';
import { recordOf } from '../../sgf/record.js';
import { nodeAt, type Path, promoted, type SgfNode, withRank } from '../../sgf/tree.js';
import { toSgf } from '../../sgf/write.js';
import type { Conflict, Tool } from '../board/tool.js';
import { buttonView, counted, textView } from '../controls.js';
import { define } from '../define.js';
import { columnsView, type DocumentKind, Section } from '../section.js';
import { notationFold, unreadableView } from '../setup/fields.js';
import { attempt } from '../value.js';
import { Computer } from './computer.js';
import { detailsView, editionView, gamesFold } from './details.js';
import {
  type Cursor,
  exerciseAfter,
  isMistake,
  newGame,
  OpenGame,
  skippedAt,
  textOfCursor,
} from './open-game.js';

const words = translator(REPLAY_STRINGS, 'en');

const MARK_LABELS: Record<MoveMark, string> = {
  veryGood: 'Excellent',
  good: 'Good',
  interesting: 'Interesting',
  doubtful: 'Doubtful',
  bad: 'Mistake',
  veryBad: 'Blunder',
};

class GameSection extends Section {
  readonly #read = memo((value: Attributes, at: string) => attempt(() => new OpenGame(value, at)));
  readonly #computer = new Computer(this);

  /** For the commands, which are on offer only while the game can be read. */
  get #open(): OpenGame {
    return this.#read(this.value, this.at) as OpenGame;
  }

  #go(to: Partial<Cursor>): void {
    if (this.tool === 'Change') this.tool = 'Play';
    this.desk.goTo(textOfCursor({ ...this.#open.cursor, ...to }));
  }

  #show(index: number, path: Path = this.#open.cursor.path): void {
    const last = path === this.#open.cursor.path ? this.#open.line.stops.length - 1 : Infinity;
    this.#go({ index: clamp(index, 0, last), path });
  }

  /** For controls under the board, which on a phone may have scrolled it out of sight. */
  #reveal(index: number, path?: Path): void {
    this.#show(index, path);
    this.querySelector('.game-steps')?.scrollIntoView({ block: 'nearest' });
  }

  #change(root: SgfNode, field?: string): void {
    const open = this.#open;
    if (root !== open.root) this.desk.change(open.withRoot(root), field);
  }

  /** Follows the record if it has the move, fills a gap in the line, or else adds the move. */
  #play(move: Move): void {
    const { root, stop, next, line, cursor } = this.#open;
    const index = cursor.index + 1;
    if (next && move.color === skippedAt(line, cursor.index)) {
      return this.#mend(edit.withMoveInserted(root, stop, next, move), index);
    }
    const edited = edit.withLine(root, stop, [move]);
    this.#change(edited.root);
    this.#go({ path: move === next?.move ? cursor.path : edited.path, index });
  }

  #mend({ root, path, dropped }: edit.Mended, index: number): void {
    this.#change(root);
    this.#go({ path, index });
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
            place: (move) => this.#play(move),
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
        this.#show(index);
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
      this.#change(added.reduce((tree, mark) => edit.withMarkup(tree, stop, mark), rubbed));
    };
    return { ...this.pen.tool(marks, change, { isPlain: true }), last: stop.move };
  }

  #computerTool({ line, cursor, collection }: OpenGame): Tool {
    const merge = (mistakes: readonly Mistake[]) => {
      const { root } = atOnce(markingMistakes(collection.record, mistakes, undefined, cursor.path));
      const isNew = root !== collection.record.root;
      this.#change(root);
      this.desk.say(
        isNew
          ? 'Each mistake now has a mark, a comment and a better line. Your own words stay.'
          : 'The game has this review already.',
      );
    };
    return this.#computer.tool(line, cursor.index, this.tool === 'Computer', {
      play: (move) => this.#play(move),
      show: (index) => this.#reveal(index),
      merge,
      makeExercises: (exercises) => this.desk.makeExercises(exercises),
    });
  }

  #conflicts({ root, line, stop, collection }: OpenGame): Conflict[] {
    const last = line.stops[line.stops.length - 1];
    const conflicts: Conflict[] = [];
    if (line.error) {
      const mend = () => this.desk.change(this.#open.withRoot(edit.withoutIllegal(root, last)));
      const go = stop === last ? undefined : { 'Go there': () => this.#reveal(Infinity) };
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

  #stepsView({ line, stop, cursor: { index } }: OpenGame): TemplateResult {
    const last = line.stops.length - 1;
    const step = (
      label: string,
      icon: 'toStart' | 'back' | 'forward' | 'toEnd',
      run: () => void,
      disabled: boolean,
    ) => buttonView(label, run, { icon, iconOnly: true, disabled });
    const where = index ? `Move ${stop.moveCount} of ${line.stops[last].moveCount}` : 'Start';
    return html`<div class="game-steps">
      ${step('Start', 'toStart', () => this.#show(0, []), !index && isMainLine(line.path))}
      ${step('Back', 'back', () => this.#show(index - 1), !index)}
      <p role="status">
        <b>${where}</b>${isMainLine(line.path) ? nothing : html`<small>Variation</small>`}
      </p>
      ${step('Forward', 'forward', () => this.#show(index + 1), index === last)}
      ${step('End', 'toEnd', () => this.#show(last), index === last)}
    </div>`;
  }

  #commentView({ root, stop, cursor }: OpenGame): TemplateResult {
    const markView = (mark: MoveMark) =>
      html`<button
        type="button"
        aria-pressed=${mark === stop.mark}
        @click=${() => this.#change(edit.withMoveMark(root, stop.path, mark === stop.mark ? undefined : mark))}
      >
        <b aria-hidden="true">${MOVE_MARKS[mark].sign}</b><small>${MARK_LABELS[mark]}</small>
      </button>`;
    const marks = html`<div class="choices move-marks" role="group" aria-label="Mark the move">
      ${(Object.keys(MARK_LABELS) as MoveMark[]).map(markView)}
    </div>`;
    const about = stop.move
      ? `move ${stop.moveCount}, ${stop.move.color}’s ${stop.move.piece}`
      : 'this position';
    const write = (text: string) => this.#change(edit.withComment(root, stop, text), 'comment');
    return html`${stop.move ? marks : nothing}
    ${textView(cursor.index ? `Comment on ${about}` : 'Introduction', edit.ownComment(stop), write, { rows: 3 })}`;
  }

  /** The moves of the line, and what can be done to the line at this one. */
  #lineView(open: OpenGame): TemplateResult {
    const { root, line, before, stop, cursor } = open;
    const { index, path } = cursor;
    const gap = line.stops.findIndex((_, each) => skippedAt(line, each));
    const remove = () => {
      if (!before) return;
      this.#change(edit.withoutStop(root, before, stop));
      this.#go({ path: before.path, index: index - 1 });
    };
    const promote = () => {
      this.#change(promoted(root, line.stops[line.stops.length - 1].path));
      this.#go({ path: [] });
    };
    const leave = () =>
      this.#reveal(
        line.stops.findIndex((each) => !isMainLine(each.path)),
        [],
      );
    const from = before && isMistake(stop) ? before : stop;
    return html`${moveListView(words, line, index, (to) => this.#reveal(to))}
      <small ?hidden=${!stop.hasVariations}
        >The variations at this move. The first is the main one.</small
      >
      ${variationsView(words, line, index, (to, at) => this.#show(at, to))}
      ${stop.hasVariations ? this.#ranksView(open) : nothing}
      ${
        gap < 0 || gap === index
          ? nothing
          : html`<div class="note">
              <p>
                ${capitalized(`${skippedAt(line, gap)}`)} has no move after move
                ${line.stops[gap].moveCount}.
              </p>
              ${buttonView('Go there', () => this.#reveal(gap))}
            </div>`
      }
      <div class="row" ?hidden=${isMainLine(path)}>
        ${buttonView('Back to the main line', leave)}
        ${buttonView('Make this the main line', promote)}
      </div>
      <div class="row">
        ${buttonView('Change this move', () => this.show('Change'), { disabled: !stop.move })}
        ${buttonView('Delete from here', remove, { icon: 'remove', disabled: !before })}
        ${buttonView('Make this an exercise', () => this.desk.makeExercises([exerciseAfter(from)]), { disabled: from.game.over })}
      </div>`;
  }

  #ranksView({ root, stop, cursor }: OpenGame): unknown {
    const start = edit.variationOf(root, stop.path);
    if (!start) return nothing;
    const depth = start.length - 1;
    const count = nodeAt(root, start.slice(0, -1)).children.length;
    const shift = (label: string, icon: 'back' | 'forward', rank: number) => {
      const run = () => {
        this.#change(withRank(root, start, rank));
        this.#go({ path: [...start.slice(0, -1), rank, ...cursor.path.slice(start.length)] });
      };
      return buttonView(label, run, { icon, disabled: rank < 0 || rank >= count });
    };
    return html`<div class="row">
      ${shift('List it earlier', 'back', start[depth] - 1)}
      ${shift('List it later', 'forward', start[depth] + 1)}
    </div>`;
  }

  #key(event: KeyboardEvent): void {
    if ((event.target as Element).matches('input, textarea, select')) return;
    const { index } = this.#open.cursor;
    handleKeys(event, {
      arrowleft: () => this.#show(index - 1),
      arrowright: () => this.#show(index + 1),
      home: () => this.#show(0, []),
      end: () => this.#show(Infinity),
    });
  }

  protected override render(): TemplateResult {
    const { form, desk } = this;
    const open = this.#read(this.value, this.at);
    if (open instanceof Error)
      return columnsView(unreadableView(form, open), notationFold(form, ['moves'], true));
    const marks = markupAt(open.stop);
    const tools = [
      this.#playTool(open),
      ...this.#changeTool(open),
      this.#commentTool(open),
      this.#drawTool(open, marks),
      this.#computerTool(open),
    ];
    const isBlank = !open.root.children.length && !open.stop.game.position.pieces.length;
    return html`<div class="game" @keydown=${this.#key}>
      ${columnsView(
        html`${isBlank ? editionView(open, desk) : this.#stepsView(open)}
        ${this.boardView(figureOf(open.stop.game, { marks }), tools, this.#conflicts(open))}`,
        html`${this.#commentView(open)} ${this.#lineView(open)}
          <div>
            ${detailsView(open, form)} ${gamesFold(open, form, desk)}
            ${notationFold(form, ['marks', 'crop'])}
          </div>`,
      )}
    </div>`;
  }
}

define('blokus-editor-game', GameSection);

const styles = css`
  .game blokus-editor-board {
    --above: 3em;
  }
  .game .stack:has(> blokus-editor-board) {
    gap: 0.3em;
  }
  .game-steps {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .game-steps p {
    display: grid;
    flex: 1;
    line-height: 1.1;
    text-align: center;
  }
  .game-steps button {
    width: 3.2em;
  }
  .game .best {
    min-height: 2.6em;
  }
  .move-marks button {
    flex-direction: column;
    gap: 0;
    padding-inline: 1px;
    line-height: 1.1;
  }
  .move-marks small {
    font-size: 0.68em;
  }
  .game .moves,
  .game .variations {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    font-size: 0.85em;
  }
  .game .moves {
    max-height: 9.2em;
    overflow: auto;
  }
  @container (min-width: 40em) {
    .game .moves {
      max-height: 17em;
    }
  }
  .game .moves button {
    position: relative;
    flex: none;
    gap: 0.2em;
    padding-inline: 0.35em;
  }
  .game .moves [aria-current='false'] {
    border-color: var(--line);
    background: none;
    box-shadow: none;
  }
  .game .unseen {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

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
  styles,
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
