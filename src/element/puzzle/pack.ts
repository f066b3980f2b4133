import { html, type TemplateResult } from 'lit';
import { sentences } from '../../draw/phrases.js';
import { numbered } from '../../markup/board.js';
import { type ListedPuzzle, openingPuzzle, type PackBoard } from '../../markup/puzzle.js';
import { stepNumber } from '../../markup/settings.js';
import { linkTextOf } from '../../puzzle/pack.js';
import type { Host } from '../shell/host.js';
import { startId } from '../storage/entries.js';
import { type Progress, type ProgressSlot, readProgress } from '../storage/progress.js';
import { PACK_KEY, Slot } from '../storage/store.js';
import { contentsView } from '../ui/contents.js';
import { action, actionView } from '../ui/controls.js';
import { captionLineView, frameView } from '../ui/frame.js';
import { proseView } from '../ui/piece-names.js';
import { isOnlyPuzzle, linkFields } from './link.js';
import { LATER, puzzleTitleView, PuzzleMode, type PuzzleAdditions } from './solving/mode.js';
import type { PuzzleOptions } from './solving/session.js';
import { type Bookmark, SeriesMode } from './series.js';
import type { PlayedPuzzle, Timetable } from './timetable.js';

interface StoredPuzzle extends ListedPuzzle {
  /** Names its progress by its position, so that the writer may retitle, add and reorder puzzles. */
  readonly id: string;
}

/** `dates` are in order. Those up to `lastDay` are out. */
const listedTimetable = (dates: readonly string[], lastDay: () => string): Timetable => ({
  unit: 'puzzle',
  dateOn: (day) => dates.filter((date) => date <= day).at(-1) ?? '',
  dateAfter: (date, puzzles = 1) => dates[dates.indexOf(date) + puzzles] ?? '',
  indexOf: (date) => dates.indexOf(date),
  has: (date) => dates.includes(date) && date <= lastDay(),
});

/** A writer's own puzzles, one at a time. One with a date appears on that day, as a daily does. */
export class PackMode extends SeriesMode<StoredPuzzle> {
  protected readonly timetable: Timetable;
  readonly #ownTitle: string;
  readonly #all: readonly StoredPuzzle[];
  readonly #bookmark: Slot<{ id: string; date?: string; newest?: string; touched?: number }>;

