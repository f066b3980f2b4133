import type { Game } from '../../engine/game.js';
import type { Details } from '../events.js';

const CANCELABLE: readonly string[] = ['beforemove', 'square'];

/** Fires the element's events. */
export class Emitter {
  readonly #held: Event[] = [];
  #isHolding = false;
  #scores?: string;

  constructor(private readonly target: EventTarget) {}

  /** Returns false if the page cancelled the event. */
  emit<Name extends keyof Details>(name: Name, detail: Details[Name]): boolean {
    const cancelable = CANCELABLE.includes(name);
    const event = new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable });
    if (!this.#isHolding) return this.target.dispatchEvent(event);
    this.#held.push(event);
    return true;
  }

  reportScores({ scores, rules: { scoring } }: Game, moved: boolean): void {
    const before = this.#scores;
    this.#scores = `${scoring} ${scores}`;
    if (moved || (before && before !== this.#scores)) this.emit('score', { scoring, scores });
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
