import type { TemplateResult } from 'lit/html.js';
import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { inSlices } from '../../engine/slices.js';
import { generating } from '../../puzzle/generate.js';
import type { Difficulty } from '../../puzzle/grade.js';
import { toPuzzle } from '../../puzzle/task.js';
import type { PuzzleEntry, RoundsEntry } from '../saved/entries.js';
import { Slot, Store } from '../saved/store.js';
import { Task } from '../task.js';
import { waitingView } from '../views/frame.js';
import { difficultyView, puzzleBar } from '../views/puzzle.js';
import { Mode, type Surround } from './mode.js';
import { PuzzleMode, type PuzzleOptions } from './puzzle.js';

/** Which puzzle to make, and where its progress is kept. */
export interface Order extends PuzzleOptions {
  readonly seed: string;
}

/** Runs a puzzle that is taken from storage if it was begun, and generated if not. */
export abstract class GeneratedMode extends Mode {
  protected difficulty: Difficulty = this.host.settings.difficulty;
  declare protected inner?: PuzzleMode;
  readonly #generator = new Task();

  override wake(): void {
    if (this.inner || this.#generator.running || !this.host.connected) return super.wake();
    const order = this.order();
    const open = (position: Position, solution?: Move[]) =>
      this.enter(
        new PuzzleMode(this.host, Game.start({ position: toPuzzle(position) }), {
          ...order,
          solution,
        }),
      );
    const stored = order.slot.read(({ position }) => toPuzzle(position));
    if (stored) return open(stored);
    this.#generator.start(
      (signal) => inSlices(generating(order.seed, this.difficulty), { signal }),
      ({ position, solution }) => open(position, solution),
    );
  }

  override stop(): void {
    this.#generator.cancel();
    super.stop();
  }

  render(): TemplateResult {
    const surround = this.surround();
    return this.inner?.render(surround) ?? waitingView(this.host, surround);
  }

  /** Leaves this puzzle for the one that `order` now describes. */
  protected change(): void {
    this.stop();
    this.enter();
    this.wake();
  }

  protected difficultySwitch(solved: readonly string[] = []): TemplateResult {
    return difficultyView(this.host, this.difficulty, solved, (difficulty) => {
      this.difficulty = difficulty;
      this.change();
    });
  }

  protected abstract order(): Order;
  protected abstract surround(): Surround;
}

/** Endless practice. With a seed, every reader gets the same puzzles in the same order. */
export class RandomMode extends GeneratedMode {
  readonly #store = new Store(this.host.settings.storageKey);
  readonly #rounds = new Slot<RoundsEntry>(this.#store, `random ${this.host.settings.seed}`);
  #place = this.#rounds.read(({ seed, round }) => ({ seed: seed.trim(), round })) ?? {
    seed: this.host.settings.seed || String(crypto.getRandomValues(new Uint32Array(1))),
    round: 0,
  };

  protected order(): Order {
    const { round, seed: first } = this.#place;
    const seed = round ? `${first} ${round}` : first;
    this.#rounds.update(() => this.#place);
    return {
      seed,
      slot: new Slot<PuzzleEntry>(this.#store, `random ${this.difficulty} of ${seed}`),
    };
  }

  protected surround(): Surround {
    const another = () => {
      this.#place = { ...this.#place, round: this.#place.round + 1 };
      this.change();
    };
    const title = this.host.settings.caption || this.host.words('puzzle');
    return {
      header: [puzzleBar(title), this.difficultySwitch()],
      actions: [{ name: 'another', run: another }],
    };
  }
}
