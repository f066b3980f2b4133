import { choosing } from '../../computer/choose.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { ownerOf } from '../../engine/rules.js';
import { inSlices } from '../../engine/slices.js';
import type { Settings } from '../../markup/settings.js';
import { delay, Task } from '../task.js';

/** The least time that a move takes, so that a person can follow it. */
const PACE_MS = 750;

/** The players that the computer stands in for. Nobody owns the shared colour, so it seats no one. */
export const computerPlayers = (game: Game, { computer }: Settings): number[] =>
  computer.flatMap((color) =>
    game.colors.includes(color) ? (ownerOf(game.rules, color) ?? []) : [],
  );

/** Thinks about one game at a time, and forgets it as soon as anything that matters changes. */
export class Thinker {
  readonly #task = new Task();
  #about: unknown[] = [];

  get busy(): boolean {
    return this.#task.running;
  }

  /** Does nothing if it is at this very question already, or has answered it. */
  think(game: Game, { level, seed }: Settings, done: (move: Move) => void, paceMs = PACE_MS): void {
    if (game === this.#about[0] && level === this.#about[1]) return;
    this.#about = [game, level];
    this.#task.start(
      (signal) =>
        Promise.all([
          // The pause lets the last move be drawn before the search takes its first slice.
          delay(30, signal).then(() =>
            inSlices(choosing(game, { level, seed: seed || undefined }), { signal }),
          ),
          delay(paceMs, signal),
        ]),
      ([move]) => done(move),
    );
  }

  stop(): void {
    this.#about = [];
    this.#task.cancel();
  }
}
