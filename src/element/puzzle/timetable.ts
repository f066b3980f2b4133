/** When the puzzles of a series appear, and which day it is for the reader. */
import type { Settings } from '../../markup/settings.js';
import { addDays, daysBetween, today } from '../../puzzle/dates.js';
import type { Difficulty } from '../../puzzle/kinds.js';
import { daysPerPuzzle, FIRST_DAY, puzzleDateOn } from '../../puzzle/schedule.js';
import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import { Visibility } from '../shell/visibility.js';
import type { Progress } from '../storage/progress.js';

/** A `date` is a puzzle's own, and a `day` is any day. Where there is no such puzzle, it is empty. */
export interface Timetable {
  /** What a streak counts. */
  readonly unit: 'day' | 'week' | 'puzzle';
  /** The date of the puzzle that is the newest on a day. */
  dateOn(day: string): string;
  dateAfter(date: string, puzzles?: number): string;
  /** A puzzle's position in the timetable. The next puzzle's is one higher. */
  indexOf(date: string): number;
  /** Whether the reader may open the puzzle of this date. */
  has(date: string): boolean;
}

/** One puzzle of a series. */
export interface SeriesPuzzle {
  readonly date?: string;
  readonly difficulty?: Difficulty;
  readonly title?: string;
}

/** A puzzle that the reader has begun. */
export interface PlayedPuzzle<Puzzle extends SeriesPuzzle = SeriesPuzzle> {
  readonly puzzle: Puzzle;
  readonly progress: Progress;
  /** Its position in the timetable, if the puzzle has a date. */
  readonly index?: number;
}

/** The generated puzzles that a board's attributes offer. Its `date` may lie outside the series. */
export class RegularTimetable implements Timetable {
  constructor(
    private readonly settings: Settings,
    private readonly today: Today,
  ) {}

  get unit(): 'day' | 'week' {
    return this.settings.every;
  }

  /** The date at which the board opens. */
  get home(): string {
    return this.dateOn(this.settings.date || this.today.date);
  }

  get earliest(): string {
    return [this.settings.startDate || FIRST_DAY, this.home].sort()[0];
  }

  get latest(): string {
    return [this.dateOn(this.today.date), this.home].sort()[1];
  }

  dateOn(day: string): string {
    return puzzleDateOn(day, this.settings);
  }

  dateAfter(date: string, puzzles = 1): string {
    return addDays(date, puzzles * daysPerPuzzle(this.settings));
  }

  indexOf(date: string): number {
    return daysBetween(this.settings.startDate || FIRST_DAY, date) / daysPerPuzzle(this.settings);
  }

  has(date: string): boolean {
    return date >= this.earliest && date <= this.latest && date === this.dateOn(date);
  }
}

export const MINUTE_MS = 60_000;

/** Follows the reader's calendar day, and redraws the board each minute while it is watched. */
export class Today {
  #date = today();
  #lastCheck = Date.now();

  constructor(
    host: Host,
    /** `wasWatched` is false if the day changed while the reader was away or the device slept. */
    private readonly changed: (before: string, wasWatched: boolean) => void,
  ) {
    // Timers sleep with the device, so the date is looked at every minute rather than once.
    const visibility = new Visibility(host, () => this.#check());
    let checks = 0;
    new Job(host, {
      input: () => visibility.isWatched && [checks],
      run: (_, signal) =>
        delay(today() === this.#date ? MINUTE_MS - (Date.now() % MINUTE_MS) : 0, signal),
      done: () => {
        checks++;
        this.#check();
      },
    });
  }

  get date(): string {
    return this.#date;
  }

  #check(): void {
    const [before, absence] = [this.#date, Date.now() - this.#lastCheck];
    this.#date = today();
    this.#lastCheck = Date.now();
    if (this.#date !== before) this.changed(before, absence < 2 * MINUTE_MS);
  }
}
