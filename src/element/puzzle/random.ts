import type { TemplateResult } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../puzzle/kinds.js';
import { kindFor } from '../../puzzle/schedule.js';
import type { Host } from '../shell/host.js';
import { Mode } from '../shell/mode.js';
import { Follower } from '../storage/follower.js';
import { hasResult, type Progress } from '../storage/progress.js';
import { Slot, type Store, storeOf } from '../storage/store.js';
import { action } from '../ui/controls.js';
import { frameView, progressView } from '../ui/frame.js';
import { difficultyView, introOf, PuzzleMaker, type Recipe } from './generated.js';
import { dropLink, linkedGrade, linkFields, revealLinked } from './link.js';
import { isBlank } from './solving/draft.js';
import { type PuzzleMode, puzzleStyles, puzzleTitleView } from './solving/mode.js';
import { PUZZLE_STRINGS } from './strings.js';

/** Which of the endless puzzles the reader has reached. */
interface Round {
  /** The seed of the first puzzle. */
  readonly seed: string;
  /** How many puzzles the reader has moved on from since that one. */
  readonly round: number;
  /** The one that the reader chose, by the board's own `difficulty`. */
  readonly chosen?: Partial<Record<Difficulty, Difficulty>>;
}

const seedAt = ({ seed, round }: Round): string => (round ? `${seed} ${round}` : seed);

const isUnderWay = (progress: Progress): boolean =>
  !hasResult(progress) && !!(progress.moves || progress.pencilled || progress.crossed);

/** The puzzle that the page's address names, as `random_easy_pair_` and then its seed. */
function linkedRecipe(host: Host): Recipe | undefined {
  const fields = linkFields();
  const seed = fields.slice(3).join('_');
  if (fields[0] !== 'random' || !seed) return undefined;
  const grade = linkedGrade(host, fields, kindFor(seed, host.settings.kind));
  return grade && { seed, ...grade };
}

/** Endless practice. With a seed, every reader gets the same puzzles in the same order. */
export class RandomMode extends Mode {
  protected readonly ownStyles = puzzleStyles();
  declare protected inner?: PuzzleMode;
  readonly #store: Store;
  readonly #maker = new PuzzleMaker(this.host, (create) => this.enter(create));
  readonly #roundSlot: Slot<Round>;
  #round: Round;
  /** A friend's puzzle. It is shown in place of the reader's own round, which waits for them. */
  #linked?: Recipe;

  constructor(host: Host) {
    super(host);
    const { seed } = host.settings;
    this.#store = storeOf(host);
    this.#roundSlot = new Slot(this.#store.main, `random ${seed}`);
    const first = seed || String(crypto.getRandomValues(new Uint32Array(1)));
    this.#round = this.#storedRound() ?? { seed: first, round: 0 };
    this.#linked = linkedRecipe(host);
    if (this.#linked) revealLinked(host);
    this.#load();
    new Follower(host, this.#store, () => {
      const stored = this.#storedRound();
      if (!stored || seedAt(stored) === seedAt(this.#round)) return;
      this.#round = stored;
      if (!this.#linked) this.#load();
    });
  }

  get #recipe(): Recipe {
    if (this.#linked) return this.#linked;
    const { difficulty, kind } = this.host.settings;
    const chosen = this.host.offers('difficulty') && this.#round.chosen?.[difficulty];
    const seed = seedAt(this.#round);
    return {
      seed,
      difficulty: DIFFICULTIES.find((each) => each === chosen) ?? difficulty,
      kind: kindFor(seed, kind),
    };
  }

  render(): TemplateResult {
    const { host, inner } = this;
    const { seed, difficulty, kind } = this.#recipe;
    const header = [
      puzzleTitleView(host),
      difficultyView(host, difficulty, (each) => this.#choose(each)),
    ];
    if (!inner) return frameView({ header, board: progressView(host) });
    const another = action(host.wordsFor(PUZZLE_STRINGS), 'another', () => this.#nextRound());
    const ask = () => inner.surface.sheet.ask(this.#questionBeforeNextRound(), another);
    return inner.render({
      header,
      intro: introOf(host, kind),
      actions: [{ ...another, run: ask }],
      ending: () => ({ link: ['random', difficulty, kind, seed].join('_') }),
    });
  }

  #storedRound(): Round | undefined {
    return this.#roundSlot.read((round) => ({ ...round, seed: round.seed.toString() }));
  }

  #progressSlot(difficulty: Difficulty): Slot<Progress> {
    const { seed, kind } = this.#recipe;
    const kindName = kind === 'chain' ? '' : `${kind} `;
    return new Slot(this.#store.main, `random ${kindName}${difficulty} of ${seed}`);
  }

  #choose(difficulty: Difficulty): void {
    if (this.#linked) {
      this.#linked = { ...this.#linked, difficulty };
      return this.#load();
    }
    const chosen = { ...this.#round.chosen, [this.host.settings.difficulty]: difficulty };
    this.#moveTo({ ...this.#round, chosen });
  }

  /** A new round drops the puzzles of every difficulty, and not only the one that is shown. */
  #questionBeforeNextRound(): string | false {
    const words = this.host.wordsFor(PUZZLE_STRINGS);
    const { inner } = this;
    if (inner?.phase === 'solving' && !isBlank(inner.editor.draft)) return words('askNewPuzzle');
    const begun = DIFFICULTIES.find(
      (each) => each !== this.#recipe.difficulty && this.#progressSlot(each).read(isUnderWay),
    );
    return !!begun && words('askLeaveOther', { difficulty: begun });
  }

  /** No way leads back to a round, so its progress would only fill the storage. */
  #nextRound(): void {
    const left = DIFFICULTIES.map((difficulty) => this.#progressSlot(difficulty));
    const leavesOwnRound = this.#recipe.seed === seedAt(this.#round);
    if (this.#linked) dropLink();
    this.#linked = undefined;
    this.#moveTo({ ...this.#round, round: this.#round.round + Number(leavesOwnRound) });
    for (const slot of left) slot.write(undefined);
  }

  #moveTo(round: Round): void {
    this.#roundSlot.write((this.#round = round));
    this.#load();
  }

  #load(): void {
    const progress = this.#progressSlot(this.#recipe.difficulty);
    this.#maker.open(this.#recipe, {
      store: this.#store,
      slot: {
        read: (open) => progress.read(open),
        write: (entry) => {
          // The first move is what makes a random seed worth keeping.
          if (!this.#storedRound()) this.#roundSlot.write(this.#round);
          progress.write(entry);
        },
      },
    });
  }
}
