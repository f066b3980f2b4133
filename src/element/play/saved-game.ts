import type { Game } from '../../engine/game.js';
import { withMoves } from '../../markup/content.js';
import { movesSince, startId } from '../storage/entries.js';
import { Slot } from '../storage/slot.js';
import type { Store } from '../storage/store.js';

/** The stored moves of the game from one start. */
export class SavedGame {
  readonly #slot: Slot<{ moves: string }>;

  /** The `suffix` tells games with the same start apart. */
  constructor(
    store: Store,
    private readonly start: Game,
    suffix: string,
  ) {
    this.#slot = new Slot(store.main, startId('game', start) + suffix);
  }

  /** The stored game, unless there is none or it is the same as this one. */
  otherThan(game: Game): Game | undefined {
    const own = movesSince(this.start, game);
    return this.#slot.read(({ moves }) =>
      moves === own ? undefined : withMoves(this.start, moves.trim()),
    );
  }

  write(game: Game): void {
    this.#slot.write({ moves: movesSince(this.start, game) });
  }
}
