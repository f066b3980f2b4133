import { sentences } from '../../draw/phrases.js';
import { dailySeed, puzzleNumber, readDate, today } from '../../puzzle/daily.js';
import { DIFFICULTIES } from '../../puzzle/grade.js';
import type { Host } from '../host.js';
import { memo } from '../memo.js';
import type { PuzzleEntry } from '../saved/entries.js';
import { Slot, Store } from '../saved/store.js';
import { DAILY_KEY, dailyEntries, dailyId, totalsOf } from '../saved/streak.js';
import { Task } from '../task.js';
import { dayView } from '../views/puzzle.js';
import { GeneratedMode, type Order } from './generated.js';
import type { Surround } from './mode.js';

/** A reload within this time goes back to the puzzle that was being solved, even past midnight. */
const SAME_SITTING_MS = 3_600_000;

/** The puzzle of the day, with earlier days and a streak. */
export class DailyMode extends GeneratedMode {
  readonly #store: Store;
  /** The series, with its case and spacing evened out. */
  readonly #series: string;
  readonly #midnight = new Task();
  #today = today();
  #date: string;
  #stored = 0;
  /** Storage is read when it may have changed, not at every tick of the timer. */
  readonly #entries = memo<unknown[], ReturnType<typeof dailyEntries>>(() =>
    dailyEntries(this.#store, this.#series),
  );

  constructor(host: Host) {
    super(host);
    const { storageKey, series, date, difficulty } = host.settings;
    this.#store = new Store(storageKey || DAILY_KEY);
    this.#series = dailySeed('', series).trim();
    const [unfinished] = dailyEntries(this.#store, this.#series)
      .filter(
        ({ daily }) => daily.board === difficulty && (date ? daily.date === date : daily.onTheDay),
      )
      .sort((a, b) => b.daily.touched - a.daily.touched)
      .slice(0, 1)
      .filter(
        ({ moves, solved, gaveUp, daily }) =>
          moves && !solved && !gaveUp && Date.now() - daily.touched < SAME_SITTING_MS,
      );
    this.#date = unfinished?.daily.date ?? (date || this.#today);
    this.difficulty =
      DIFFICULTIES.find((each) => each === unfinished?.daily.difficulty) ?? difficulty;
  }

  override wake(watching = false): void {
    const yesterday = this.#today;
    this.#today = today();
    if (this.#today !== yesterday) {
      const following = this.#date === yesterday && !this.host.settings.date;
      // Nor is a result taken away from someone who is looking at it.
      const occupied = this.inner?.underWay || (this.inner?.solved && watching);
      if (following && !occupied) return this.#goTo(this.#today);
      if (following) this.inner?.say(this.host.words('newDay'), 'news');
      this.host.redraw();
    }
    // Timers sleep with the device, so the date is looked at every minute rather than once.
    if (this.host.watched)
      this.#midnight.after(60_000 - (Date.now() % 60_000), () => this.wake(true));
    else this.#midnight.cancel();
    super.wake();
  }

  override stop(): void {
    this.#midnight.cancel();
    super.stop();
  }

  override restore(): void {
    this.#stored++;
    super.restore();
  }

  protected order(): Order {
    const { difficulty, host } = this;
    const date = this.#date;
    const onTheDay = date === this.#today;
    return {
      seed: dailySeed(date, this.#series),
      slot: new Slot<PuzzleEntry>(this.#store, dailyId(date, difficulty, this.#series)),
      title: () =>
        host.words('dailyTitle', {
          number: puzzleNumber(date),
          difficulty: host.words(difficulty),
        }),
      daily: (stored) => ({
        date,
        difficulty,
        onTheDay: stored?.onTheDay || onTheDay,
        board: host.settings.difficulty,
        touched: Date.now(),
      }),
    };
  }

  protected surround(): Surround {
    const { host } = this;
    const entries = this.#entries(this.game, this.#stored);
    const { streak, solved } = totalsOf(entries);
    const done = entries.filter((entry) => entry.solved && entry.daily.date === this.#date);
    const latest = [this.#today, host.settings.date].sort()[1];
    return {
      header: [
        dayView(host, this.#date, latest, (date) => this.#goTo(date)),
        this.difficultySwitch(done.map((entry) => entry.daily.difficulty)),
      ],
      note: sentences(
        host.words('streak', { count: streak }),
        host.words('total', { count: solved }),
      ),
    };
  }

  #goTo(date: string): void {
    this.#date = readDate(date);
    this.change();
  }
}
