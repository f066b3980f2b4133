import { render } from 'lit/html.js';
import { fetchText, isBeingParsed, textOfPre } from './content.js';
import { Host } from './host.js';
import { createMode } from './modes/index.js';
import type { Mode } from './modes/mode.js';
import { unwatchPage, type Watcher, watchPage, watchStorage } from './page.js';
import { type Given, haveSameStart, readSettings, type Settings } from '../markup/settings.js';
import { styleSheet } from './styles/index.js';
import { Task } from './task.js';
import { errorView, rootView, waitingView } from './views/frame.js';

/** Turns an element's attributes and content into a running mode, and keeps it in step with them. */
export class Session implements Watcher {
  readonly host: Host;
  readonly #element: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #given: Given;
  readonly #download = new Task();
  #children?: MutationObserver;
  #stale = true;
  #error = '';
  #drawing?: Promise<void>;
  /** The latest `src` that was asked for, with its answer once there is one. */
  #fetched?: { url: string; text?: string; error?: Error };
  /** It outlives a bad attribute, so that mending the attribute brings the game back. */
  #running?: { text: string; settings: Settings; mode: Mode };
  #shown?: Mode;

  constructor(element: HTMLElement, given: Given) {
    this.host = new Host(element, () => this.#schedule());
    this.#root = element.attachShadow({ mode: 'open' });
    this.#root.adoptedStyleSheets = [styleSheet()];
    this.#element = element;
    this.#given = given;
  }

  /** The mode for the attributes as they are now, unless content is loading or was refused. */
  get mode(): Mode | undefined {
    if (this.#children?.takeRecords().length) this.#stale = true;
    if (this.#stale) this.#load();
    return this.#shown;
  }

  get drawn(): Promise<void> {
    return this.#drawing ?? Promise.resolve();
  }

  /** Loads once the current script has set all that it is going to. */
  invalidate(): void {
    this.#stale = true;
    this.#schedule();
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

  #schedule(): void {
    this.#drawing ??= Promise.resolve().then(() => {
      this.#loadIfDue();
      this.#drawing = undefined;
      if (this.host.connected) this.#draw();
    });
  }

  #draw(): void {
    const { host } = this;
    const root = this.#root;
    const hadFocus = root.activeElement;
    const figure = /diagram/i.test(String(this.#given.mode));
    const standIn = () =>
      this.#error ? errorView(host, this.#error) : waitingView(host, { figure });
    render(rootView(host, this.#shown?.render() ?? standIn()), root);

    // If what had the focus is gone, the likeliest next control takes it.
    const lost = hadFocus && !root.activeElement;
    const selectors = [host.focusRequest, ...(lost ? ['.main', '[tabindex="0"],button'] : [])];
    const target = selectors
      .map((each) => each && root.querySelector<HTMLElement>(each))
      .find(Boolean);
    if (target) target.focus({ preventScroll: true });
    host.rendered();
    this.#shown?.rendered(root);
  }

  #loadIfDue(): void {
    // A listener may set attributes while the board loads.
    while (this.#stale && this.host.connected && !isBeingParsed(this.#element)) this.#load();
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
    if (settings.storageKey) watchStorage();
    if (text !== this.#running?.text || !haveSameStart(settings, this.#running.settings))
      this.#running = { text, settings, mode: createMode(this.host, text) };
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
