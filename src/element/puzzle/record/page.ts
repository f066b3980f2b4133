import { html, type TemplateResult } from 'lit';
import { sentences } from '../../../draw/phrases.js';
import { inSlices } from '../../../engine/slices.js';
import { action, controlsView } from '../../ui/controls.js';
import { download } from '../../ui/download.js';
import { frameView, type Notice, statusView } from '../../ui/frame.js';
import { handleKeys } from '../../ui/keys.js';
import type { DailyMode } from '../daily/mode.js';
import { tallyOf } from '../daily/totals.js';
import { calendarView } from './calendar.js';
import { countsView, timesView } from './statistics.js';
import { RECORD_STRINGS } from './strings.js';
import { RECORD_STYLES } from './styles.js';
import { exported, MAX_MEGABYTES, merge, readingProgress } from './transfer.js';

/** The reader's record, in the board's place: statistics, a calendar, and a way to move it all. */
export class RecordPage {
  readonly styles = RECORD_STYLES;
  #cursor: string;
  #notice?: Notice;

  constructor(private readonly mode: DailyMode) {
    this.#cursor = mode.day.date;
  }

  view(): TemplateResult {
    const { mode } = this;
    const { host, series, store, log } = mode;
    const words = this.#words;
    const played = log.months.flatMap((month) => tallyOf(log, month).played);
    const close = () => mode.closeRecord();
    const moveTo = (day: string) => {
      this.#cursor = day;
      host.requestUpdate();
    };
    const open = (day: string) => {
      mode.choose(series.puzzleOn(day, mode.day.difficulty));
      close();
    };
    const chooseFile = () =>
      host.element.shadowRoot?.querySelector<HTMLElement>('[type=file]')?.click();
    return frameView({
      kind: 'sized record',
      header: countsView(words, played, mode),
      status: statusView(host, { notice: this.#notice }),
      board: calendarView(mode, words, {
        cursor: this.#cursor,
        moveTo,
        open: host.offers('day') ? open : undefined,
      }),
      side: [
        timesView(words, played),
        controlsView([
          action(words, 'exportProgress', () =>
            download(host, 'blokus-progress.json', 'application/json', exported(store)),
          ),
          action(words, 'importProgress', chooseFile),
          action(words, 'close', close),
        ]),
      ],
      footer: html`<input
        type="file"
        hidden
        @change=${(event: Event) => this.#fileChosen(event)}
      />`,
      onKey: (event) => handleKeys(event, { escape: close }),
    });
  }

  get #words() {
    return this.mode.host.wordsFor(RECORD_STRINGS);
  }

  async #fileChosen({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = '';
    if (!file) return;
    this.#notice = await this.#import(file);
    this.mode.host.announce(this.#notice.text);
  }

  async #import(file: File): Promise<Notice> {
    const words = this.#words;
    const { store } = this.mode;
    if (file.size > MAX_MEGABYTES * 1e6)
      return { text: words('importTooLarge', { count: MAX_MEGABYTES }), tone: 'bad' };
    const progress = await inSlices(readingProgress(await file.text()));
    if (typeof progress === 'string') return { text: words(progress), tone: 'bad' };
    const count = merge(store, progress);
    const text = sentences(
      words(count ? 'imported' : 'nothingNew', { count }),
      progress.isPartial && words('partlyUnreadable'),
      store.problem && words('importNotKept'),
    );
    return { text, tone: store.problem ? 'bad' : 'good' };
  }
}
