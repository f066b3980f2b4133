import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Phrase, Translate } from '../../draw/phrases.js';
import type { Game } from '../../engine/game.js';
import type { Control, Settings } from '../../markup/settings.js';
import type { Details } from '../events.js';
import type { Part } from './part.js';
import { isListingControls } from './press.js';
import type { Services } from './services.js';

/**
 * What a mode may know of the element, and may ask of it. The mode's controllers run, and its events
 * fire, only while its host is open, so nothing outlives a mode that has been replaced.
 */
export class Host implements ReactiveControllerHost {
  readonly #controllers = new Set<ReactiveController>();
  #inner?: Host;
  #isOpen = false;

  constructor(
    readonly services: Services,
    /** Whether the attributes, as they are at this moment, still call for this mode. */
    private readonly isWanted: () => boolean,
    /** Whether the page hears none of the mode's events. */
    readonly isQuiet = false,
  ) {}

  get settings(): Settings {
    return this.services.settings;
  }

  get element() {
    return this.services.element;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Whether background work may run. */
  get isActive(): boolean {
    return this.#isOpen && this.element.isConnected;
  }

  /** The `lang` for what the writer wrote, which need not be that of the strings. */
  get pageLanguage(): string {
    return this.services.language.declared;
  }

  get updateComplete(): Promise<boolean> {
    return this.element.updateComplete;
  }

  /** A host for the mode that runs inside this one, in place of the last. It begins closed. */
  nest(isQuiet = this.isQuiet): Host {
    this.#inner?.close();
    return (this.#inner = new Host(this.services, this.isWanted, isQuiet));
  }

  open(): void {
    if (!this.#isOpen) for (const each of this.#controllers) this.element.addController(each);
    this.#isOpen = true;
    this.services.announcer.forget();
    this.#inner?.open();
  }

  close(): void {
    this.#inner?.close();
    if (!this.#isOpen) return;
    this.#isOpen = false;
    for (const controller of this.#controllers) {
      this.element.removeController(controller);
      controller.hostDisconnected?.();
    }
  }

  addController(controller: ReactiveController): void {
    this.#controllers.add(controller);
    if (this.#isOpen) this.element.addController(controller);
  }

  removeController(controller: ReactiveController): void {
    this.#controllers.delete(controller);
    this.element.removeController(controller);
  }

  requestUpdate(): void {
    this.element.requestUpdate();
  }

  /** Holds state that is drawn. Giving one of its fields another value asks for an update. */
  state<Fields extends object>(fields: Fields): Fields {
    return new Proxy(fields, {
      set: (target, name, value) => {
        if (!Object.is(Reflect.get(target, name), value)) this.requestUpdate();
        return Reflect.set(target, name, value);
      },
    });
  }

  /** A feature's strings in the reader's language. It stays the same function until they change. */
  wordsFor<Key extends string>(english: Record<Key, Phrase>): Translate<Key> {
    return this.services.language.wordsFor(english);
  }

  /** Whether the `controls` attribute leaves an optional control in. */
  offers(control: Control): boolean {
    return isListingControls() || (this.settings.controls?.includes(control) ?? true);
  }

  /** Resolves once a part has loaded. A failure is shown to the reader, who can retry. */
  load<Module>(part: Part<Module>): Promise<Module> {
    return this.services.downloads.load(part);
  }

  /** Whether the mode is still the one that is shown. A listener may have replaced it. */
  get isCurrent(): boolean {
    return this.#isOpen && this.isWanted();
  }

  /** Returns false if the page cancelled the event. */
  emit<Name extends keyof Details>(name: Name, detail: Details[Name]): boolean {
    return this.isCurrent && (this.isQuiet || this.services.emitter.emit(name, detail));
  }

  /** Fires `score` after a move, or if the scores differ from those last seen. */
  reportScores(game: Game, moved = false): void {
    if (this.isCurrent && !this.isQuiet) this.services.emitter.reportScores(game, moved);
  }

  /** Tells screen readers. What is said in one go is read as one message. */
  announce(text: string): void {
    this.services.announcer.announce(text);
  }

  /**
   * After the next render, moves the focus to the first of these `focusTarget`s that is drawn. It
   * never takes the focus from elsewhere on the page.
   */
  focus(...names: string[]): void {
    this.services.focus.request(names);
  }
}
