import type { LitElement, ReactiveController } from 'lit';
import { type Translate, translator } from '../../draw/phrases.js';
import { findLanguage, type Phrase, type PhraseTable } from '../../locales/registry.js';
import { areSame } from './memo.js';

/** The package's own languages, as far as the page has loaded them. */
const locales: Record<string, PhraseTable> = {};
const connected = new Set<Language>();
/** All boards share it, so that 500 diagrams cost the page no more than one. */
let observer: MutationObserver | undefined;

/** For when the registry has changed. */
export const refreshBoards = (): void => connected.forEach((language) => language.refresh());

export function addLocale(language: string, strings: PhraseTable): void {
  locales[language] = strings;
  refreshBoards();
}

/** The nearest `lang`, also from beyond the shadow roots that the element is in. */
function declaredLanguage(element?: Element): string {
  if (!element) return '';
  const declared = element.closest('[lang]')?.getAttribute('lang');
  return declared ?? declaredLanguage((element.getRootNode() as ShadowRoot).host);
}

/** Follows the page's `lang`, and words each feature's strings in it. */
export class Language implements ReactiveController {
  /** The nearest `lang`, as the page wrote it. */
  declared = '';
  /** The language of the strings. It is English unless there are strings for the page's. */
  tag = 'en';
  /** The element's `strings` property. `refresh` takes in a change. */
  own: PhraseTable | null = null;
  #tables: readonly PhraseTable[] = [];
  #translators = new WeakMap<object, Translate<string>>();

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    connected.add(this);
    observer ??= new MutationObserver(refreshBoards);
    observer.observe(this.host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    observer.observe(this.host.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
  }

  hostDisconnected(): void {
    connected.delete(this);
    if (!connected.size) observer?.disconnect();
  }

  refresh(): void {
    const declared = declaredLanguage(this.host);
    const { lang: tag, tables } = findLanguage(declared, [locales], this.own);
    if (areSame([declared, tag, ...tables], [this.declared, this.tag, ...this.#tables])) return;
    this.declared = declared;
    this.tag = tag;
    this.#tables = tables;
    this.#translators = new WeakMap();
    this.host.requestUpdate();
  }

  wordsFor<Key extends string>(english: Record<Key, Phrase>): Translate<Key> {
    const words = this.#translators.get(english) ?? translator(english, this.tag, this.#tables);
    this.#translators.set(english, words as Translate<string>);
    return words;
  }
}
