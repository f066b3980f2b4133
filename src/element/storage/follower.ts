import type { ReactiveController } from 'lit';
import type { Host } from '../shell/host.js';
import { restoreLostWrites } from './lost-writes.js';
import { pageWrites, type Store } from './store.js';

/**
 * Has a mode take over the stored progress whenever somebody else may have changed it, and draws it
 * again. It also restores what another tab has overwritten by accident.
 */
export class Follower implements ReactiveController {
  #listening?: AbortController;
  #hasMissedChanges = false;

  constructor(
    private readonly host: Host,
    store: Store,
    private readonly follow: () => void = () => {},
  ) {
    // Listening opens the page's storage, which takes a while, so a board without a key does not.
    if (store.key) host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const follow = (event: Event) => {
      if (event instanceof StorageEvent) restoreLostWrites(event);
      this.follow();
      this.host.requestUpdate();
    };
    pageWrites.addEventListener('write', follow, { signal });
    addEventListener('storage', follow, { signal });
    // A page that Back restores has heard nothing while it was away.
    addEventListener('pageshow', follow, { signal });
  }

  hostUpdate(): void {
    if (!this.#hasMissedChanges || !this.host.element.isConnected) return;
    this.#hasMissedChanges = false;
    this.follow();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#hasMissedChanges = true;
  }
}
