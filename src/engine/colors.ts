export type Color = 'blue' | 'yellow' | 'red' | 'green';

/** In the order in which they move. Duo uses the first two. */
export const COLORS: readonly Color[] = Object.freeze(['blue', 'yellow', 'red', 'green']);

export const isColor = (word: string): word is Color => COLORS.includes(word as Color);

/** The letter that stands for a colour in position text. */
export const LETTERS = 'BYRG';
