import { html, type TemplateResult } from 'lit';
import { capitalized } from '../../draw/phrases.js';
import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { inSlices } from '../../engine/slices.js';
import type { Difficulty, Kind } from '../../puzzle/kinds.js';
import { toPuzzle } from '../../puzzle/task.js';
import type { Host } from '../shell/host.js';
import { Job } from '../shell/job.js';
import { Mode } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { action, buttonView } from '../ui/controls.js';
import { frameView, type Notice, progressView } from '../ui/frame.js';
import { PuzzleMode, type PuzzleOptions } from './solving/mode.js';
import type { PuzzleSurround } from './solving/view.js';
import { PUZZLE_STRINGS } from './strings.js';
import { PUZZLE_STYLES } from './styles.js';

const GENERATORS = {
  chain: new Part(() => import('../../puzzle/generators/chain.js')),
  branch: new Part(() => import('../../puzzle/generators/branch.js')),
  pair: new Part(() => import('../../puzzle/generators/pair.js')),
  fill: new Part(() => import('../../puzzle/generators/fill.js')),
};

export const EASIEST_FIRST = ['easy', 'medium', 'hard'] as const;

/** Which puzzle to make, and where its progress is kept. */
export interface Order extends PuzzleOptions {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly kind: Kind;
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
      run: async ([{ seed, difficulty, kind }], signal) =>
        inSlices((await host.load(GENERATORS[kind])).generating(seed, difficulty), { signal }),
      done: ({ position, solution }, [order]) => this.#open(order, position, solution),
    });
  }

  render(): TemplateResult {
    const surround = this.surround();
    return (
      this.inner?.render(surround) ??
      frameView({ header: surround.header, board: progressView(this.host) })
    );
  }

  protected abstract surround(): PuzzleSurround;

  /** Leaves the puzzle that is shown for another. */
  protected load(order: Order): void {
    const stored = order.slot.read(({ position }) =>
      position === undefined ? undefined : toPuzzle(position),
    );
    if (stored) return this.#open(order, stored);
    this.#pending = order;
    this.enter();
  }

  /** A page of chains alone has no need to tell them from other kinds. */
  protected introOf(kind: Kind): Notice {
    const isPlain = kind === 'chain' && this.host.settings.kind === 'chain';
    return { text: this.host.wordsFor(PUZZLE_STRINGS)(isPlain ? 'puzzleGoal' : `${kind}Intro`) };
  }

  protected difficultyView(
    current: Difficulty,
    choose: (difficulty: Difficulty) => void,
    isSolved?: (difficulty: Difficulty) => boolean,
  ): unknown {
    const words = this.host.wordsFor(PUZZLE_STRINGS);
    const button = (name: Difficulty) =>
      buttonView(
        action(words, name, () => name === current || choose(name), {
          label: capitalized(words(name)) + (isSolved?.(name) ? ' ✓' : ''),
          pressed: name === current,
        }),
      );
    if (!this.host.offers('difficulty')) return undefined;
    return html`<div class="segments" role="group" aria-label=${words('difficulty')}>
      ${EASIEST_FIRST.map(button)}
    </div>`;
  }

  #open(order: Order, position: Position, solution?: Move[]): void {
    this.#pending = undefined;
    const start = Game.start({ position: toPuzzle(position) });
    this.enter((host) => new PuzzleMode(host, start, { ...order, solution }));
  }
}