  constructor(host: Host, { title, puzzles }: PackBoard) {
    super(host, PACK_KEY);
    this.#ownTitle = title;
    const all = (this.#all = puzzles.map((each) => ({
      ...each,
      id: startId('puzzle', each.start),
    })));
    this.timetable = listedTimetable(all.flatMap(({ date }) => date ?? []).sort(), () => this.#day);
    // The second name finds the bookmark when the writer has changed the title.
    this.#bookmark = new Slot(this.store.main, `pack ${title || all[0].id}`, `pack ${all[0].id}`);
    this.begin(this.#readLink());
  }

  get #title(): string {
    return this.host.settings.caption || this.#ownTitle;
  }

  /** The pack is shown as it is on this day. */
  get #day(): string {
    return this.host.settings.date || this.today.date;
  }

  /** The puzzles that are out. Steps count these. */
  get #out(): StoredPuzzle[] {
    return this.#all.filter((puzzle) => this.offers(puzzle));
  }

  override goTo(step: number): void {
    this.choose(numbered(this.#out, step));
  }

  protected get home(): StoredPuzzle | undefined {
    const step = stepNumber(this.host.settings.step);
    return openingPuzzle({ puzzles: this.#all, step }, this.#day);
  }

  protected puzzleOn(date: string): StoredPuzzle | undefined {
    return this.#all.find((puzzle) => puzzle.date === date);
  }

  protected offers({ date = '' }: StoredPuzzle): boolean {
    return date <= this.#day;
  }

  protected linkTo(puzzle: StoredPuzzle): string {
    return linkTextOf(puzzle);
  }

  /** A link outlives a change of the puzzle's date and, where no other board could be meant, of its position. */
  #readLink(): StoredPuzzle | undefined {
    const fields = linkFields();
    const [first, second] = fields;
    if (!first || fields.length > 2) return undefined;
    const alike = this.#all.filter(
      (each) => linkTextOf(each).split('_').at(-1) === (second ?? first),
    );
    const dated = this.puzzleOn(first);
    const isMeant =
      dated && (alike.includes(dated) || !second || (!alike.length && isOnlyPuzzle(this.host)));
    return isMeant ? dated : alike.at(0);
  }

  protected slotFor({ id }: StoredPuzzle): ProgressSlot {
    const slot = new Slot<Progress>(this.store.main, id);
    return {
      read: (open) => slot.read((entry) => open(readProgress(entry))),
      // The entry's name holds the position already.
      write: (progress) => slot.write({ ...progress, position: undefined }),
    };
  }

  protected played(): PlayedPuzzle<StoredPuzzle>[][] {
    const { entries, ownIds } = this.store.main;
    const played = this.#out.flatMap((puzzle) => {
      const progress = entries[puzzle.id] as Progress | undefined;
      const index = puzzle.date ? this.timetable.indexOf(puzzle.date) : undefined;
      ownIds.add(puzzle.id);
      return progress ? { puzzle, progress, index } : [];
    });
    return [played];
  }

  /** A board with a `date` is about that day's puzzle, so it has no bookmark. */
  protected readBookmark(): Bookmark<StoredPuzzle> | undefined {
    if (this.host.settings.date) return undefined;
    return this.#bookmark.read(({ id, date, newest = '', touched = 0 }) => {
      const alike = this.#all.filter((each) => each.id === id);
      const puzzle = alike.find((each) => each.date === date) ?? alike.at(0);
      return puzzle && { puzzle, chosenOn: newest, touched };
    });
  }

  protected writeBookmark({
    puzzle: { id, date },
    chosenOn,
    touched,
  }: Bookmark<StoredPuzzle>): void {
    if (!this.host.settings.date)
      this.#bookmark.write({ id, date, newest: chosenOn || undefined, touched });
  }

  protected load(puzzle: StoredPuzzle, options: PuzzleOptions): void {
    const { host } = this;
    const { start, solution, title, text } = puzzle;
    this.enter((inner) => new PuzzleMode(inner, start, { ...options, solution }));
    if (!host.isOpen) return;
    host.announce(`${title}. ${text}`);
    host.emit('step', { step: this.#out.indexOf(puzzle) + 1, steps: this.#out.length });
  }

  protected waitingView(): TemplateResult {
    return frameView({
      header: puzzleTitleView(this.host, this.#title),
      board: html`<p class="question" .textContent=${this.#comingText('packNotBegun')}></p>`,
    });
  }

  protected additions(puzzle: StoredPuzzle): PuzzleAdditions {
    const { host, words } = this;
    const out = this.#out;
    const step = out.indexOf(puzzle) + 1;
    const results = new Map(this.record.played.map((each) => [each.puzzle, each.progress]));
    const [previous, next] = [
      action(words, 'puzzleBefore', () => this.goTo(step - 1), { disabled: step <= 1 }),
      action(words, 'puzzleAfter', () => this.goTo(step + 1), { disabled: step >= out.length }),
    ];
    const entries = out.map((each, index) => {
      const { solved, gaveUp } = results.get(each) ?? {};
      const label = sentences(`${index + 1}.`, each.title, solved ? '✓' : gaveUp && '×');
      return { chapter: each.chapter, label };
    });
    const lang = host.pageLanguage;
    const goTo = (chosen: number) => this.goTo(chosen);
    const count = [...results.values()].filter(({ solved }) => solved).length;
    return {
      header: [
        captionLineView(host, this.#title),
        host.offers('steps')
          ? html`<div class="bar chooser">
              ${contentsView({ label: words('choosePuzzle'), entries, step, lang, goTo })}
              ${actionView(previous)} ${actionView(next)}
            </div>`
          : puzzleTitleView(host, puzzle.title),
        puzzle.text ? proseView('pack-text', puzzle.text, lang) : undefined,
      ],
      intro: puzzle.text ? { text: words('pickFirst') } : undefined,
      note: () =>
        sentences(
          !!this.newest && LATER.isLoaded && LATER.module.streakText(host, this.record),
          words('packProgress', { count, total: out.length }),
        ),
      ending: () => ({
        title: [this.#title, puzzle.title].filter(Boolean).join(', '),
        outlook: this.#comingText('packComing'),
        onward: [host.offers('steps') && !next.disabled && { ...next, name: 'onward' }],
      }),
    };
  }

  #comingText(key: 'packComing' | 'packNotBegun'): string {
    const { timetable, host } = this;
    const coming = timetable.dateAfter(timetable.dateOn(this.#day));
    if (!coming) return '';
    const format = { dateStyle: 'long', timeZone: 'UTC' } as const;
    return this.words(key, {
      date: new Date(coming).toLocaleDateString(host.language.tag, format),
    });
  }
}
