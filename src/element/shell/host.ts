import type { LitElement, ReactiveController, ReactiveControllerHost } from 'lit';
import type { Translate } from '../../draw/phrases.js';
import type { Game } from '../../engine/game.js';
import type { Phrase } from '../../locales/registry.js';
import { type Control, DEFAULTS, type Settings } from '../../markup/settings.js';
import type { Details } from '../events.js';
import { Announcer } from './announcer.js';
import { Focus } from './focus.js';
import { Language } from './language.js';
import { Downloads, type Part } from './part.js';
import { isListingControls } from './press.js';
import type { Highlight } from './prose-links.js';

const CANCELABLE: readonly string[] = ['beforemove', 'square'];

const summaryOf = ({ rules, scores }: Game) => `${rules.scoring} ${scores}`;

/** Holds state that is drawn. Giving one of its fields another value asks for an update. */
export const drawnState = <Fields extends object>(host: ReactiveControllerHost, fields: Fields) =>
  new Proxy(fields, {
    set(target, name, value) {
      if (!Object.is(Reflect.get(target, name), value)) host.requestUpdate();
      return Reflect.set(target, name, value);
    },
  });

/** What all the hosts of one element share. */
interface BoardState {
  settings: Settings;
  highlight?: Highlight;
  /** The game whose scores the page last heard of. */
  scored?: Game;
}

interface Nesting {
  readonly outer: Host;
  /** Whether the attributes, as they are at this moment, still call for the mode. */
  readonly isWanted: () => boolean;
  readonly isQuiet: boolean;
}

/**
 * What a mode may know of the element, and may ask of it. The element has a host of its own, and each
 * mode has one that is nested in it. A mode's controllers run, and its events fire, only while its
 * host is open, so nothing outlives a mode that has been replaced.
 */
export class Host implements ReactiveControllerHost {
  readonly language: Language;
  readonly announcer: Announcer;
  readonly downloads: Downloads;
  readonly #focus: Focus;
  readonly #board: BoardState;
  readonly #controllers = new Set<ReactiveController>();
  #inner?: Host;
  #isOpen: boolean;

  constructor(
    readonly element: LitElement,
    private readonly nesting?: Nesting,
  ) {
    const outer = nesting?.outer;
    this.language = outer?.language ?? new Language(element);
    this.announcer = outer?.announcer ?? new Announcer(element);
    this.downloads =
      outer?.downloads ?? new Downloads(element, (message) => this.emit('loaderror', { message }));
    this.#focus = outer ? outer.#focus : new Focus(element);
    this.#board = outer ? outer.#board : this.state({ settings: DEFAULTS });
    this.#isOpen = !outer;
  }

  get settings(): Settings {
    return this.#board.settings;
  }

  set settings(settings: Settings) {
    this.#board.settings = settings;
  }

  /** What a link in the page's text last pointed at. */
  get highlight(): Highlight | undefined {
    return this.#board.highlight;
  }

  set highlight(highlight: Highlight | undefined) {
    this.#board.highlight = highlight;
  }

  /** Whether the mode is the one that is shown. A listener may have set attributes that replace it. */
  get isOpen(): boolean {
    return this.#isOpen && (this.nesting?.isWanted() ?? true);
  }

  /** Whether the page hears none of the mode's events. */
  get isQuiet(): boolean {
    return !!this.nesting?.isQuiet;
  }

  /** The `lang` for what the writer wrote, which need not be that of the strings. */
  get pageLanguage(): string {
    return this.language.declared;
  }

  get updateComplete(): Promise<boolean> {
    return this.element.updateComplete;
  }

  /** Closes the host of the inner mode, and gives `create` one for the next. It opens afterwards. */
  nest(create: (inner: Host) => void, isQuiet: boolean): void {
    this.#inner?.close();
    const inner = new Host(this.element, { outer: this, isWanted: () => this.isOpen, isQuiet });
    create((this.#inner = inner));
    if (this.#isOpen && this.#inner === inner) inner.open();
  }

  open(): void {
    this.#isOpen = true;
    for (const controller of this.#controllers) this.element.addController(controller);
    this.announcer.forget();
    this.#inner?.open();
    this.requestUpdate();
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

  state<Fields extends object>(fields: Fields): Fields {
    return drawnState(this, fields);
  }

  /** A feature's strings in the reader's language. It stays the same function until they change. */
  wordsFor<Key extends string>(english: Record<Key, Phrase>): Translate<Key> {
    return this.language.wordsFor(english);
  }

  /** Whether the `controls` attribute leaves an optional control in. */
  offers(control: Control): boolean {
    return isListingControls() || (this.settings.controls?.includes(control) ?? true);
  }

  /** Resolves once a part has loaded. A failure is shown to the reader, who can retry. */
  load<Module>(part: Part<Module>): Promise<Module> {
    return this.downloads.load(part);
  }

  /** Returns false if the page cancelled the event. */
  emit<Name extends keyof Details>(name: Name, detail: Details[Name]): boolean {
    const cancelable = CANCELABLE.includes(name);
    const event = new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable });
    return this.isOpen && (this.isQuiet || this.element.dispatchEvent(event));
  }

  /** Fires `score` after a move, or if the scores differ from those last seen. */
  reportScores(game: Game, moved = false): void {
    if (!this.isOpen || this.isQuiet) return;
    const before = this.#board.scored;
    this.#board.scored = game;
    if (moved || (before && summaryOf(before) !== summaryOf(game))) {
      this.emit('score', { scoring: game.rules.scoring, scores: game.scores });
    }
  }

  /** Tells screen readers. What is said in one go is read as one message. */
  announce(text: string): void {
    this.announcer.announce(text);
  }

  /**
   * After the next render, moves the focus to the first of these `focusTarget`s that is drawn. It
   * never takes the focus from elsewhere on the page.
   */
  focus(...names: string[]): void {
    this.#focus.request(names);
  }
}
