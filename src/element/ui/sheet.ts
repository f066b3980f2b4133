import { html, type ReactiveController, type TemplateResult } from 'lit';
import { focusTarget } from '../shell/focus.js';
import type { Host } from '../shell/host.js';
import { isListingControls } from '../shell/press.js';
import { type Action, action, controlsView } from './controls.js';
import { FRAME_STRINGS } from './strings.js';

type SheetPage =
  | { readonly kind: 'menu' }
  | {
      readonly kind: 'question' | 'other';
      readonly label: string;
      view(): unknown;
      dismissed?(): void;
    };

/** What takes the place of the controls for a moment. It is not modal, so it traps no focus. */
export class Sheet implements ReactiveController {
  readonly #drawn: { page?: SheetPage };
  #hasJustOpened = false;
  readonly #redraw = () => this.host.requestUpdate();

  constructor(private readonly host: Host) {
    this.#drawn = host.state({});
    host.addController(this);
  }

  hostConnected(): void {
    this.host.element.addEventListener('fullscreenchange', this.#redraw);
  }

  hostDisconnected(): void {
    this.host.element.removeEventListener('fullscreenchange', this.#redraw);
  }

  /** The button that opens a page may be far above it, with the page's place below the screen. */
  hostUpdated(): void {
    if (!this.#hasJustOpened) return;
    this.#hasJustOpened = false;
    this.host.element.shadowRoot?.querySelector('.sheet')?.scrollIntoView({ block: 'nearest' });
  }

  get isOpen(): boolean {
    return !!this.#drawn.page;
  }

  get menuAction(): Action {
    return action(this.#words, 'menu', () => this.#open({ kind: 'menu' }));
  }

  get closeAction(): Action {
    return action(this.#words, 'close', () => this.close());
  }

  /** Absent where the browser has no full screen, as on an iPhone or in most iframes. */
  get fullscreenAction(): Action | false {
    const { host } = this;
    const { element } = host;
    const page = element.ownerDocument;
    const run = () => {
      this.close();
      void (element.matches(':fullscreen') ? page.exitFullscreen() : element.requestFullscreen());
    };
    const pressed = page.fullscreenEnabled && element.matches(':fullscreen');
    const isOffered = page.fullscreenEnabled && host.offers('fullscreen');
    return isOffered && action(this.#words, 'fullscreen', run, { pressed });
  }

  get #words() {
    return this.host.wordsFor(FRAME_STRINGS);
  }

  /** Asks before an action that would lose the reader's work. With no question it just runs. */
  ask(question: string | false, answer: Action): void {
    const run = () => {
      this.#shut();
      answer.run();
    };
    if (!question) return run();
    const view = () =>
      messageView(question, [
        action(this.#words, 'keepGoing', () => this.close()),
        { ...answer, main: true, key: 'confirm', run },
      ]);
    this.#open({ kind: 'question', label: question, view });
  }

  /** Shows a page of the mode's own, which should offer `closeAction`. `dismissed` hears of that. */
  show(label: string, view: () => unknown, dismissed?: () => void): void {
    this.#open({ kind: 'other', label, view, dismissed });
  }

  /** Shows a message that must not be missed, until the reader closes it. */
  tell(message: string, ...actions: Action[]): void {
    this.show(message, () => messageView(message, [this.closeAction, ...actions]));
  }

  close(): void {
    const { page } = this.#drawn;
    this.#shut();
    if (page?.kind === 'other') page.dismissed?.();
  }

  /** Closes a question, for a mode whose state has moved on from what was asked about. */
  dropQuestion(): void {
    if (this.#drawn.page?.kind === 'question') this.close();
  }

  /** `menu` is asked for only while the menu is open. A state that has no menu closes it. */
  view(menu?: () => unknown): TemplateResult | undefined {
    if (isListingControls()) menu?.();
    if (!menu && this.#drawn.page?.kind === 'menu') this.close();
    const page = this.#drawn.page;
    return page && pageView(this.#labelOf(page), page.kind === 'menu' ? menu?.() : page.view());
  }

  #labelOf(page: SheetPage): string {
    return page.kind === 'menu' ? this.#words('menu') : page.label;
  }

  #shut(): void {
    if (!this.#drawn.page) return;
    this.#drawn.page = undefined;
    this.host.focus('menu');
  }

  #open(page: SheetPage): void {
    this.#drawn.page = page;
    this.#hasJustOpened = true;
    this.host.focus('sheet');
    // The page hides the button that opened it, after which Orca follows the focus in silence.
    this.host.announce(this.#labelOf(page));
  }
}

const messageView = (message: string, actions: Action[]) =>
  html`<p class="question" .textContent=${message}></p>
    ${controlsView(actions)}`;

const pageView = (label: string, content: unknown) =>
  html`<div class="sheet" role="group" aria-label=${label} ${focusTarget('sheet')}>
    ${content}
  </div>`;
