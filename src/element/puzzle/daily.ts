import { html, type TemplateResult } from 'lit';
import { sentences } from '../../draw/phrases.js';
import { addDays, dailySeed, FIRST_DAY, readDate, today } from '../../puzzle/daily.js';
import { DIFFICULTIES } from '../../puzzle/kinds.js';
import { oneOf } from '../../engine/errors.js';
import { puzzleNumberOn } from '../../puzzle/schedule.js';
import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import type { Surround } from '../shell/mode.js';
import { Visibility } from '../shell/visibility.js';
import { Slot } from '../storage/slot.js';
import { Store } from '../storage/store.js';
import { action, buttonView } from '../ui/controls.js';
import { DailyLog, type Day, totalsOf } from './daily-log.js';
import { GeneratedMode } from './generated.js';
import { migrateDailies } from './migrate.js';
import { isCurrent, type Place, placeId } from './place.js';

const DAILY_KEY = 'blokus-board:daily';
const MINUTE_MS = 60_000;

/** The puzzle of the day, with earlier days and a streak. */
export class DailyMode extends GeneratedMode {
  override readonly heeds = ['date'] as const;
  readonly #store: Store;
  /** The series, with its case and spacing evened out. */
  readonly #series: string;
  readonly #log: DailyLog;
  readonly #placeSlot: Slot<Place>;
  #today = today();
  #day: Day;
  /** The day on which the reader went to this puzzle. */
  #chosenOn = this.#today;

  constructor(host: Host) {
    super(host);
    const { storageKey, series, date, difficulty } = host.settings;
    this.#store = new Store(storageKey || DAILY_KEY);
    migrateDailies(this.#store);
    this.#series = dailySeed('', series).trim();
    this.#log = new DailyLog(this.#store, this.#series);
    this.#placeSlot = new Slot(this.#store.main, placeId(this.#series, date, difficulty));
    const place = this.#storedPlace();
    this.#chosenOn = place?.chosenOn ?? this.#today;
    this.#day = {
      date: place?.date ?? (date || this.#today),
      difficulty: (host.offers('difficulty') && place?.difficulty) || difficulty,
    };
    this.#load();

    // Timers sleep with the device, so the date is looked at every minute rather than once.
    const visibility = new Visibility(host, () => this.#checkDate(false));
    let checks = 0;
    new Job(host, {
      input: () => visibility.isWatched && [checks],
      run: (_, signal) =>
        delay(today() === this.#today ? MINUTE_MS - (Date.now() % MINUTE_MS) : 0, signal),
      done: () => {
        checks++;
        this.#checkDate(true);
      },
    });
  }

  get #latest(): string {
    return [this.#today, this.host.settings.date].sort()[1];
  }

  protected surround(): Surround {
    const { date, difficulty } = this.#day;
    return {
      header: [
        this.#dayView(),
        this.difficultyView(
          difficulty,
          (chosen) => this.#choose({ date, difficulty: chosen }),
          (each) => !!this.#log.progressOn({ date, difficulty: each })?.solved,
        ),
      ],
      note: () => this.#totals(),
    };
  }

  #totals(): string {
    // Without storage they would be those of this visit alone.
    if (this.#store.problem) return '';
    const { streak, solved } = totalsOf(this.#log.all(), this.#today);
    return sentences(
      this.words('streak', { count: streak }),
      this.words('total', { count: solved }),
    );
  }

  /** The puzzle's number and date, and the way to other days. */
  #dayView(): TemplateResult {
    const { words } = this;
    const { date, difficulty } = this.#day;
    const number = puzzleNumberOn(date);
    const [earliest, latest] = [
      [FIRST_DAY, this.host.settings.date || FIRST_DAY].sort()[0],
      this.#latest,
    ];
    const goTo = (wanted: string) => this.#choose({ date: wanted, difficulty });
    const onChange = ({ target }: Event) => {
      const { value, validity } = target as HTMLInputElement;
      if (validity.valid) goTo(value);
    };
    // While a date is typed it passes through impossible ones, so only leaving the box resets it.
    const onBlur = ({ target }: Event) => ((target as HTMLInputElement).value = date);
    const picker = html`${buttonView(action(words, 'dayBefore', () => goTo(addDays(date, -1)), { disabled: date <= earliest }))}
      <input
        type="date"
        aria-label=${words('day')}
        min=${earliest}
        max=${latest}
        .value=${date}
        required
        @change=${onChange}
        @blur=${onBlur}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && onBlur(event)}
      />
      ${buttonView(action(words, 'dayAfter', () => goTo(addDays(date, 1)), { disabled: date >= latest }))}`;
    return html`<div class="bar">
      <b .textContent=${number ? words('puzzleNumber', { number }) : words('puzzle')}></b>
      ${this.host.offers('day') ? picker : ''}
    </div>`;
  }

  #storedPlace(): Place | undefined {
    const place = this.#placeSlot.read((stored) => ({
      ...stored,
      date: readDate(stored.date),
      difficulty: oneOf('difficulty', DIFFICULTIES, stored.difficulty),
    }));
    if (!place || place.date > this.#latest) return undefined;
    const progress = this.#log.progressOn(place);
    const isUnfinished = !!progress?.moves && !progress.solved && !progress.gaveUp;
    return isCurrent(place, this.#today, isUnfinished) ? place : undefined;
  }

  #checkDate(isWatching: boolean): void {
    const [before, now] = [this.#today, today()];
    if (now === before) return;
    this.#today = now;
    const { date, difficulty } = this.#day;
    const wasTodays = date === before && !this.host.settings.date;
    // Nor is a result taken away from someone who is looking at it.
    const phase = this.inner?.phase;
    const isOccupied =
      phase === 'solving' || phase === 'revealing' || (phase === 'finished' && isWatching);
    if (date > this.#latest || (wasTodays && !isOccupied))
      this.#goTo({ date: this.host.settings.date || now, difficulty });
    else if (wasTodays) this.inner?.surface.say(this.words('newDay'), 'news');
  }

  #choose(day: Day): void {
    this.#goTo(day);
    this.#rememberPlace();
  }

  #goTo(day: Day): void {
    this.#day = day;
    this.#chosenOn = this.#today;
    this.#load();
  }

  #rememberPlace(): void {
    this.#placeSlot.write({ ...this.#day, chosenOn: this.#chosenOn, touched: Date.now() });
  }

  #load(): void {
    const day = this.#day;
    const { date, difficulty } = day;
    // One that was begun on its day still counts if it is finished after midnight.
    const isLate = () =>
      date !== today() && !(date === this.#chosenOn && addDays(date, 1) === today());
    const progress = this.#log.slotFor(day, isLate);
    const number = puzzleNumberOn(date);
    this.load({
      seed: dailySeed(date, this.#series),
      difficulty,
      store: this.#store,
      slot: {
        read: progress.read,
        write: (entry) => {
          progress.write(entry);
          if (day === this.#day) this.#rememberPlace();
        },
      },
      title: () =>
        this.words(number ? 'dailyTitle' : 'datedTitle', {
          number: number ?? '',
          date,
          difficulty: this.words(difficulty),
        }),
    });
  }
}
