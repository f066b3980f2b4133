/** When the puzzles of a series appear: by a rule for generated ones, and by their dates in a pack. */
import type { Settings } from '../../../markup/settings.js';
import { addDays, daysBetween, FIRST_DAY } from '../../../puzzle/daily.js';
import type { Difficulty } from '../../../puzzle/kinds.js';
import { daysPerPuzzle, puzzleDateOn } from '../../../puzzle/schedule.js';
import type { Progress } from '../../storage/progress.js';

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
    private readonly today: () => string,
  ) {}

  get unit(): 'day' | 'week' {
    return this.settings.every;
  }

  /** The date at which the board opens. */
  get home(): string {
    return this.dateOn(this.settings.date || this.today());
  }

  get earliest(): string {
    return [this.settings.startDate || FIRST_DAY, this.home].sort()[0];
  }

  get latest(): string {
    return [this.dateOn(this.today()), this.home].sort()[1];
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

/** `dates` are in order. Those up to `lastDay` are out. */
export const listedTimetable = (dates: readonly string[], lastDay: () => string): Timetable => ({
  unit: 'puzzle',
  dateOn: (day) => dates.filter((date) => date <= day).at(-1) ?? '',
  dateAfter: (date, puzzles = 1) => dates[dates.indexOf(date) + puzzles] ?? '',
  indexOf: (date) => dates.indexOf(date),
  has: (date) => dates.includes(date) && date <= lastDay(),
});
