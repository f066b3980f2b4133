import type { Settings } from '../../../markup/settings.js';
import { addDays, dailySeed, FIRST_DAY } from '../../../puzzle/daily.js';
import type { Difficulty, Kind } from '../../../puzzle/kinds.js';
import {
  daysPerPuzzle,
  kindOn,
  nextPuzzleDate,
  puzzleDateOn,
  puzzleNumberOn,
} from '../../../puzzle/schedule.js';

/** Names one puzzle of a series. */
export interface Day {
  /** For a weekly puzzle, the first day of its week. */
  readonly date: string;
  readonly difficulty: Difficulty;
  readonly kind: Kind;
}

/** The puzzles that a board's attributes offer on a given day. Every date here is a puzzle's own. */
export class Series {
  /** With its case and spacing evened out. */
  readonly name: string;
  /** That of the `date` attribute. */
  readonly fixed?: string;

  constructor(
    private readonly settings: Settings,
    private readonly today: () => string,
  ) {
    this.name = dailySeed('', settings.series).trim();
    this.fixed = settings.date ? this.dateOn(settings.date) : undefined;
  }

  get isWeekly(): boolean {
    return this.settings.every === 'week';
  }

  get current(): string {
    return this.dateOn(this.today());
  }

  get next(): string {
    return nextPuzzleDate(this.today(), this.settings);
  }

  /** Where the board opens. */
  get home(): string {
    return this.fixed ?? this.current;
  }

  get earliest(): string {
    return [this.settings.startDate || FIRST_DAY, this.home].sort()[0];
  }

  get latest(): string {
    return [this.current, this.home].sort()[1];
  }

  has(date: string): boolean {
    return date >= this.earliest && date <= this.latest && date === this.dateOn(date);
  }

  dateOn(day: string): string {
    return puzzleDateOn(day, this.settings);
  }

  dateAfter(date: string, puzzles = 1): string {
    return addDays(date, puzzles * daysPerPuzzle(this.settings));
  }

  numberOf(date: string): number | undefined {
    return puzzleNumberOn(date, this.settings);
  }

  puzzleOn(day: string, difficulty: Difficulty): Day {
    const date = this.dateOn(day);
    return { date, difficulty, kind: kindOn(date, this.settings.kind, this.settings) };
  }
}
