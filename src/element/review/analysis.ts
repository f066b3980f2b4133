import { type Review, reviewing } from '../../computer/review.js';
import type { Game } from '../../engine/game.js';
import type { Work } from '../../engine/slices.js';

/** By the last game of each, so that a reader who leaves a review finds it as it was. */
const analyses = new WeakMap<Game, Analysis>();

/** The computer's review of some games. It goes on from where it was stopped. */
export class Analysis {
  #review: Review = { leads: [], mistakes: [], progress: 0 };
  readonly #work: Work<Review>;

  private constructor(games: readonly Game[]) {
    this.#work = reviewing(games, { onProgress: (review) => (this.#review = review) });
  }

  static of(games: readonly Game[]): Analysis {
    const last = games[games.length - 1];
    const analysis = analyses.get(last) ?? new Analysis(games);
    analyses.set(last, analysis);
    return analysis;
  }

  /** As far as it has got. */
  get review(): Review {
    return this.#review;
  }

  get isDone(): boolean {
    return this.#review.progress === 1;
  }

  /** Does what is left, and says whenever the review has grown. */
  *working(grown: () => void): Work<void> {
    for (; !this.isDone; yield) {
      const before = this.#review;
      this.#work.next();
      if (this.#review !== before) grown();
    }
  }
}
