import { tellBoards } from './page.js';
import { ENGLISH, type Strings } from './strings.js';

const tables = new Map<string, Strings>([['en', ENGLISH]]);

export function addLanguage(language: string, strings: Partial<Strings>): void {
  const tag = language.toLowerCase();
  tables.set(tag, { ...(tables.get(tag) ?? ENGLISH), ...strings });
  tellBoards();
}

/** The nearest `lang`, also from beyond the shadow roots that the element is in. */
function declaredLanguage(element?: Element): string {
  if (!element) return 'en';
  const declared = element.closest('[lang]')?.getAttribute('lang');
  return declared ?? declaredLanguage((element.getRootNode() as ShadowRoot).host);
}

/**
 * The table for an element's language, and the tag for `Intl`. A language with no table falls back
 * to English, unless the element brings strings of its own.
 */
export function languageOf(element: Element, hasOwnStrings: boolean): [string, Strings] {
  try {
    const [tag] = Intl.getCanonicalLocales(declaredLanguage(element).replace('_', '-'));
    const table = tables.get(tag.toLowerCase()) ?? tables.get(tag.split('-')[0]);
    if (table || hasOwnStrings) return [tag, table ?? tables.get('en')!];
  } catch {
    // An empty or malformed `lang` names no language.
  }
  return ['en', tables.get('en')!];
}
