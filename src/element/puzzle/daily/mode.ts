import type { CSSResult, TemplateResult } from 'lit';
import { inSlices } from '../../../engine/slices.js';
import { dailySeed, today } from '../../../puzzle/daily.js';
import type { Host } from '../../shell/host.js';
import { Job } from '../../shell/job.js';
import { Part } from '../../shell/part.js';
import { Slot } from '../../storage/slot.js';
import type { Store } from '../../storage/store.js';
import { action } from '../../ui/controls.js';
import { GeneratedMode } from '../generated.js';
import { OUTLOOK } from '../parts.js';
import type { RecordPage } from '../record/page.js';
import type { PuzzleSurround } from '../solving/view.js';
import { Today } from '../today.js';
import { linkedDay, linkTextOf } from './link.js';
import { DailyLog } from './log.js';
import { checkedPlace, isCurrent, type Place, placeId } from './place.js';
import { type Day, Series } from './series.js';
import { DAILY_STRINGS } from './strings.js';
import { dayView } from './view.js';

const RECORD = new Part(() => import('../record/page.js'));

/** The puzzle of the day or the week, with earlier ones and a streak. */
export class DailyMode extends GeneratedMode {
  readonly series: Series;
  readonly log: DailyLog;
  readonly #placeSlot: Slot<Place>;
  /** The puzzle that the page's address names. */
  readonly #linked?: Day;
  #place: Omit<Place, 'touched'>;
  #record?: RecordPage;

  constructor(
    host: Host,
    readonly store: Store,
  ) {
    super(host);
    const clock = new Today(host, (before, isWatched) => this.#dayChanged(before, isWatched));
    const series = (this.series = new Series(host.settings, () => clock.date));
    const log = (this.log = new DailyLog(store, series));
    this.#placeSlot = new Slot(store.main, placeId(series.name, host.settings));
    this.#linked = linkedDay(host, series);
    this.#place = this.#openingPlace();
    this.#load();
    // The earlier months are added up while the reader thinks, so that the last move need not.
    new Job(host, {
      input: () =>
        !!this.inner && (this.inner.phase !== 'untouched' || this.inner.surface.sheet.isOpen) && [],
      async run(_, signal) {
        const { tallying } = await host.load(OUTLOOK);
        host.requestUpdate();
        await inSlices(tallying(log), { signal });
      },
      done() {},
    });
  }

  get day(): Day {
    return this.#place;
  }

  override get styles(): readonly CSSResult[] {
    return [...super.styles, ...(this.#record?.styles ?? [])];
  }

  get #words() {
    return this.host.wordsFor(DAILY_STRINGS);
  }

  /** Goes to a puzzle, which a reload then comes back to. */
  choose(day: Day): void {
    const isShown = linkTextOf(day, '') === linkTextOf(this.day, '');
    if (!isShown) this.#goTo(day);
    this.#rememberPlace();
  }

  closeRecord(): void {
    this.#record = undefined;
    this.host.focus('statistics', 'menu');
  }

  override render(): TemplateResult {
    return this.#record?.view() ?? super.render();
  }

  protected surround(): PuzzleSurround {
    const { host, series, day, log } = this;
    const words = this.#words;
    const { date, difficulty, kind } = day;
    const isLinkEarly = this.#linked && this.#linked.date > series.latest && date === series.latest;
    const toDay = (wanted: string) => this.choose(series.puzzleOn(wanted, difficulty));
    return {
      header: [
        dayView(host, series, date, toDay),
        this.difficultyView(
          difficulty,
          (chosen) => this.choose({ date, kind, difficulty: chosen }),
          (each) => !!log.progressOn({ date, kind, difficulty: each })?.solved,
        ),
      ],
      intro: isLinkEarly ? { text: words('notOutYet'), tone: 'news' } : this.introOf(kind),
      actions: [
        host.offers('statistics') && action(words, 'statistics', () => this.#openRecord()),
        !series.fixed &&
          date < series.current &&
          action(words, 'latestPuzzle', () => toDay(series.current)),
      ],
      ...(OUTLOOK.isLoaded && OUTLOOK.module.outlookOf(this)),
    };
  }

  async #openRecord(): Promise<void> {
    const { RecordPage } = await this.host.load(RECORD);
    this.inner?.surface.sheet.close();
    this.#record = new RecordPage(this);
    this.host.focus('close');
  }

  /** Where the reader left off, unless they come by a link that they have not followed before. */
  #openingPlace(): Omit<Place, 'touched'> {
    const { host, series } = this;
    const linked = this.#linked;
    const link = linked && linkTextOf(linked, series.name);
    const stored = this.#placeSlot.read(checkedPlace);
    const isKept =
      stored &&
      series.has(stored.date) &&
      (!link || stored.link === link) &&
      (host.offers('difficulty') || stored.difficulty === host.settings.difficulty) &&
      isCurrent(stored, series.current, this.log.progressOn(stored));
    if (isKept) return stored;
    const home = series.puzzleOn(series.home, (linked ?? host.settings).difficulty);
    return {
      ...(linked && series.has(linked.date) ? linked : home),
      chosenOn: series.current,
      link,
    };
  }

  #dayChanged(before: string, isWatched: boolean): void {
    const { series, inner } = this;
    const { date, difficulty } = this.day;
    const wasNewest = !series.fixed && date === series.dateOn(before) && date !== series.current;
    if (date > series.latest || (wasNewest && !inner?.isOccupied(isWatched))) {
      this.#goTo(series.puzzleOn(series.home, difficulty));
    } else if (wasNewest) {
      inner?.surface.say(this.#words('newDay'), 'news');
    }
  }

  #goTo({ date, difficulty, kind }: Day): void {
    this.#place = { date, difficulty, kind, chosenOn: this.series.current, link: this.#place.link };
    this.#load();
  }

  #rememberPlace(): void {
    this.#placeSlot.write({ ...this.#place, touched: Date.now() });
  }

  #load(): void {
    const { series, store } = this;
    const place = this.#place;
    const { date, difficulty, kind, chosenOn } = place;
    // One that was begun in time still counts if it is finished after midnight.
    const isLate = () =>
      date < series.dateOn(today()) && !(date === chosenOn && today() === series.dateAfter(date));
    const progress = this.log.slotFor(place, isLate);
    this.load({
      seed: dailySeed(date, series.name),
      difficulty,
      kind,
      store,
      slot: {
        read: progress.read,
        write: (entry) => {
          progress.write(entry);
          if (place === this.#place) this.#rememberPlace();
        },
      },
    });
  }
}
