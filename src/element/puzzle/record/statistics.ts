import { html, type TemplateResult } from 'lit';
import { capitalized } from '../../../draw/phrases.js';
import type { Difficulty } from '../../../puzzle/kinds.js';
import type { DailyMode } from '../daily/mode.js';
import { type Played, totalsOf } from '../daily/totals.js';
import { EASIEST_FIRST } from '../generated.js';
import { clockText } from '../solving/clock.js';
import type { RecordWords } from './strings.js';

export function countsView(
  words: RecordWords,
  played: readonly Played[],
  { log, series }: DailyMode,
): TemplateResult {
  const { solved, streak, bestStreak } = totalsOf(log, series);
  const counts = [
    ['timesPlayed', played.length],
    ['timesSolved', solved],
    ['currentStreak', streak],
    ['bestStreak', bestStreak],
  ] as const;
  return html`<dl class="counts">
    ${counts.map(
      ([name, count]) =>
        html`<div>
          <dt .textContent=${words(name)}></dt>
          <dd .textContent=${count}></dd>
        </div>`,
    )}
  </dl>`;
}

/** How many were solved, then the best and the median time. */
function timesAt(difficulty: Difficulty, played: readonly Played[]): string[] {
  const times = played
    .flatMap((each) =>
      each.difficulty === difficulty ? (each.progress.solved?.seconds ?? []) : [],
    )
    .sort((a, b) => a - b);
  if (!times.length) return ['0', '–', '–'];
  const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) >> 1;
  return [String(times.length), clockText(times[0]), clockText(median)];
}

export function timesView(words: RecordWords, played: readonly Played[]): TemplateResult {
  const rowView = (difficulty: Difficulty) =>
    html`<tr>
      <th scope="row" .textContent=${capitalized(words(difficulty))}></th>
      ${timesAt(difficulty, played).map((text) => html`<td .textContent=${text}></td>`)}
    </tr>`;
  const headings = ['difficulty', 'timesSolved', 'bestTime', 'usualTime'] as const;
  return html`<table class="times">
    <thead>
      <tr>
        ${headings.map((name) => html`<th scope="col" .textContent=${words(name)}></th>`)}
      </tr>
    </thead>
    <tbody>
      ${EASIEST_FIRST.map(rowView)}
    </tbody>
  </table>`;
}
