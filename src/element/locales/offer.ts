import type { BlokusBoard } from '../blokus-board.js';
import type { Strings } from '../strings.js';

/** Hands a language to the element, whose script may load before or after that of the language. */
export function offer(language: string, strings: Strings): void {
  // A server has no elements to translate.
  if (typeof document === 'undefined') return;
  void customElements
    .whenDefined('blokus-board')
    .then((element) => (element as typeof BlokusBoard).addLocale(language, strings));
}
