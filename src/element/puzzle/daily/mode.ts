import { html, type TemplateResult } from 'lit';
import { capitalized, sentences } from '../../../draw/phrases.js';
import { oneOf, unlessThrown } from '../../../engine/errors.js';
import { inSlices, type Work } from '../../../engine/slices.js';
import { readDate } from '../../../puzzle/dates.js';
import { DIFFICULTIES, EASIEST_FIRST, KINDS } from '../../../puzzle/kinds.js';
import { dailyLinkText, dailySeed, kindOn, puzzleNumberOn } from '../../../puzzle/schedule.js';
import type { Host } from '../../shell/host.js';
import { Job } from '../../shell/job.js';
import { hasResult, type ProgressSlot } from '../../storage/progress.js';
import { DAILY_KEY, Slot } from '../../storage/store.js';
import { type Action, action, actionView } from '../../ui/controls.js';
import { frameView, progressView } from '../../ui/frame.js';
import { difficultyView, introOf, PuzzleMaker } from '../generated.js';
import { linkedGrade, linkFields } from '../link.js';
import { LATER, type PuzzleAdditions } from '../solving/mode.js';
import type { PuzzleOptions } from '../solving/session.js';
import { DailyLog, type DailyPuzzle } from './log.js';
import { type Bookmark, SeriesMode } from '../series.js';
import { type PlayedPuzzle, RegularTimetable } from '../timetable.js';

/** The generated puzzle of the day or the week. */
export class DailyMode extends SeriesMode<DailyPuzzle> {
  protected readonly timetable = new RegularTimetable(this.host.settings, this.today);
  /** The name of the series, with its case and spacing evened out. */
  readonly #series = dailySeed('', this.host.settings.series).trim();
  readonly #log = new DailyLog(this.store, this.#series, this.timetable);
  readonly #maker = new PuzzleMaker(this.host, (create) => this.enter(create));
  readonly #bookmark: Slot<DailyPuzzle & Omit<Bookmark<DailyPuzzle>, 'puzzle'>>;
  readonly #linked?: DailyPuzzle;

