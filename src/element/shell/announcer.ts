import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** The text of the live region. What is said between two renders is read as one message. */
export class Announcer implements ReactiveController {
  #message = '';
  /** What the region held after the last render. */
  #rendered = '';
  #isFresh = false;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get text(): string {
    // A live region is silent unless its text changes.
    const isRepeat = this.#isFresh && this.#message === this.#rendered;
    return isRepeat ? `${this.#message}\u00a0` : this.#message;
  }

  announce(text: string): void {
    this.#message = this.#isFresh ? `${this.#message} ${text}` : text;
    this.#isFresh = true;
    this.host.requestUpdate();
  }

  /** Drops what was said before the last render, which a screen reader could still come upon. */
  forget(): void {
    if (!this.#isFresh) this.#message = '';
  }

  hostUpdated(): void {
    this.#rendered = this.#message = this.text;
    this.#isFresh = false;
  }
}
