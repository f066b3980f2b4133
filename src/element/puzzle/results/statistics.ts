import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { capitalized } from '../../../draw/phrases.js';
import { EASIEST_FIRST } from '../../../puzzle/kinds.js';
import type { Host } from '../../shell/host.js';
import { rankOf } from '../../storage/progress.js';
import { action, controlsView } from '../../ui/controls.js';
import { frameView, type Notice, statusView } from '../../ui/frame.js';
import { handleKeys } from '../../ui/keys.js';
import type { PlayedPuzzle, SeriesPuzzle } from '../timetable.js';
import { clockText } from '../solving/clock.js';
import { calendarView } from './calendar.js';
import { exportAction, importFile } from './export.js';
import { RESULT_STRINGS, type ResultWords } from './strings.js';
import { type ReaderRecord, totalsOf } from './totals.js';

/** The reader's record, in the board's place: counts, times, a calendar, Export and Import. */
export class Statistics<Puzzle extends SeriesPuzzle> {
  readonly #drawn: { cursor?: string; notice?: Notice };

  constructor(
    private readonly host: Host,
    private readonly shown: Puzzle | undefined,
    private readonly close: () => void,
    /** Gets a day, and the puzzle of it that the reader did best. Absent if they may not choose. */
    private readonly open?: (date: string, best?: Puzzle) => void,
  ) {
    this.#drawn = host.state({ cursor: shown?.date });
  }

  view(record: ReaderRecord<Puzzle>): TemplateResult {
    const { host, shown, close, open } = this;
    const { cursor = record.newest, notice } = this.#drawn;
    const words = host.wordsFor(RESULT_STRINGS);
    const { played } = record;
    const worth = ({ puzzle, progress }: PlayedPuzzle) =>
      2 * rankOf(progress) + Number(puzzle.difficulty === shown?.difficulty);
    const bestOn = (date: string) =>
      played
        .filter(({ puzzle }) => puzzle.date === date)
        .sort((a, b) => worth(b) - worth(a))
        .at(0);
    const calendar =
      cursor &&
      calendarView(host, record, {
        cursor,
        shown: shown?.date,
        firstVisit: firstVisitIn(played) ?? record.newest,
        progressOn: (date) => bestOn(date)?.progress,
        moveTo: (date) => (this.#drawn.cursor = date),
        open: open && ((date) => open(date, bestOn(date)?.puzzle)),
      });
    const fileInput = createRef<HTMLElement>();
    return frameView({
      kind: 'sized record',
      header: countsView(words, played.length, record),
      status: statusView(host, { notice }),
      board: calendar || resultsView(words, played, host.pageLanguage),
      side: [
        timesView(words, played, !!shown?.difficulty),
        controlsView([
          exportAction(host, record),
          action(words, 'importProgress', () => fileInput.value?.click()),
          action(words, 'close', close),
        ]),
      ],
      footer: html`<input
        type="file"
        hidden
        ${ref(fileInput)}
        @change=${({ target }: Event) => this.#import(record, target as HTMLInputElement)}
      />`,
      onKey: (event) => handleKeys(event, { escape: close }),
    });
  }

  async #import(record: ReaderRecord, input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = '';
    if (!file) return;
    const { text, isKept } = await importFile(this.host, record, file);
    this.#drawn.notice = { text, tone: isKept ? 'good' : 'bad' };
    this.host.announce(text);
  }
}

/** The first date whose puzzle the reader played on its day. One from the archive shows no visit. */
const firstVisitIn = (played: readonly PlayedPuzzle[]): string | undefined =>
  played
    .filter(
      ({ progress: { solved, isLate, begunOnItsDay } }) => begunOnItsDay || (solved && !isLate),
    )
    .flatMap(({ puzzle }) => puzzle.date ?? [])
    .sort()[0];

function countsView(words: ResultWords, begun: number, record: ReaderRecord): TemplateResult {
  const { solved, streak, bestStreak } = totalsOf(record);
  const countView = (name: Parameters<ResultWords>[0], count: number) =>
    html`<div>
      <dt .textContent=${words(name)}></dt>
      <dd .textContent=${count}></dd>
    </div>`;
  return html`<dl class="counts">
    ${countView('timesPlayed', begun)} ${countView('timesSolved', solved)}
    ${record.newest && [countView('currentStreak', streak), countView('bestStreak', bestStreak)]}
  </dl>`;
}

/** Where there are no dates for a calendar: how each puzzle went. */
function resultsView(
  words: ResultWords,
  played: readonly PlayedPuzzle[],
  lang: string,
): TemplateResult {
  const rowView = ({ puzzle, progress: { solved, gaveUp, hints } }: PlayedPuzzle) => {
    const count = solved?.hints ?? hints;
    const result = solved
      ? `✓ ${clockText(solved.seconds)}`
      : words(gaveUp ? 'dayGivenUp' : 'dayBegun');
    return html`<tr>
      <th scope="row" lang=${lang} .textContent=${puzzle.title || words('puzzle')}></th>
      <td .textContent=${words(count ? 'hints' : 'noHints', { count })}></td>
      <td .textContent=${result}></td>
    </tr>`;
  };
  return html`<div class="results" tabindex="0">
    <table class="times">
      ${played.map(rowView)}
    </table>
  </div>`;
}

/** How many were solved, then the best and the median time. */
function timesOf(played: readonly PlayedPuzzle[]): string[] {
  const times = played
    .flatMap(({ progress }) => progress.solved?.seconds ?? [])
    .sort((a, b) => a - b);
  if (!times.length) return ['0', '–', '–'];
  const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) >> 1;
  return [String(times.length), clockText(times[0]), clockText(median)];
}

function timesView(
  words: ResultWords,
  played: readonly PlayedPuzzle[],
  byDifficulty: boolean,
): TemplateResult {
  const cellsView = (some: readonly PlayedPuzzle[]) =>
    timesOf(some).map((text) => html`<td .textContent=${text}></td>`);
  const rows = byDifficulty
    ? EASIEST_FIRST.map((difficulty) => [
        html`<th scope="row" .textContent=${capitalized(words(difficulty))}></th>`,
        cellsView(played.filter(({ puzzle }) => puzzle.difficulty === difficulty)),
      ])
    : [cellsView(played)];
  const headings = (['difficulty', 'timesSolved', 'bestTime', 'usualTime'] as const).slice(
    byDifficulty ? 0 : 1,
  );
  return html`<table class="times">
    <thead>
      <tr>
        ${headings.map((name) => html`<th scope="col" .textContent=${words(name)}></th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (cells) =>
          html`<tr>
            ${cells}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
