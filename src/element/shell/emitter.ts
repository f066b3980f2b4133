import type { Game } from '../../engine/game.js';
import type { Details } from '../events.js';

const CANCELABLE: readonly string[] = ['beforemove', 'square'];

const summaryOf = ({ rules, scores }: Game) => `${rules.scoring} ${scores}`;

/** Fires the element's events. */
export class Emitter {
  readonly #held: Event[] = [];
  #isHolding = false;
  #scored?: Game;

  constructor(private readonly target: EventTarget) {}

  /** Returns false if the page cancelled the event. */
  emit<Name extends keyof Details>(name: Name, detail: Details[Name]): boolean {
    const cancelable = CANCELABLE.includes(name);
    const event = new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable });
    if (!this.#isHolding) return this.target.dispatchEvent(event);
    this.#held.push(event);
    return true;
  }

  reportScores(game: Game, moved: boolean): void {
    const before = this.#scored;
    this.#scored = game;
    if (moved || (before && summaryOf(before) !== summaryOf(game))) {
      this.emit('score', { scoring: game.rules.scoring, scores: game.scores });
    }
  }

  /** Keeps back the events of some work until `release`, so that a getter can have it done. */
  hold(work: () => void): void {
    this.#isHolding = true;
    try {
      work();
    } finally {
      this.#isHolding = false;
    }
  }

  release(): void {
    for (const event of this.#held.splice(0)) this.target.dispatchEvent(event);
  }
}
