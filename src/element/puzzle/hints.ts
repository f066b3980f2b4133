import { about } from '../../draw/describe.js';
import type { Mark } from '../../draw/marks.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { inSlices } from '../../engine/slices.js';
import type { Hint } from '../../puzzle/hint.js';
import { Job } from '../shell/job.js';
import { Part } from '../shell/part.js';
import type { LiveGame } from '../surface/live-game.js';
import type { Surface } from '../surface/surface.js';
import { PUZZLE_STRINGS } from './strings.js';

const HINTS = new Part(() => import('../../puzzle/hint.js'));

const NO_MARKS: readonly Mark[] = [];
const LIFT_STEPS = ['hintLift'] as const;
const PLACE_STEPS = ['hintSolvable', 'hintPiece', 'hintPlace'] as const;

interface Advice {
  readonly hint: Hint;
  readonly marks: readonly Mark[];
  /** How many of its steps the reader has had. */
  given: number;
}

/** The first press says whether it can be solved, the second which piece, the third where. */
export class Hints {
  #askedFor?: Game;
  #advice?: Advice;
  readonly #search;

  constructor(
    private readonly surface: Surface,
    private readonly live: LiveGame,
    solution: () => readonly Move[] | undefined,
    /** The reader has been told something new. */
    private readonly spent: () => void,
  ) {
    const { host } = surface;
    const { position, rules } = live.start;
    this.#search = new Job(host, {
      input: () => this.#askedFor && [this.#askedFor],
      async run([game], signal) {
        const { hinting } = await host.load(HINTS);
        return inSlices(hinting(position, game.moves, { known: solution(), rules }), { signal });
      },
      done: (hint) => {
        const cells = hint.kind === 'lift' ? hint.move.cells : [];
        const marks = cells.map((cell): Mark => ({ kind: 'label', cells: [cell], text: '×' }));
        this.#askedFor = undefined;
        this.#give((this.#advice = { hint, marks, given: 0 }));
      },
    });
  }

  get isSearching(): boolean {
    return this.#search.isRunning;
  }

  /** They cross out a piece that must be lifted. */
  get marks(): readonly Mark[] {
    return this.#advice?.marks ?? NO_MARKS;
  }

  ask(): void {
    if (this.#advice) return this.#give(this.#advice);
    this.#askedFor = this.live.game;
    this.surface.host.requestUpdate();
  }

  /** The board has changed. */
  forget(): void {
    this.#askedFor = this.#advice = undefined;
  }

  #give(advice: Advice): void {
    const { surface } = this;
    const words = surface.host.wordsFor(PUZZLE_STRINGS);
    const { hint } = advice;
    if (hint.kind === 'unsolvable' || hint.kind === 'unknown') return surface.say(words(hint.kind));
    const steps = hint.kind === 'lift' ? LIFT_STEPS : PLACE_STEPS;
    const isNew = advice.given < steps.length;
    const step = steps[Math.min(advice.given++, steps.length - 1)];
    const { color, piece, placement, squares } = hint.move;
    if (step === 'hintPiece' || step === 'hintPlace') {
      if (color !== surface.scene().figure.color) this.live.choose(color);
      if (step === 'hintPiece') surface.holder.pick(piece);
      else surface.holder.hover(placement, { pin: true });
    }
    surface.say(about(words, step, color, { piece, squares: squares.join(' ') }), 'news');
    if (isNew) this.spent();
  }
}
