import type { ReactiveController } from 'lit';
import { type Given, readSettings, type Settings } from '../../markup/settings.js';
import { isBeingParsed } from './children.js';
import { Creation } from './creation.js';
import { Host } from './host.js';
import type { Mode } from './mode.js';
import type { Part } from './part.js';
import { type ModeDefinition, modeNamed, type Source } from './registry.js';
import type { Services } from './services.js';
import { SourceReader } from './source.js';
import { warningsFor } from './warnings.js';

export type State =
  | { readonly kind: 'waiting'; readonly isFigure?: boolean }
  | { readonly kind: 'refused'; readonly message: string }
  | { readonly kind: 'shown'; readonly mode: Mode; readonly warnings: readonly string[] };

const modeOf = (state: State): Mode | undefined =>
  state.kind === 'shown' ? state.mode : undefined;

const messagesOf = (state: State): readonly string[] =>
  state.kind === 'refused' ? [state.message] : state.kind === 'shown' ? state.warnings : [];

/**
 * Turns the element's attributes and content into a running mode, in two steps. `current` works out
 * what they call for, at once and with no event. An update, or `open`, shows it, and tells the page.
 */
export class Loader implements ReactiveController {
  /** What was last committed, and so is drawn. */
  shown: State = { kind: 'waiting' };
  readonly #source: SourceReader;
  #current = this.shown;
  #isStale = true;
  #isStepFresh = false;
  /** It outlives a bad attribute, so that mending the attribute brings the game back. */
  #running?: Creation;
  /** It may be unfinished, or have failed. */
  #latest?: Creation;
  #parsing?: AbortController;
  readonly #redraw = () => this.invalidate();
  readonly #requested = new Set<Part<unknown>>();

  constructor(
    private readonly services: Services,
    private readonly given: Given,
  ) {
    this.#source = new SourceReader(services, this.#redraw);
    services.element.addController(this);
  }

  /** The mode for the attributes as they are now, unless content is loading or was refused. */
  get current(): Mode | undefined {
    this.#refresh();
    if (this.#current.kind === 'waiting' && this.#latest?.isFinished === false) {
      this.#latest.finish();
      this.invalidate();
    }
    return this.#refresh();
  }

  /** Loads once the current script has set all that it is going to. */
  invalidate(isStepFresh = false): void {
    this.#isStale = true;
    this.#isStepFresh ||= isStepFresh;
    this.services.element.requestUpdate();
  }

  hostConnected(): void {
    this.invalidate();
  }

  hostDisconnected(): void {
    this.#parsing?.abort();
    this.#parsing = undefined;
    this.#latest?.cancel();
    this.#latest = undefined;
  }

  hostUpdate(): void {
    const { element } = this.services;
    if (!element.isConnected) return;
    if (!isBeingParsed(element)) return this.#commit();
    // The parser may add nothing more that the element could observe.
    this.#parsing ??= new AbortController();
    element.ownerDocument.addEventListener('DOMContentLoaded', this.#redraw, {
      signal: this.#parsing.signal,
    });
  }

  /** Shows the current mode now, for a script that is about to act on it, and returns it. */
  open(): Mode | undefined {
    void this.current;
    this.#commit();
    return modeOf(this.shown);
  }

  #commit(): void {
    const { emitter } = this.services;
    // A listener may set attributes while the board loads.
    do {
      const [mode, before] = [this.#refresh(), this.shown];
      this.shown = this.#current;
      if (mode !== modeOf(before)) {
        modeOf(before)?.host.close();
        mode?.host.open();
        mode?.opened();
      }
      emitter.release();
      for (const message of messagesOf(this.shown)) {
        if (!messagesOf(before).includes(message)) emitter.emit('loaderror', { message });
      }
    } while (this.#isStale || this.shown !== this.#current);
  }

  #refresh(): Mode | undefined {
    if (this.#source.takeChanges() || this.#isStale) {
      this.#isStale = false;
      this.services.emitter.hold(() => (this.#current = this.#resolve()));
    }
    return modeOf(this.#current);
  }

  #resolve(): State {
    try {
      this.services.language.refresh();
      const settings = readSettings(this.given);
      const mode = this.#modeFor(settings);
      if (!mode) return { kind: 'waiting', isFigure: settings.mode === 'diagram' };
      return { kind: 'shown', mode, warnings: warningsFor(mode, settings) };
    } catch (error) {
      return { kind: 'refused', message: (error as Error).message };
    }
  }

  #modeFor(settings: Settings): Mode | undefined {
    const part = modeNamed(settings.mode);
    // The mode and the file are asked for together, so that neither waits for the other.
    const hasMode = this.#has([part]);
    const source = this.#source.read(settings, (parts) => this.#has(parts));
    if (!hasMode || !source) return undefined;
    const definition = part.module;
    if (!this.#has(definition.needs?.(settings, source.text) ?? [])) return undefined;

    this.services.settings = settings;
    const isKept = this.#running?.isFor(source.text, settings);
    if (isKept || !this.#latest?.isFor(source.text, settings)) {
      this.#latest?.cancel();
      this.#latest = isKept ? this.#running : this.#create(definition, source, settings);
    }
    const mode = this.#latest?.mode;
    if (!mode) return undefined;
    this.#running = this.#latest;
    mode.configure();
    if (isKept && this.#isStepFresh) mode.goTo(mode.openingStep);
    this.#isStepFresh = false;
    return mode;
  }

  #create(definition: ModeDefinition, source: Source, settings: Settings): Creation {
    const host: Host = new Host(this.services, () => this.#refresh()?.host === host);
    return new Creation(source.text, settings, definition.create(host, source), this.#redraw);
  }

  /** Whether the parts have loaded. Those that have not are fetched. */
  #has(parts: readonly Part<unknown>[]): boolean {
    const missing = parts.filter((part) => !part.isLoaded);
    for (const part of missing) {
      if (!this.#requested.has(part)) this.services.downloads.load(part).then(this.#redraw);
      this.#requested.add(part);
    }
    return !missing.length;
  }
}
