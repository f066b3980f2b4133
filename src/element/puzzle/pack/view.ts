import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sentences } from '../../../draw/phrases.js';
import { action, buttonView } from '../../ui/controls.js';
import { titleView } from '../../ui/frame.js';
import type { Progress } from '../solving/progress.js';
import type { PuzzleSurround } from '../solving/view.js';
import type { Listed, PackMode } from './mode.js';
import { PACK_STRINGS } from './strings.js';

export const PACK_STYLES = css`
  .pack-title,
  .pack-text {
    flex-basis: 100%;
    font-size: 0.875em;
  }
  .pack-title {
    font-weight: 700;
  }
  /* On a phone held sideways, there is room only for what is about this puzzle. */
  @media screen and (max-height: 22em) {
    .pack-title {
      display: none;
    }
    .pack-text {
      font-size: 0.75em;
    }
  }
  .chooser select {
    flex: 1 1 5em;
    width: 0;
    height: 2.3em;
    padding: 0 0.25em;
    border: 1px solid var(--bb-line);
    border-radius: var(--bb-radius);
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.875em;
    text-overflow: ellipsis;
  }
  .chooser :is(option, optgroup) {
    background: Canvas;
    color: CanvasText;
  }
`;

export function comingText({ host, coming }: PackMode, key: 'packComing' | 'packNotBegun'): string {
  if (!coming) return '';
  const format = { dateStyle: 'long', timeZone: 'UTC' } as const;
  const date = new Date(coming).toLocaleDateString(host.services.language.tag, format);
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
  const proseView = (kind: string, text: string) =>
    html`<p class=${kind} dir="auto" lang=${host.pageLanguage} .textContent=${text}></p>`;
  return {
    header: [
      title ? proseView('pack-title', title) : undefined,
      host.offers('steps')
        ? html`<div class="bar chooser">
            ${chooserView(mode, step, progressOf)} ${buttonView(previous)} ${buttonView(next)}
          </div>`
        : titleView(shown.title || words('puzzle'), shown.title && host.pageLanguage),
      shown.text ? proseView('pack-text', shown.text) : undefined,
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
  const chapters: { name: string; options: TemplateResult[] }[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    if (puzzle.chapter !== chapters.at(-1)?.name)
      chapters.push({ name: puzzle.chapter, options: [] });
    const progress = progressOf(puzzle);
    const label = sentences(
      `${index + 1}.`,
      puzzle.title,
      progress?.solved ? '✓' : progress?.gaveUp && '×',
    );
    chapters
      .at(-1)
      ?.options.push(
        html`<option
          value=${index + 1}
          .selected=${live(index + 1 === step)}
          .textContent=${label}
        ></option>`,
      );
  }
  return html`<select
    aria-label=${host.wordsFor(PACK_STRINGS)('choosePuzzle')}
    @change=${({ target }: Event) => mode.goTo(Number((target as HTMLSelectElement).value))}
  >
    ${chapters.map(({ name, options }) =>
      name
        ? html`<optgroup label=${name} lang=${host.pageLanguage}>${options}</optgroup>`
        : options,
    )}
  </select>`;
}
