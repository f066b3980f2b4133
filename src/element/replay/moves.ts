import { html, type TemplateResult } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { sentences } from '../../draw/phrases.js';
import type { Stop } from '../../sgf/line.js';
import { VERDICTS } from '../../sgf/markup.js';
import { swatchView } from '../ui/shapes.js';
import type { ReplayMode } from './mode.js';

type Words = ReplayMode['words'];

const NOT_MOVES = { start: 'toStart', setup: 'setup', remark: 'hasComment' } as const;

/** For a stop that has no move, or is undefined because it cannot be played. */
export const nameOfOther = (words: Words, stop?: Stop): string =>
  words(stop && stop.kind !== 'move' ? NOT_MOVES[stop.kind] : 'unplayable');

/** A stop in few characters, with its colour for those who cannot see the swatch. */
export function labelView(
  words: Words,
  stop: Stop | undefined,
  isNumbered: boolean,
): TemplateResult {
  if (!stop?.move) {
    return html`<span .textContent=${nameOfOther(words, stop)}></span>`;
  }
  const { move, verdict, moveCount } = stop;
  const sign = verdict ? VERDICTS[verdict].sign : '';
  return html`<span .textContent=${isNumbered ? `${moveCount}.` : ''}></span>
    ${swatchView(move.color)}
    <span class="unseen" .textContent=${words(move.color)}></span>
    <span translate="no" .textContent=${`${move.piece} ${move.squares[0]}${sign}`}></span>`;
}

function extrasView(words: Words, { comment, variationCount }: Stop): unknown {
  const isFork = variationCount > 1;
  const label = sentences(!!comment && words('hasComment'), isFork && words('hasVariations'));
  const signs = (comment ? '¶' : '') + (isFork ? '⋔' : '');
  return label && html`<span role="img" aria-label=${label} .textContent=${signs}></span>`;
}

/** Keeps the current move in view within its list, without scrolling the page. */
class KeepInView extends Directive {
  #index?: number;

  render(index: number): void {
    this.#index = index;
  }

  override update({ element: list }: ElementPart, [index]: [number]): void {
    if (index === this.#index) return;
    this.render(index);
    // The list's buttons are drawn after this.
    queueMicrotask(() => {
      const current = list.children[index] as HTMLElement;
      if (list.matches(':focus-within')) current.focus({ preventScroll: true });
      list.scrollTo(
        current.offsetLeft - list.clientWidth / 2,
        current.offsetTop - list.clientHeight / 2,
      );
    });
  }
}

const keepInView = directive(KeepInView);

/** The line that is being followed. It is one tab stop, and the arrow keys move along it. */
export function moveListView(mode: ReplayMode): TemplateResult {
  const { words, line, index: current } = mode;
  const buttonView = (stop: Stop, index: number) =>
    html`<button
      aria-current=${index === current}
      tabindex=${index === current ? 0 : -1}
      data-key=${index}
      @click=${() => mode.goTo(index)}
    >
      ${guard([stop, words], () => [labelView(words, stop, true), extrasView(words, stop)])}
    </button>`;
  return html`<div
    class="moves"
    role="toolbar"
    aria-label=${words('moveList')}
    ${keepInView(current)}
  >
    ${line.stops.map(buttonView)}
  </div>`;
}
