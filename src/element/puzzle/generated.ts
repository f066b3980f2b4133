import { html, type TemplateResult } from 'lit';
import { capitalized } from '../../draw/phrases.js';
import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { inSlices } from '../../engine/slices.js';
import type { Difficulty } from '../../puzzle/kinds.js';
import { toPuzzle } from '../../puzzle/task.js';
import type { Host } from '../shell/host.js';
import { Job } from '../shell/job.js';
import { Mode, type Surround } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { action, buttonView } from '../ui/controls.js';
import { frameView, progressView } from '../ui/frame.js';
import { PuzzleMode, type PuzzleOptions } from './mode.js';
import { PUZZLE_STRINGS } from './strings.js';
import { PUZZLE_STYLES } from './styles.js';

const GENERATOR = new Part(() => import('../../puzzle/generate.js'));

/** Which puzzle to make, and where its progress is kept. */
export interface Order extends PuzzleOptions {
  readonly seed: string;
  readonly difficulty: Difficulty;
}

/** Runs a puzzle that is taken from storage if its position is there, and generated if not. */
export abstract class GeneratedMode extends Mode {
  protected readonly ownStyles = PUZZLE_STYLES;
  declare protected inner?: PuzzleMode;
  /** The puzzle that is still to be generated. */
  #pending?: Order;

  constructor(host: Host) {
    super(host);
    new Job(host, {
      input: () => this.#pending && [this.#pending],
      run: async ([{ seed, difficulty }], signal) =>
        inSlices((await host.load(GENERATOR)).generating(seed, difficulty), { signal }),
      done: ({ position, solution }, [order]) => this.#open(order, position, solution),
    });
  }

  protected get words() {
    return this.host.wordsFor(PUZZLE_STRINGS);
  }

  render(): TemplateResult {
    const surround = this.surround();
    return (
      this.inner?.render(surround) ??
      frameView({ header: surround.header, board: progressView(this.host) })
    );
  }

  protected abstract surround(): Surround;

  /** Leaves the puzzle that is shown for another. */
  protected load(order: Order): void {
    const stored = order.slot.read(({ position }) =>
      position === undefined ? undefined : toPuzzle(position),
    );
    if (stored) return this.#open(order, stored);
    this.#pending = order;
    this.enter();
  }

  protected difficultyView(
    current: Difficulty,
    choose: (difficulty: Difficulty) => void,
    isSolved?: (difficulty: Difficulty) => boolean,
  ): unknown {
    const { words } = this;
    const button = (name: Difficulty) =>
      buttonView(
        action(words, name, () => name === current || choose(name), {
          label: capitalized(words(name)) + (isSolved?.(name) ? ' ✓' : ''),
          pressed: name === current,
        }),
      );
    if (!this.host.offers('difficulty')) return undefined;
    return html`<div class="segments" role="group" aria-label=${words('difficulty')}>
      ${(['easy', 'medium', 'hard'] as const).map(button)}
    </div>`;
  }

  #open(order: Order, position: Position, solution?: Move[]): void {
    this.#pending = undefined;
    const start = Game.start({ position: toPuzzle(position) });
    this.enter((host) => new PuzzleMode(host, start, { ...order, solution }));
  }
}
