import { css, html, type TemplateResult } from 'lit';
import { sentences } from '../../../draw/phrases.js';
import { contentsView } from '../../ui/contents.js';
import { action, buttonView } from '../../ui/controls.js';
import { captionLineView, titleView } from '../../ui/frame.js';
import type { Progress } from '../solving/progress.js';
import type { PuzzleSurround } from '../solving/view.js';
import type { Listed, PackMode } from './mode.js';
import { PACK_STRINGS } from './strings.js';

export const PACK_STYLES = css`
  .pack-text {
    flex-basis: 100%;
    font-size: 0.875em;
  }
  @media screen and (max-height: 22em) {
    .pack-text {
      font-size: 0.75em;
    }
  }
  .chooser select {
    flex: 1 1 5em;
    width: 0;
  }
`;

export function comingText({ host, coming }: PackMode, key: 'packComing' | 'packNotBegun'): string {
  if (!coming) return '';
  const format = { dateStyle: 'long', timeZone: 'UTC' } as const;
  const date = new Date(coming).toLocaleDateString(host.language.tag, format);
  return host.wordsFor(PACK_STRINGS)(key, { date });
}

export function surroundOf(mode: PackMode, shown: Listed): PuzzleSurround {
  const { host, title, puzzles } = mode;
  const words = host.wordsFor(PACK_STRINGS);
  const step = puzzles.indexOf(shown) + 1;
  const { entries } = mode.store.main;
  const progressOf = ({ id }: Listed) => entries[id] as Progress | undefined;
  const next = action(words, 'puzzleAfter', () => mode.goTo(step + 1), {
    disabled: step >= puzzles.length,
  });
  const previous = action(words, 'puzzleBefore', () => mode.goTo(step - 1), {
    disabled: step <= 1,
  });
  const solved = () => puzzles.filter((puzzle) => progressOf(puzzle)?.solved).length;
  return {
    header: [
      captionLineView(host, title),
      host.offers('steps')
        ? html`<div class="bar chooser">
            ${chooserView(mode, step, progressOf)} ${buttonView(previous)} ${buttonView(next)}
          </div>`
        : titleView(shown.title || words('puzzle'), shown.title && host.pageLanguage),
      shown.text
        ? html`<p
            class="pack-text"
            dir="auto"
            lang=${host.pageLanguage}
            .textContent=${shown.text}
          ></p>`
        : undefined,
    ],
    intro: shown.text ? { text: words('pickFirst') } : undefined,
    note: () => words('packProgress', { count: solved(), total: puzzles.length }),
    onward: () => [host.offers('steps') && !next.disabled && { ...next, name: 'onward' }],
    outlook: () => comingText(mode, 'packComing'),
    sharing: () => ({ title: [title, shown.title].filter(Boolean).join(', ') || words('puzzle') }),
  };
}

function chooserView(
  mode: PackMode,
  step: number,
  progressOf: (puzzle: Listed) => Progress | undefined,
): TemplateResult {
  const { host, puzzles } = mode;
  const entries = puzzles.map((puzzle, index) => {
    const progress = progressOf(puzzle);
    const result = progress?.solved ? '✓' : progress?.gaveUp && '×';
    return { chapter: puzzle.chapter, label: sentences(`${index + 1}.`, puzzle.title, result) };
  });
  return contentsView({
    label: host.wordsFor(PACK_STRINGS)('choosePuzzle'),
    entries,
    step,
    lang: host.pageLanguage,
    goTo: (chosen) => mode.goTo(chosen),
  });
}
