import { html, type TemplateResult } from 'lit';
import type { ListedPuzzle, PackBoard } from '../../../markup/puzzle.js';
import { stepNumber } from '../../../markup/settings.js';
import type { Host } from '../../shell/host.js';
import { Mode } from '../../shell/mode.js';
import { startId } from '../../storage/entries.js';
import { Slot } from '../../storage/slot.js';
import { Store } from '../../storage/store.js';
import { clamp } from '../../ui/clamp.js';
import { frameView, titleView } from '../../ui/frame.js';
import { PuzzleMode } from '../solving/mode.js';
import type { Progress } from '../solving/progress.js';
import { PUZZLE_STYLES } from '../styles.js';
import { Today } from '../today.js';
import { PACK_STRINGS } from './strings.js';
import { comingText, PACK_STYLES, surroundOf } from './view.js';

const PACK_KEY = 'blokus-board:packs';

export interface Listed extends ListedPuzzle {
  /** Names its progress by its position, so that the writer may retitle, add and reorder puzzles. */
  readonly id: string;
}

/** The puzzle that a reader last went to. */
interface Place {
  readonly id: string;
  /** The date of the newest puzzle at that time. When a newer one is out, the pack opens there. */
  readonly newest?: string;
}

/** A writer's own puzzles, one at a time. One with a date appears on that day. */
export class PackMode extends Mode {
  protected readonly ownStyles = [...PUZZLE_STYLES, PACK_STYLES];
  declare protected inner?: PuzzleMode;
  readonly store: Store;
  readonly #all: readonly Listed[];
  readonly #today: Today;
  readonly #placeSlot: Slot<Place>;
  #shown?: Listed;

  private readonly ownTitle: string;

  constructor(host: Host, { title: ownTitle, puzzles }: PackBoard) {
    super(host);
    const all = (this.#all = puzzles.map((each) => ({
      ...each,
      id: startId('puzzle', each.start),
    })));
    this.ownTitle = ownTitle;
    this.store = new Store(host.settings.storageKey || PACK_KEY);
    this.#placeSlot = new Slot(this.store.main, `pack ${ownTitle || all[0].id}`);
    this.#today = new Today(host, (_, isWatched) => this.#dayChanged(isWatched));
    this.#show(this.#opening());
  }

  get title(): string {
    return this.host.settings.caption || this.ownTitle;
  }

  /** Those that are out. Steps count these. */
  get puzzles(): Listed[] {
    return this.#all.filter(({ date = '' }) => date <= this.#today.date);
  }

  /** The date of the next that is not. */
  get coming(): string | undefined {
    return this.#all.flatMap(({ date = '' }) => (date > this.#today.date ? date : [])).sort()[0];
  }

  get #newest(): Listed | undefined {
    const dated = this.puzzles.filter(({ date }) => date);
    return dated.sort((a, b) => String(a.date).localeCompare(String(b.date))).at(-1);
  }

  override goTo(step: number): void {
    const puzzle = this.#atStep(step);
    if (!puzzle || puzzle === this.#shown) return;
    this.#remember(puzzle);
    this.#turnTo(puzzle);
  }

  render(): TemplateResult {
    const { host, inner, title } = this;
    if (inner && this.#shown) return inner.render(surroundOf(this, this.#shown));
    return frameView({
      header: title
        ? titleView(title, host.pageLanguage)
        : titleView(host.wordsFor(PACK_STRINGS)('puzzle')),
      board: html`<p class="question" .textContent=${comingText(this, 'packNotBegun')}></p>`,
    });
  }

  #atStep(step: number): Listed | undefined {
    const { puzzles } = this;
    return puzzles.at(clamp(step, 1, puzzles.length) - 1);
  }

  #opening(): Listed | undefined {
    const newest = this.#newest;
    const kept = this.#placeSlot.read((place) =>
      place.newest === newest?.date ? this.puzzles.find(({ id }) => id === place.id) : undefined,
    );
    const step = stepNumber(this.host.settings.step);
    return kept ?? (step ? undefined : newest) ?? this.#atStep(step);
  }

  /** A puzzle that is under way stays, unless a wrong clock had brought it forward. */
  #dayChanged(isWatched: boolean): void {
    const isOut = this.#shown && this.puzzles.includes(this.#shown);
    const opening = this.#opening();
    const stays = isOut && this.inner?.isOccupied(isWatched);
    if (opening !== this.#shown && !stays) this.#turnTo(opening);
  }

  #remember({ id }: Listed): void {
    this.#placeSlot.write({ id, newest: this.#newest?.date });
  }

  #turnTo(puzzle?: Listed): void {
    const { host, puzzles } = this;
    this.#show(puzzle);
    if (!puzzle) return;
    host.announce(`${puzzle.title}. ${puzzle.text}`);
    host.emit('step', { step: puzzles.indexOf(puzzle) + 1, steps: puzzles.length });
  }

  #show(puzzle?: Listed): void {
    this.#shown = puzzle;
    if (!puzzle) return this.enter();
    const { store } = this;
    const progress = new Slot<Progress>(store.main, puzzle.id);
    const slot = {
      read: <Result>(open: (entry: Progress) => Result) => progress.read(open),
      write: (entry: Progress) => {
        // The entry's name holds the position already.
        progress.write({ ...entry, position: undefined });
        if (puzzle === this.#shown) this.#remember(puzzle);
      },
    };
    this.enter(
      (host) => new PuzzleMode(host, puzzle.start, { store, slot, solution: puzzle.solution }),
    );
  }
}
