import type { CSSResult, TemplateResult } from 'lit';
import { today } from '../../puzzle/dates.js';
import type { Host } from '../shell/host.js';
import { Mode } from '../shell/mode.js';
import { memo } from '../shell/memo.js';
import { hasResult, type ProgressSlot } from '../storage/progress.js';
import { Store } from '../storage/store.js';
import { action } from '../ui/controls.js';
import { dropLink, revealLinked } from './link.js';
import type { ReaderRecord } from './results/totals.js';
import type { Statistics } from './results/statistics.js';
import { LATER, type PuzzleAdditions, type PuzzleMode, puzzleStyles } from './solving/mode.js';
import type { PuzzleOptions } from './solving/session.js';
import { PUZZLE_STRINGS } from './strings.js';
import { type PlayedPuzzle, type SeriesPuzzle, type Timetable, Today } from './timetable.js';

/** The puzzle that a reader last chose or worked on, which a reload comes back to. */
export interface Bookmark<Puzzle> {
  readonly puzzle: Puzzle;
  /** The date of the puzzle that was the newest when they went to it. */
  readonly chosenOn: string;
  /** In milliseconds since 1970. */
  readonly touched: number;
}

/** After midnight, a reload still comes back to an unfinished puzzle for this long. */
const SAME_SITTING_MS = 6 * 3_600_000;

/**
 * Puzzles that appear one after another, generated or from a writer's pack. This keeps the reader's
 * place among them, knows which were solved in time, and offers the streak and the statistics.
 */
export abstract class SeriesMode<Puzzle extends SeriesPuzzle> extends Mode {
  declare protected inner?: PuzzleMode;
  protected abstract readonly timetable: Timetable;
  protected readonly store: Store;
  protected readonly today = new Today(this.host, (...change) => this.#dayChanged(...change));
  /** Undefined only while a pack has nothing out. */
  protected shown?: Puzzle;
  #chosenOn = '';
  /** The dates of the puzzles that the reader opened while they were the newest. */
  readonly #openedOnItsDay = new Set<string>();
  /** The date of a linked puzzle that is not out yet. */
  #awaited = '';
  readonly #drawn = this.host.state<{ statistics?: Statistics<Puzzle> }>({});
  readonly #record = memo(
    (newest: string, ...batches: PlayedPuzzle<Puzzle>[][]): ReaderRecord<Puzzle> => {
      const { store, defaultKey, timetable } = this;
      return { store, defaultKey, timetable, newest, played: batches.flat() };
    },
  );

  constructor(
    host: Host,
    private readonly defaultKey: string,
  ) {
    super(host);
    this.store = new Store(host.settings.storageKey || defaultKey);
  }

  /** Where the board opens for a reader with no link and no bookmark. */
  protected abstract get home(): Puzzle | undefined;
  protected abstract puzzleOn(date: string): Puzzle | undefined;
  /** Whether this board may show the puzzle today. */
  protected abstract offers(puzzle: Puzzle): boolean;
  /** Names the puzzle in a link. */
  protected abstract linkTo(puzzle: Puzzle): string;
  protected abstract slotFor(puzzle: Puzzle): ProgressSlot;
  /** In batches, each of which should stay the same array for as long as it is unchanged. */
  protected abstract played(): PlayedPuzzle<Puzzle>[][];
  protected abstract readBookmark(): Bookmark<Puzzle> | undefined;
  protected abstract writeBookmark(bookmark: Bookmark<Puzzle>): void;
  /** Enters the puzzle, at once or when it has been generated. */
  protected abstract load(puzzle: Puzzle, options: PuzzleOptions): void;
  protected abstract additions(puzzle: Puzzle): PuzzleAdditions;
  /** For while there is no puzzle to show. */
  protected abstract waitingView(): TemplateResult;

  protected get ownStyles(): readonly CSSResult[] {
    return puzzleStyles();
  }

  protected get words() {
    return this.host.wordsFor(PUZZLE_STRINGS);
  }

  /** The date of the puzzle that is the newest today. */
  protected get newest(): string {
    return this.timetable.dateOn(this.today.date);
  }

  protected get record(): ReaderRecord<Puzzle> {
    return this.#record(this.newest, ...this.played());
  }

