import { DIFFICULTIES, type Difficulty, type Kind } from '../../../puzzle/kinds.js';
import { kindFor } from '../../../puzzle/schedule.js';
import type { Host } from '../../shell/host.js';
import { Follower } from '../../storage/follower.js';
import { Slot } from '../../storage/slot.js';
import { Store } from '../../storage/store.js';
import { action } from '../../ui/controls.js';
import { titleView } from '../../ui/frame.js';
import { GeneratedMode } from '../generated.js';
import { isBlank } from '../solving/draft.js';
import { outcomeOf, type Progress } from '../solving/progress.js';
import type { PuzzleSurround } from '../solving/view.js';
import { RANDOM_STRINGS } from './strings.js';

/** Which of the endless puzzles the reader has reached. */
interface Place {
  /** That of the first puzzle. */
  readonly seed: string;
  /** How many have been left behind since. */
  readonly round: number;
  /** The one that the reader chose, by the board's own `difficulty`. */
  readonly chosen?: Partial<Record<Difficulty, Difficulty>>;
}

const seedAt = ({ seed, round }: Place): string => (round ? `${seed} ${round}` : seed);

const isUnderWay = (progress: Progress): boolean =>
  !outcomeOf(progress) && !!(progress.moves || progress.pencilled || progress.crossed);

/** Endless practice. With a seed, every reader gets the same puzzles in the same order. */
export class RandomMode extends GeneratedMode {
  readonly #store: Store;
  readonly #placeSlot: Slot<Place>;
  #place: Place;

  constructor(host: Host) {
    super(host);
    const { storageKey, seed } = host.settings;
    this.#store = new Store(storageKey);
    this.#placeSlot = new Slot(this.#store.main, `random ${seed}`);
    const first = seed || String(crypto.getRandomValues(new Uint32Array(1)));
    this.#place = this.#storedPlace() ?? { seed: first, round: 0 };
    this.#load();
    new Follower(host, this.#store, () => {
      const stored = this.#storedPlace();
      if (!stored || seedAt(stored) === seedAt(this.#place)) return;
      this.#place = stored;
      this.#load();
    });
  }

  get #difficulty(): Difficulty {
    const { difficulty } = this.host.settings;
    const chosen = this.host.offers('difficulty') && this.#place.chosen?.[difficulty];
    return DIFFICULTIES.find((each) => each === chosen) ?? difficulty;
  }

  get #kind(): Kind {
    return kindFor(seedAt(this.#place), this.host.settings.kind);
  }

  protected surround(): PuzzleSurround {
    const { host, inner } = this;
    const words = host.wordsFor(RANDOM_STRINGS);
    const { caption, difficulty } = host.settings;
    const choose = (wanted: Difficulty) =>
      this.#moveTo({ ...this.#place, chosen: { ...this.#place.chosen, [difficulty]: wanted } });
    const another = action(words, 'another', () => this.#nextRound());
    const ask = () => inner?.surface.sheet.ask(this.#questionBeforeNextRound(), another);
    return {
      header: [
        titleView(caption || words('puzzle'), caption ? host.pageLanguage : undefined),
        this.difficultyView(this.#difficulty, choose),
      ],
      intro: this.introOf(this.#kind),
      actions: [{ ...another, run: ask }],
    };
  }

  #storedPlace(): Place | undefined {
    return this.#placeSlot.read((place) => ({ ...place, seed: place.seed.toString() }));
  }

  #progressSlot(difficulty: Difficulty): Slot<Progress> {
    const kind = this.#kind === 'chain' ? '' : `${this.#kind} `;
    return new Slot(this.#store.main, `random ${kind}${difficulty} of ${seedAt(this.#place)}`);
  }

  /** A new round drops the puzzles of every difficulty, and not only the one that is shown. */
  #questionBeforeNextRound(): string | false {
    const { host, inner } = this;
    const words = host.wordsFor(RANDOM_STRINGS);
    if (inner?.phase === 'solving' && !isBlank(inner.editor.draft)) return words('askNewPuzzle');
    const begun = DIFFICULTIES.find(
      (each) => each !== this.#difficulty && this.#progressSlot(each).read(isUnderWay),
    );
    return !!begun && words('askLeaveOther', { difficulty: words(begun) });
  }

  /** No way leads back to a round, so its progress would only fill the storage. */
  #nextRound(): void {
    const left = DIFFICULTIES.map((difficulty) => this.#progressSlot(difficulty));
    this.#moveTo({ ...this.#place, round: this.#place.round + 1 });
    for (const slot of left) slot.write(undefined);
  }

  #moveTo(place: Place): void {
    this.#placeSlot.write((this.#place = place));
    this.#load();
  }

  #load(): void {
    const difficulty = this.#difficulty;
    const progress = this.#progressSlot(difficulty);
    const place = this.#place;
    this.load({
      seed: seedAt(place),
      difficulty,
      kind: this.#kind,
      store: this.#store,
      slot: {
        read: (open) => progress.read(open),
        write: (entry) => {
          // The first move is what makes a random seed worth keeping.
          if (!this.#storedPlace()) this.#placeSlot.write(place);
          progress.write(entry);
        },
      },
    });
  }
}
