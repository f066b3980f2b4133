import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** The text of the live region. What is said between two renders is read as one message. */
export class Announcer implements ReactiveController {
  text = '';
  #isFresh = false;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  announce(text: string): void {
    if (this.#isFresh) this.text += ` ${text}`;
    // A live region is silent unless its text changes.
    else this.text = text === this.text ? `${text}\u00a0` : text;
    this.#isFresh = true;
    this.host.requestUpdate();
  }

  /** Drops what was said before the last render, which a screen reader could still come upon. */
  forget(): void {
    if (!this.#isFresh) this.text = '';
  }

  hostUpdated(): void {
    this.#isFresh = false;
  }
}