  render(): TemplateResult {
    const { host, inner, shown, words, newest } = this;
    const { statistics } = this.#drawn;
    if (statistics) return statistics.view(this.record);
    if (!inner || !shown) return this.waitingView();

    const own = this.additions(shown);
    const isBehind = !host.settings.date && !!shown.date && shown.date < newest;
    const isEarly = this.#awaited > newest && shown.date === this.home?.date;
    return inner.render({
      ...own,
      intro: isEarly ? { text: words('notOutYet'), tone: 'news' } : own.intro,
      actions: [
        host.offers('statistics') && action(words, 'statistics', () => this.#openStatistics()),
        isBehind && action(words, 'latestPuzzle', () => this.choose(this.puzzleOn(newest))),
      ],
      ending: () => ({
        ...own.ending?.(),
        link: this.linkTo(shown),
        isLate: this.slotFor(shown).read(({ isLate }) => isLate),
        record: shown.date === newest ? this.record : undefined,
      }),
    });
  }

  override async exportProgress(): Promise<string> {
    return (await this.host.load(LATER)).exported(this.store);
  }

  override async importProgress(text: string): Promise<number> {
    const { importFile } = await this.host.load(LATER);
    const report = await importFile(this.host, this.record, new Blob([text]));
    if (report.count === undefined) throw new Error(report.text);
    return report.count;
  }

  /** Opens the linked puzzle, or else the one where the reader left off. */
  protected begin(linked?: Puzzle): void {
    const kept = this.readBookmark();
    if (kept && kept.puzzle.date === kept.chosenOn) this.#openedOnItsDay.add(kept.chosenOn);
    if (!linked)
      return kept && this.#stillHolds(kept)
        ? this.#show(kept.puzzle, kept.chosenOn)
        : this.#show(this.home);

    this.#awaited = this.offers(linked) ? '' : (linked.date ?? '');
    this.#show(this.offers(linked) ? linked : this.home);
    revealLinked(this.host, () => {
      this.#remember();
      dropLink();
    });
  }

  /** Goes to a puzzle, which a reload then comes back to. */
  protected choose(puzzle?: Puzzle): void {
    if (!puzzle) return;
    if (puzzle !== this.shown) this.#show(puzzle);
    this.#remember();
  }

  /** A bookmark from the future, where a wrong clock leaves one, never holds. */
  #stillHolds({ puzzle, chosenOn, touched }: Bookmark<Puzzle>): boolean {
    const age = Date.now() - touched;
    const isUnfinished = this.slotFor(puzzle).read((progress) => !hasResult(progress));
    const isSameSitting =
      chosenOn < this.newest && !!isUnfinished && age >= 0 && age < SAME_SITTING_MS;
    return this.offers(puzzle) && (chosenOn === this.newest || isSameSitting);
  }

  #remember(): void {
    const { shown: puzzle } = this;
    if (puzzle) this.writeBookmark({ puzzle, chosenOn: this.#chosenOn, touched: Date.now() });
  }

  #show(puzzle?: Puzzle, chosenOn = this.newest): void {
    this.shown = puzzle;
    this.#chosenOn = chosenOn;
    if (!puzzle) return this.enter();
    if (puzzle.date === this.newest) this.#openedOnItsDay.add(this.newest);
    const slot = this.slotFor(puzzle);
    this.load(puzzle, {
      store: this.store,
      isCovered: () => !!this.#drawn.statistics,
      slot: {
        read: (open) => slot.read(open),
        write: (progress) => {
          slot.write({ ...progress, ...this.#punctuality(puzzle, !!progress.solved) });
          if (puzzle === this.shown) this.#remember();
        },
      },
    });
  }

  /** A puzzle that was begun on its day is still in time on the day that the next one appears. */
  #punctuality(puzzle: Puzzle, isSolved: boolean) {
    const { timetable } = this;
    const { date } = puzzle;
    if (!date) return {};
    const stored = this.slotFor(puzzle).read((progress) => progress);
    const isPast = date < timetable.dateOn(today());
    const begunOnItsDay = stored?.begunOnItsDay || !isPast || this.#openedOnItsDay.has(date);
    const isInTime = !isPast || (begunOnItsDay && today() === timetable.dateAfter(date));
    const isLate = stored?.solved ? stored.isLate : isSolved && !isInTime;
    return { begunOnItsDay: begunOnItsDay || undefined, isLate: isLate || undefined };
  }

  /** A new puzzle never replaces one that is under way, or that the reader is looking at. */
  #dayChanged(before: string, wasWatched: boolean): void {
    const { shown, home, newest, inner } = this;
    // Only a wrong clock can have brought forward a puzzle that is no longer on offer.
    if (!shown || !this.offers(shown)) return this.#show(home);
    const isNew = home?.date === newest && newest !== this.timetable.dateOn(before);
    if (!isNew || shown.date === newest) return;
    const isUnderWay = inner?.phase === 'solving' || inner?.phase === 'revealing';
    if (wasWatched || isUnderWay) inner?.surface.say(this.words('newDay'), 'news');
    else this.#show(home);
  }

  async #openStatistics(): Promise<void> {
    const { host } = this;
    const { Statistics } = await host.load(LATER);
    const close = () => {
      this.#drawn.statistics = undefined;
      host.focus('statistics', 'menu');
    };
    const open = (date: string, best?: Puzzle) => {
      this.choose(best && this.offers(best) ? best : this.puzzleOn(date));
      close();
    };
    const mayChoose = host.offers(this.timetable.unit === 'puzzle' ? 'steps' : 'day');
    this.inner?.surface.sheet.close();
    this.#drawn.statistics = new Statistics(host, this.shown, close, mayChoose ? open : undefined);
    host.focus('close');
  }
}
