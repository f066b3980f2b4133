import { html, isServer, type LitElement, type TemplateResult } from 'lit';
import { fetchText, isBeingParsed, textOfPre } from './content.js';
import { Host } from './host.js';
import { createMode } from './modes/index.js';
import type { Mode } from './modes/mode.js';
import { unwatchPage, type Watcher, watchPage } from './page.js';
import { type Given, readSettings, startingSettings } from './settings.js';
import { Task } from './task.js';
import { errorView, waitingView } from './views/frame.js';

/** Turns an element's attributes and content into a running mode, and keeps it in step with them. */
export class Session implements Watcher {
  readonly host: Host;
  readonly #element: LitElement;
  readonly #given: Given;
  readonly #download = new Task();
  #children?: MutationObserver;
  #stale = true;
  #error = '';
  #hadFocus = false;
  /** The latest `src` that was asked for, with its answer once there is one. */
  #fetched?: { url: string; text?: string; error?: Error };
  /** It outlives a bad attribute, so that mending the attribute brings the game back. */
  #running?: { start: string; mode: Mode };
  #shown?: Mode;

  constructor(element: LitElement, given: Given) {
    this.host = new Host(element);
    this.#element = element;
    this.#given = given;
  }

  /** The mode for the attributes as they are now, unless content is loading or was refused. */
  get mode(): Mode | undefined {
    if (this.#children?.takeRecords().length) this.#stale = true;
    if (this.#stale && !isServer) this.#load();
    return this.#shown;
  }

  /** Loads once the current script has set all that it is going to. */
  invalidate(): void {
    this.#stale = true;
    queueMicrotask(() => this.#loadIfDue());
  }

  connect(): void {
    this.#children = new MutationObserver(() => this.invalidate());
    this.#children.observe(this.#element, { childList: true, characterData: true, subtree: true });
    watchPage(this.#element, this);
    this.invalidate();
  }

  disconnect(): void {
    this.#children?.disconnect();
    unwatchPage(this.#element);
    this.#download.cancel();
    this.host.onScreen = false;
    this.#running?.mode.stop();
  }

  pageChanged(onScreen = this.host.onScreen): void {
    this.host.onScreen = onScreen;
    this.host.readLanguage();
    this.#loadIfDue();
    this.#shown?.wake();
  }

  storageChanged(): void {
    this.#shown?.restore();
  }

  render(): TemplateResult {
    const { host } = this;
    this.#loadIfDue();
    this.#hadFocus = !!this.#element.shadowRoot!.activeElement;
    const figure = /diagram/i.test(String(this.#given.mode));
    return html`<div class="sizer">
      <div class="root" lang=${host.language}>
        ${this.#shown?.render() ?? (this.#error ? errorView(host, this.#error) : waitingView(host, { figure }))}
        <div class="unseen" role="status">${host.announcement}</div>
      </div>
    </div>`;
  }

  rendered(): void {
    const root = this.#element.shadowRoot!;
    const lost = this.#hadFocus && !root.activeElement;
    const selectors = [this.host.focusRequest, lost && '.main', lost && '[tabindex="0"],button'];
    const target = selectors
      .map((each) => each && root.querySelector<HTMLElement>(each))
      .find(Boolean);
    if (target) target.focus({ preventScroll: true });
    this.host.rendered();
    this.#shown?.rendered(root);
  }

  #loadIfDue(): void {
    if (this.#stale && this.host.connected && !isBeingParsed(this.#element)) this.#load();
  }

  #load(): void {
    const { host } = this;
    const [before, errorBefore] = [this.#shown, this.#error];
    [this.#stale, this.#shown, this.#error] = [false, undefined, ''];
    host.readLanguage();
    try {
      this.#shown = this.#currentMode();
    } catch (error) {
      this.#error = (error as Error).message;
    }
    host.redraw();

    const mode = this.#shown;
    if (mode !== before) before?.stop();
    if (this.#error && this.#error !== errorBefore)
      host.emit('loaderror', { message: this.#error });
    if (mode !== before) mode?.opened();
    this.#shown?.wake();
  }

  #currentMode(): Mode | undefined {
    const settings = readSettings(this.#given);
    const url = settings.position.trim() ? '' : settings.src.trim();
    if (url !== this.#fetched?.url) {
      this.#download.cancel();
      this.#fetched = { url };
    }
    const text = url
      ? this.#textAt(url)
      : settings.position.trim()
        ? settings.position
        : textOfPre(this.#element);
    if (text === undefined) return undefined;

    this.host.settings = settings;
    const start = JSON.stringify([text, startingSettings(settings)]);
    if (start !== this.#running?.start)
      this.#running = { start, mode: createMode(this.host, text) };
    this.#running.mode.configure();
    return this.#running.mode;
  }

  #textAt(url: string): string | undefined {
    const fetched = this.#fetched!;
    if (fetched.error) throw fetched.error;
    if (fetched.text === undefined && !this.#download.running && this.host.connected) {
      const keep = (answer: Partial<typeof fetched>) => {
        Object.assign(fetched, answer);
        this.invalidate();
      };
      this.#download.start(
        (signal) => fetchText(url, signal),
        (text) => keep({ text }),
        (error) => keep({ error }),
      );
    }
    return fetched.text;
  }
}
