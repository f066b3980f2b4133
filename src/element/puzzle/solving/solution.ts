import type { Game } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import { inSlices } from '../../../engine/slices.js';
import { Job } from '../../shell/job.js';
import { Part } from '../../shell/part.js';
import type { Surface } from '../../surface/surface.js';
import { PUZZLE_STRINGS } from '../strings.js';

const SEARCH = new Part(() => import('../../../puzzle/search.js'));

/** A puzzle's solution. If none is given, one is sought, and the writer is told if there is none. */
export class Solution {
  #moves?: readonly Move[];
  readonly #search;

  constructor(
    surface: Surface,
    start: Game,
    given: readonly Move[] | undefined,
    found: () => void,
  ) {
    const { host } = surface;
    this.#moves = given;
    this.#search = new Job(host, {
      input: () => !this.#moves && [start],
      run: async ([{ position, rules }], signal) =>
        inSlices((await host.load(SEARCH)).searching(position, { limit: 1, rules }), { signal }),
      done: ({ solutions: [moves = []], complete }) => {
        this.#moves = moves;
        if (moves.length || !complete) return found();
        const message = host.wordsFor(PUZZLE_STRINGS)('unsolvable');
        surface.say(message, 'bad');
        host.emit('loaderror', { message });
      },
    });
  }

  /** Undefined until the search has ended, and empty if it found none. */
  get moves(): readonly Move[] | undefined {
    return this.#moves;
  }

  get isSought(): boolean {
    return this.#search.isRunning;
  }
}
