import type { ReactiveController } from 'lit';
import type { Host } from './host.js';

/** Whether a reader could be looking at the board. A change redraws it. */
export class Visibility implements ReactiveController {
  #isOnScreen = false;
  #watching?: AbortController;

  constructor(
    private readonly host: Host,
    /** Told at once when the tab is hidden or shown, because a hidden page may never draw again. */
    private readonly tabChanged?: () => void,
  ) {
    host.addController(this);
  }

  get isTabShown(): boolean {
    const { isOpen, element } = this.host;
    return isOpen && element.isConnected && !element.ownerDocument.hidden;
  }

  get isWatched(): boolean {
    return this.#isOnScreen && this.isTabShown;
  }

  hostConnected(): void {
    const { host } = this;
    const { signal } = (this.#watching = new AbortController());
    const observer = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      host.requestUpdate();
    });
    observer.observe(host.element);
    signal.addEventListener('abort', () => observer.disconnect());
    const onTabChange = () => {
      this.tabChanged?.();
      host.requestUpdate();
    };
    host.element.ownerDocument.addEventListener('visibilitychange', onTabChange, { signal });
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#isOnScreen = false;
  }
}
