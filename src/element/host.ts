import { about } from '../draw/describe.js';
import { translator, type Values } from '../draw/phrases.js';
import type { Color } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import type { Details } from './events.js';
import { languageOf } from './language.js';
import { DEFAULTS } from '../markup/settings.js';
import { ENGLISH, type StringKey, type Strings, type Words } from './strings.js';

/** What a mode may know of the element and the page, and may ask of them. */
export class Host {
  settings = DEFAULTS;
  strings: Partial<Strings> | null = null;
  language = 'en';
  words: Words = translator(ENGLISH, 'en');
  onScreen = false;
  /** What the live region says. */
  announcement = '';
  /** A selector for what takes the focus after the next render. */
  focusRequest?: string;

  readonly #element: HTMLElement;
  #wordsFrom: unknown[] = [];
  #announcing = false;
  #scores?: string;

  constructor(
    element: HTMLElement,
    readonly redraw: () => void,
  ) {
    this.#element = element;
  }

  get connected(): boolean {
    return this.#element.isConnected;
  }

  /** Whether a reader could be looking at the board now. */
  get watched(): boolean {
    return this.connected && this.onScreen && !document.hidden;
  }

  /** Follows `lang`. `words` stays the same function unless something changed. */
  readLanguage(): void {
    const [language, table] = languageOf(this.#element, !!this.strings);
    const sources = [language, table, this.strings];
    if (sources.every((source, index) => source === this.#wordsFrom[index])) return;
    this.#wordsFrom = sources;
    this.language = language;
    this.words = translator({ ...table, ...this.strings }, language);
    this.redraw();
  }

  /** A sentence about a colour. */
  about(key: StringKey, color: Color, values?: Values): string {
    return about<StringKey>(this.words, key, color, values);
  }

  /** Returns false if the page cancelled the event. */
  emit<Name extends keyof Details>(name: Name, detail: Details[Name]): boolean {
    const options = {
      detail,
      bubbles: true,
      composed: true,
      cancelable: name === 'beforemove' || name === 'square',
    };
    return this.#element.dispatchEvent(new CustomEvent(name, options));
  }

  /** Fires `score` after a move, or if the scores differ from those last seen. */
  reportScores({ scores, rules: { scoring } }: Game, moved = false): void {
    const before = this.#scores;
    this.#scores = `${scoring} ${scores}`;
    if (moved || (before && before !== this.#scores)) this.emit('score', { scoring, scores });
  }

  /** Tells screen readers. What is said in one go is read as one message. */
  announce(text: string): void {
    if (this.#announcing) this.announcement += ` ${text}`;
    // A live region is silent unless its text changes.
    else this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.#announcing = true;
    this.redraw();
  }

  /** Moves the focus after the next render, but never takes it from elsewhere on the page. */
  focus(selector: string): void {
    if (this.#element.shadowRoot?.activeElement) this.focusRequest = selector;
    this.redraw();
  }

  rendered(): void {
    this.#announcing = false;
    this.focusRequest = undefined;
  }
}
