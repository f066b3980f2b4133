/** A board's interest in the page around it. */
export interface Watcher {
  /** The language, the tab's visibility or the board's place on the screen may have changed. */
  pageChanged(onScreen?: boolean): void;
  /** Another tab has written to `localStorage`. */
  storageChanged(): void;
}

const watchers = new Map<Element, Watcher>();

// All boards share one set of observers, so that 500 diagrams cost the page no more than one.
let shared:
  { screen: IntersectionObserver; language: MutationObserver; events: AbortController } | undefined;

export const tellBoards = (): void => watchers.forEach((watcher) => watcher.pageChanged());

export function watchPage(element: Element, watcher: Watcher): void {
  watchers.set(element, watcher);
  if (!shared) {
    shared = {
      screen: new IntersectionObserver((entries) =>
        entries.forEach((entry) => watchers.get(entry.target)?.pageChanged(entry.isIntersecting)),
      ),
      language: new MutationObserver(tellBoards),
      events: new AbortController(),
    };
    const { signal } = shared.events;
    shared.language.observe(document, { subtree: true, attributeFilter: ['lang'] });
    document.addEventListener('visibilitychange', tellBoards, { signal });
    document.addEventListener('DOMContentLoaded', tellBoards, { signal });
  }
  shared.screen.observe(element);
}

const tellOfStorage = () => watchers.forEach((watcher) => watcher.storageChanged());

/** Listening opens the page's storage, which takes a while, so only a board that uses it asks. */
export function watchStorage(): void {
  if (shared) addEventListener('storage', tellOfStorage, { signal: shared.events.signal });
}

export function unwatchPage(element: Element): void {
  watchers.delete(element);
  shared?.screen.unobserve(element);
  if (watchers.size) return;
  shared?.screen.disconnect();
  shared?.language.disconnect();
  shared?.events.abort();
  shared = undefined;
}
