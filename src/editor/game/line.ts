/** The line that a writer is on: the steps along it, its variations, and what is said of a move. */
import { html, nothing, type TemplateResult } from 'lit';
import { capitalized, translator } from '../../draw/phrases.js';
import { moveListView, variationsView } from '../../element/replay/moves.js';
import { REPLAY_STRINGS } from '../../element/replay/strings.js';
import * as edit from '../../sgf/edit.js';
import { isMainLine } from '../../sgf/line.js';
import { MOVE_MARKS, type MoveMark } from '../../sgf/markup.js';
import { nodeAt, promoted, withRank } from '../../sgf/tree.js';
import { buttonView, type Icon, iconButtonView, noteView, textView } from '../controls.js';
import {
  exerciseAfter,
  type GameCommands,
  isMistake,
  type OpenGame,
  skippedAt,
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

export function stepsView(
  { line, stop, cursor: { index } }: OpenGame,
  commands: GameCommands,
): TemplateResult {
  const last = line.stops.length - 1;
  const step = (label: string, icon: Icon, run: () => void, disabled: boolean) =>
    iconButtonView(label, icon, run, { disabled });
  const where = index ? `Move ${stop.moveCount} of ${line.stops[last].moveCount}` : 'Start';
  return html`<div class="game-steps">
    ${step('Start', 'toStart', () => commands.show(0, []), !index && isMainLine(line.path))}
    ${step('Back', 'back', () => commands.show(index - 1), !index)}
    <p role="status">
      <b>${where}</b>${isMainLine(line.path) ? nothing : html`<small>Variation</small>`}
    </p>
    ${step('Forward', 'forward', () => commands.show(index + 1), index === last)}
    ${step('End', 'toEnd', () => commands.show(last), index === last)}
  </div>`;
}

export function commentView(
  { root, stop, cursor }: OpenGame,
  commands: GameCommands,
): TemplateResult {
  const markView = (mark: MoveMark) =>
    html`<button
      type="button"
      aria-pressed=${mark === stop.mark}
      @click=${() => commands.change(edit.withMoveMark(root, stop.path, mark === stop.mark ? undefined : mark))}
    >
      <b aria-hidden="true">${MOVE_MARKS[mark].sign}</b><small>${MARK_LABELS[mark]}</small>
    </button>`;
  const marks = html`<div class="choices move-marks" role="group" aria-label="Mark the move">
    ${(Object.keys(MARK_LABELS) as MoveMark[]).map(markView)}
  </div>`;
  const about = stop.move
    ? `move ${stop.moveCount}, ${stop.move.color}’s ${stop.move.piece}`
    : 'this position';
  const write = (text: string) => commands.change(edit.withComment(root, stop, text), 'comment');
  return html`${stop.move ? marks : nothing}
  ${textView(cursor.index ? `Comment on ${about}` : 'Introduction', edit.ownComment(stop), write, { rows: 3 })}`;
}

/** The moves of the line, and what can be done to the line at this one. */
export function lineView(open: OpenGame, commands: GameCommands): TemplateResult {
  const { root, line, before, stop, cursor } = open;
  const { index, path } = cursor;
  const gap = line.stops.findIndex((_, each) => skippedAt(line, each));
  const remove = () => {
    if (!before) return;
    commands.change(edit.withoutStop(root, before, stop));
    commands.go({ path: before.path, index: index - 1 });
  };
  const promote = () => {
    commands.change(promoted(root, line.stops[line.stops.length - 1].path));
    commands.go({ path: [] });
  };
  const leave = () =>
    commands.reveal(
      line.stops.findIndex((each) => !isMainLine(each.path)),
      [],
    );
  const gapView = (at: number) => {
    const color = capitalized(`${skippedAt(line, at)}`);
    const text = `${color} has no move after move ${line.stops[at].moveCount}.`;
    return noteView(
      { text },
      buttonView('Go there', () => commands.reveal(at)),
    );
  };
  const from = before && isMistake(stop) ? before : stop;
  return html`${moveListView(words, line, index, (to) => commands.reveal(to))}
    <small ?hidden=${!stop.hasVariations}
      >The variations at this move. The first is the main one.</small
    >
    ${variationsView(words, line, index, (to, at) => commands.show(at, to))}
    ${stop.hasVariations ? ranksView(open, commands) : nothing}
    ${gap < 0 || gap === index ? nothing : gapView(gap)}
    <div class="row" ?hidden=${isMainLine(path)}>
      ${buttonView('Back to the main line', leave)}
      ${buttonView('Make this the main line', promote)}
    </div>
    <div class="row">
      ${buttonView('Change this move', () => commands.chooseTool('Change'), { disabled: !stop.move })}
      ${buttonView('Delete from here', remove, { icon: 'remove', disabled: !before })}
      ${buttonView('Make this an exercise', () => commands.desk.makeExercises([exerciseAfter(from)]), { disabled: from.game.over })}
    </div>`;
}

function ranksView({ root, stop, cursor }: OpenGame, commands: GameCommands): unknown {
  const start = edit.variationOf(root, stop.path);
  if (!start) return nothing;
  const depth = start.length - 1;
  const count = nodeAt(root, start.slice(0, -1)).children.length;
  const shift = (label: string, icon: 'back' | 'forward', rank: number) => {
    const run = () => {
      commands.change(withRank(root, start, rank));
      commands.go({ path: [...start.slice(0, -1), rank, ...cursor.path.slice(start.length)] });
    };
    return buttonView(label, run, { icon, disabled: rank < 0 || rank >= count });
  };
  return html`<div class="row">
    ${shift('List it earlier', 'back', start[depth] - 1)}
    ${shift('List it later', 'forward', start[depth] + 1)}
  </div>`;
}
