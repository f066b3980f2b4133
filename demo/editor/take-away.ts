import type { Attributes } from '../../src/embed/link.js';
import { messageOf } from '../common/dom.js';
import { downloadPicture } from './picture.js';
import { type Route, ROUTES } from './routes.js';

/** The chosen route, and how the last copy or download went. */
export class TakeAway {
  readonly #onChange: () => void;
  #route = ROUTES[0];
  #outcome = '';

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get route(): Route {
    return this.#route;
  }

  get outcome(): string {
    return this.#outcome;
  }

  choose(route: Route): void {
    this.#route = route;
    this.#report('');
  }

  /** What was copied is no longer the board that is shown. */
  outdate(): void {
    this.#outcome = '';
  }

  async copy(box: HTMLTextAreaElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(box.value);
      this.#report('Copied.');
    } catch {
      // There is no clipboard on a page without HTTPS, and a browser may refuse it on any.
      box.focus();
      box.select();
      this.#report('This page may not use the clipboard. The text is selected for you to copy.');
    }
  }

  async download(board: Attributes, type: 'svg' | 'png'): Promise<void> {
    this.#report(await downloadPicture(board, type).then(() => `Made blokus.${type}.`, messageOf));
  }

  #report(outcome: string): void {
    this.#outcome = outcome;
    this.#onChange();
  }
}
