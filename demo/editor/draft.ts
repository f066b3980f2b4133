/** What the author has made so far, and the board that comes of it. */
import { Game, type Rules } from '../../src/engine/index.js';
import type { Attributes } from '../../src/embed/link.js';

/** It keeps the attributes of every product, so that changing to another and back loses nothing. */
export type Draft = Attributes;

/** `undefined` removes an attribute. */
export type Changes = Readonly<Record<string, string | undefined>>;

const FIGURE = ['position', 'variant', 'moves', 'marks', 'crop', 'autoplay', 'loop', 'caption'];

/** What the editor can make: the attributes that choose each, and those that it takes. */
export const PRODUCTS = {
  puzzle: {
    label: 'A puzzle',
    chosenBy: { mode: 'puzzle' },
    takes: ['position', 'variant', 'caption', 'solution'],
  },
  diagram: {
    label: 'A diagram',
    chosenBy: { mode: 'diagram' },
    takes: [...FIGURE, 'trial', 'show', 'live', 'done', 'wrong', 'praise', 'retry'],
  },
  replay: { label: 'A replay', chosenBy: { mode: 'replay' }, takes: FIGURE },
  play: {
    label: 'A game to play',
    chosenBy: { mode: 'play' },
    takes: ['position', 'variant', 'moves', 'computer', 'level', 'allow-undo'],
  },
  daily: {
    label: 'A daily puzzle',
    chosenBy: { mode: 'puzzle', puzzle: 'daily' },
    takes: ['caption', 'kind', 'difficulty', 'series', 'start-date', 'every'],
  },
} satisfies Record<string, { label: string; chosenBy: Attributes; takes: string[] }>;

export type Product = keyof typeof PRODUCTS;

const isProduct = (name: string): name is Product => Object.hasOwn(PRODUCTS, name);

export function productOf({ mode = 'play', puzzle }: Draft): Product {
  if (puzzle) return 'daily';
  return isProduct(mode) ? mode : 'play';
}

/** An attribute that no product names, such as `lang`, goes with all of them. */
export function takes(product: Product, attribute: string): boolean {
  const isNamed = Object.values(PRODUCTS).some((each) => each.takes.includes(attribute));
  return !isNamed || PRODUCTS[product].takes.includes(attribute);
}

export function changed(draft: Draft, changes: Changes): Draft {
  const entries = Object.entries({ ...draft, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

export function choosing(product: Product, draft: Draft): Changes {
  // The element's own default is `chain`, for the sake of pages that were written before kinds.
  const kind = product === 'daily' ? (draft.kind ?? 'mixed') : draft.kind;
  return { puzzle: undefined, ...PRODUCTS[product].chosenBy, kind };
}

/** The attributes to publish, with `mode` first. */
export function boardOf(draft: Draft): Attributes {
  const product = productOf(draft);
  const entries = Object.entries({ mode: 'play', ...draft });
  return Object.fromEntries(entries.filter(([name]) => takes(product, name)));
}

/** Throws if the draft's variant is none that the engine knows. */
export const emptyGameOf = ({ variant }: Draft): Game => Game.start({ variant } as Partial<Rules>);