  constructor(host: Host) {
    super(host, DAILY_KEY);
    if (LATER.isLoaded) LATER.module.migrateDailies(this.store);
    // Boards with other attributes have other bookmarks.
    const { date, difficulty, kind, every } = host.settings;
    const id = ['place', date || 'today', difficulty, kind, every, this.#series].join(' ');
    this.#bookmark = new Slot(this.store.main, id);
    this.begin((this.#linked = this.#readLink()));
    // The earlier months are read while the reader thinks, so that the last move need not.
    // Start afresh also has to know them.
    new Job(host, {
      input: () => (this.inner?.phase === 'solving' || !!this.store.problem) && [],
      run: (_, signal) => inSlices(readingMonths(this.#log), { signal }),
    });
  }

  protected get home(): DailyPuzzle {
    return this.puzzleOn(this.timetable.home);
  }

  protected puzzleOn(day: string): DailyPuzzle {
    const { settings } = this.host;
    const date = this.timetable.dateOn(day);
    const { difficulty } = this.shown ?? this.#linked ?? settings;
    return { date, difficulty, kind: kindOn(date, settings.kind, settings) };
  }

  protected override choose(puzzle: DailyPuzzle): void {
    const { shown } = this;
    super.choose(shown && this.linkTo(shown) === this.linkTo(puzzle) ? shown : puzzle);
  }

  protected offers({ date, difficulty }: DailyPuzzle): boolean {
    const { host, timetable } = this;
    return (
      timetable.has(date) && (host.offers('difficulty') || difficulty === host.settings.difficulty)
    );
  }

  protected linkTo(puzzle: DailyPuzzle): string {
    return dailyLinkText(puzzle, this.#series);
  }

  #readLink(): DailyPuzzle | undefined {
    const fields = linkFields();
    if (fields.slice(3).join('_') !== this.#series) return undefined;
    const puzzle = unlessThrown(() => this.puzzleOn(readDate(fields[0])));
    const grade = puzzle && linkedGrade(this.host, fields, puzzle.kind);
    return grade && { date: puzzle.date, ...grade };
  }

  protected slotFor(puzzle: DailyPuzzle): ProgressSlot {
    return this.#log.slotFor(puzzle);
  }

  protected played(): PlayedPuzzle<DailyPuzzle>[][] {
    return this.#log.months.map((month) => this.#log.playedIn(month));
  }

  protected readBookmark(): Bookmark<DailyPuzzle> | undefined {
    return this.#bookmark.read(({ date, difficulty, kind, chosenOn, touched }) => {
      const puzzle = {
        date: readDate(date),
        difficulty: oneOf('difficulty', DIFFICULTIES, difficulty),
        kind: oneOf('kind', KINDS, kind),
      };
      return { puzzle, chosenOn, touched };
    });
  }

  protected writeBookmark({ puzzle, ...when }: Bookmark<DailyPuzzle>): void {
    this.#bookmark.write({ ...puzzle, ...when });
  }

  protected load({ date, difficulty, kind }: DailyPuzzle, options: PuzzleOptions): void {
    this.#maker.open({ seed: dailySeed(date, this.#series), difficulty, kind }, options);
  }

  protected waitingView(): TemplateResult {
    const { header } = this.additions(this.shown ?? this.home);
    return frameView({ header, board: progressView(this.host) });
  }

  protected additions(puzzle: DailyPuzzle): PuzzleAdditions {
    const { host, timetable, newest } = this;
    const isToday = puzzle.date === newest && !host.settings.date;
    return {
      header: [
        html`<div class="bar">
          ${this.#titleView(puzzle)} ${host.offers('day') ? this.#dayPickerView(puzzle) : ''}
        </div>`,
        difficultyView(
          host,
          puzzle.difficulty,
          (difficulty) => this.choose({ ...puzzle, difficulty }),
          (difficulty) => !!this.slotFor({ ...puzzle, difficulty }).read(({ solved }) => solved),
        ),
      ],
      intro: introOf(host, puzzle.kind),
      note: () => (LATER.isLoaded ? LATER.module.totalsText(host, this.record) : ''),
      ending: () => ({
        title: this.#sharedTitle(puzzle),
        outlook: isToday ? LATER.module.countdownTo(host, timetable.dateAfter(newest)) : '',
        onward: [host.offers('difficulty') && this.#nextDifficulty(puzzle)],
      }),
    };
  }

  #titleView({ date }: DailyPuzzle): TemplateResult {
    const { host, words } = this;
    const { caption } = host.settings;
    const number = puzzleNumberOn(date, host.settings);
    if (!caption)
      return html`<b
        .textContent=${number ? words('puzzleNumber', { number }) : words('puzzle')}
      ></b>`;
    const title = sentences(caption, number ? `·\u00a0${number}` : '');
    return html`<b
      class="own-title"
      dir="auto"
      lang=${host.pageLanguage}
      .textContent=${title}
    ></b>`;
  }

  #dayPickerView({ date }: DailyPuzzle): TemplateResult {
    const { timetable, words } = this;
    const goTo = (day: string) => this.choose(this.puzzleOn(day));
    const stepView = (side: 'Before' | 'After') => {
      const wanted = timetable.dateAfter(date, side === 'Before' ? -1 : 1);
      const options = {
        label: words(`${timetable.unit}${side}`),
        disabled: !timetable.has(wanted),
      };
      return actionView(action(words, `day${side}`, () => goTo(wanted), options));
    };
    const onChange = ({ target }: Event) => {
      const { value, validity } = target as HTMLInputElement;
      if (validity.valid) goTo(value);
    };
    // While a date is typed it passes through impossible ones, so only leaving the box resets it.
    const onBlur = ({ target }: Event) => ((target as HTMLInputElement).value = date);
    return html`${stepView('Before')}
      <input
        type="date"
        aria-label=${words('day')}
        min=${timetable.earliest}
        max=${[timetable.latest, this.today.date].sort()[1]}
        .value=${date}
        required
        @change=${onChange}
        @blur=${onBlur}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && onBlur(event)}
      />
      ${stepView('After')}`;
  }

  /** What a shared result calls the puzzle. */
  #sharedTitle({ date, difficulty }: DailyPuzzle): string {
    const { words, host } = this;
    const { caption: title, every } = host.settings;
    const number = puzzleNumberOn(date, host.settings);
    const numbered = every === 'week' ? 'weeklyTitle' : 'dailyTitle';
    const key = title ? 'ownTitle' : number ? numbered : 'datedTitle';
    return words(key, { title, number: number ?? date, date, difficulty });
  }

  /** Leads to the next harder puzzle of the day that is still open, or else to an easier one. */
  #nextDifficulty(puzzle: DailyPuzzle): Action | undefined {
    const { words } = this;
    const index = EASIEST_FIRST.indexOf(puzzle.difficulty);
    const next = [...EASIEST_FIRST.slice(index + 1), ...EASIEST_FIRST.slice(0, index)]
      .map((difficulty) => ({ ...puzzle, difficulty }))
      .find((each) => !this.slotFor(each).read(hasResult));
    if (!next) return undefined;
    const label = capitalized(words('tryDifficulty', { difficulty: next.difficulty }));
    return { name: 'onward', label, run: () => this.choose(next) };
  }
}

function* readingMonths(log: DailyLog): Work<void> {
  for (const month of log.months) {
    log.playedIn(month);
    yield;
  }
}
