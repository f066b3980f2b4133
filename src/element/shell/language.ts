import type { LitElement, ReactiveController } from 'lit';
import { type Phrase, type Translate, translator, withPhrases } from '../../draw/phrases.js';
import { areSame } from './memo.js';

type Table = Partial<Record<string, Phrase>>;

/** What `addStrings` was given, by lower-case tag. English is in each feature's `strings.ts`. */
const tables = new Map<string, Table>();
const connected = new Set<Language>();
/** All boards share it, so that 500 diagrams cost the page no more than one. */
let observer: MutationObserver | undefined;

const refreshAll = () => connected.forEach((language) => language.refresh());

export function addLanguage(tag: string, strings: Table): void {
  const name = tag.trim().toLowerCase().replaceAll('_', '-');
  tables.set(name, { ...tables.get(name), ...strings });
  refreshAll();
}

/** The nearest `lang`, also from beyond the shadow roots that the element is in. */
function declaredLanguage(element?: Element): string {
  if (!element) return '';
  const declared = element.closest('[lang]')?.getAttribute('lang');
  return declared ?? declaredLanguage((element.getRootNode() as ShadowRoot).host);
}

/** The tag in the form that `Intl` takes, unless it is empty or malformed. */
function canonical(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** The tables for `zh-Hant-TW`, `zh-Hant` and `zh`, as far as there are any. */
function tablesFor(tag: string): Table[] {
  const subtags = tag.toLowerCase().split('-');
  return subtags.flatMap<Table>(
    (_, dropped) => tables.get(subtags.slice(0, subtags.length - dropped).join('-')) ?? [],
  );
}

/** Follows the page's `lang`, and words each feature's strings in it. */
export class Language implements ReactiveController {
  /** The nearest `lang`, as the page wrote it. */
  declared = '';
  /** The language of the strings. It is English unless there are strings for the page's. */
  tag = 'en';
  /** The element's `strings` property. `refresh` takes in a change. */
  own: Table | null = null;
  /** Where a string is looked for before its English is taken, best first. */
  #sources: Table[] = [];
  #translators = new WeakMap<object, Translate<string>>();

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    connected.add(this);
    observer ??= new MutationObserver(refreshAll);
    observer.observe(this.host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    observer.observe(this.host.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
  }

  hostDisconnected(): void {
    connected.delete(this);
    if (!connected.size) observer?.disconnect();
  }

  refresh(): void {
    const declared = declaredLanguage(this.host);
    const wanted = tables.size || this.own ? canonical(declared) : undefined;
    const found = [...(this.own ? [this.own] : []), ...(wanted ? tablesFor(wanted) : [])];
    const sources = [...found, ...tablesFor('en')];
    const tag = wanted && found.length ? wanted : 'en';
    if (areSame([declared, tag, ...sources], [this.declared, this.tag, ...this.#sources])) return;
    this.declared = declared;
    this.tag = tag;
    this.#sources = sources;
    this.#translators = new WeakMap();
    this.host.requestUpdate();
  }

  wordsFor<Key extends string>(english: Record<Key, Phrase>): Translate<Key> {
    const words =
      this.#translators.get(english) ?? translator(withPhrases(english, this.#sources), this.tag);
    this.#translators.set(english, words as Translate<string>);
    return words;
  }
}
