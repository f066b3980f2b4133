import type { LitElement, ReactiveController } from 'lit';

/** If what had the focus is gone, the first of these takes it. None of them destroys anything. */
const FALLBACKS = ['.result', '.main', '.tray [tabindex="0"]', '[tabindex="0"],button'];

/** Keeps the focus inside the element while its controls come and go. */
export class Focus implements ReactiveController {
  #requested?: string;
  #hadFocus = false;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** Of several selectors with commas between, the first that finds anything is taken. */
  request(selector: string): void {
    if (this.host.shadowRoot?.activeElement) this.#requested = selector;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot;
    const isLost = this.#hadFocus && !root?.activeElement?.matches(':not(.placed)');
    const selectors = [this.#requested?.split(',') ?? [], isLost ? FALLBACKS : []].flat();
    this.#requested = undefined;
    const target = selectors.map((each) => root?.querySelector<HTMLElement>(each)).find(Boolean);
    target?.focus({ preventScroll: true });
  }
}
