/** The ways through a record: its games, the moves of a line, and the variations at one of them. */
import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { sentences, type Translate } from '../../draw/phrases.js';
import { type Line, passes, type Stop, type Variation, variationsAfter } from '../../sgf/line.js';
import { MOVE_MARKS } from '../../sgf/markup.js';
import { isPlayable, playerNamesOf, titleOf } from '../../sgf/record.js';
import type { Path, SgfNode } from '../../sgf/tree.js';
import { swatchView } from '../ui/drawing.js';
import type { REPLAY_STRINGS } from './strings.js';

export type ReplayWords = Translate<keyof typeof REPLAY_STRINGS>;

const NOT_MOVES = { start: 'toStart', setup: 'setup', remark: 'hasComment' } as const;

/** For a stop that has no move, or is undefined because it cannot be played. */
const nameOfOther = (words: ReplayWords, stop?: Stop): string =>
  words(stop && stop.kind !== 'move' ? NOT_MOVES[stop.kind] : 'unplayable');

const signOf = ({ mark }: Stop): string => (mark ? MOVE_MARKS[mark].sign : '');

/** A stop in few characters, with its colour for those who cannot see the swatch. */
function labelView(
  words: ReplayWords,
  stop: Stop | undefined,
  isNumbered: boolean,
): TemplateResult {
  if (!stop?.move) return html`<span .textContent=${nameOfOther(words, stop)}></span>`;
  const { move, moveCount } = stop;
  return html`<span .textContent=${isNumbered ? `${moveCount}.` : ''}></span>
    ${swatchView(move.color)}
    <span class="unseen" .textContent=${words(move.color)}></span>
    <span translate="no" .textContent=${`${move.piece} ${move.squares[0]}${signOf(stop)}`}></span>`;
}

function extrasView(words: ReplayWords, { comment, hasVariations }: Stop): unknown {
  const label = sentences(
    !!comment && words('hasComment'),
    hasVariations && words('hasVariations'),
  );
  const signs = (comment ? '¶' : '') + (hasVariations ? '⋔' : '');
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
export function moveListView(
  words: ReplayWords,
  { stops }: Line,
  current: number,
  goTo: (index: number) => void,
): TemplateResult {
  const stopView = (stop: Stop, index: number) =>
    html`<button
      aria-current=${index === current}
      tabindex=${index === current ? 0 : -1}
      data-key=${index}
      @click=${() => goTo(index)}
    >
      ${guard([stop, words], () => [labelView(words, stop, true), extrasView(words, stop)])}
    </button>`;
  return html`<div
    class="moves"
    role="toolbar"
    aria-label=${words('moveList')}
    ${keepInView(current)}
  >
    ${stops.map(stopView)}
  </div>`;
}

/** More would bury the comment, and hundreds are slow to draw. */
const MOST_BUTTONS = 12;

const selectedIndex = ({ target }: Event): number => (target as HTMLSelectElement).selectedIndex;

/** The moves that the record gives at a stop, if there are several. */
export function variationsView(
  words: ReplayWords,
  line: Line,
  current: number,
  vary: (path: Path, index: number) => void,
): unknown {
  const { stops, error } = line;
  return guard([line, current, words], () => {
    // Where the line breaks off, another variation may go on.
    const isBroken = error && !stops[current + 1] && variationsAfter(stops[current]).count > 1;
    const index = isBroken ? current + 1 : current;
    if (!isBroken && !stops[index].hasVariations) return nothing;
    const { variations, count } = variationsAfter(stops[index - 1]);
    const shown = variations.length;
    const variationView = ({ path, stop }: Variation) =>
      html`<button
        part="button"
        aria-pressed=${passes(line.path, path)}
        @click=${() => vary(path, index)}
      >
        ${labelView(words, stop, false)}
      </button>`;
    const optionView = ({ path, stop }: Variation) => {
      const text = stop?.move
        ? `${stop.move.piece} ${stop.move}${signOf(stop)}`
        : nameOfOther(words, stop);
      return html`<option .selected=${passes(line.path, path)} .textContent=${text}></option>`;
    };
    const listView = () =>
      html`<select
        aria-label=${words('hasVariations')}
        @change=${(event: Event) => vary(variations[selectedIndex(event)].path, index)}
      >
        ${variations.map(optionView)}
      </select>`;
    return html`<div class="variations" role="group" aria-label=${words('hasVariations')}>
      ${shown > MOST_BUTTONS ? listView() : variations.map(variationView)}
      ${count > shown ? html`<p .textContent=${words('moreVariations', { shown, count })}></p>` : nothing}
    </div>`;
  });
}

const MOST_GAMES = 1000;

/** The choice among a file's games, if it has several. A game of another kind cannot be chosen. */
export function gamesView(
  words: ReplayWords,
  roots: readonly SgfNode[],
  current: number,
  choose: (index: number) => void,
): unknown {
  const optionView = (root: SgfNode, index: number) => {
    const number = index + 1;
    const title = titleOf({ root }) || playerNamesOf({ root }).filter(Boolean).join(' – ');
    return html`<option
      .selected=${index === current}
      .disabled=${!isPlayable(root)}
      .textContent=${words(title ? 'titledGame' : 'numberedGame', { number, title, count: roots.length })}
    ></option>`;
  };
  if (roots.length < 2) return nothing;
  return html`<select
    class="games"
    aria-label=${words('gameList')}
    @change=${(event: Event) => choose(selectedIndex(event))}
  >
    ${guard([roots, current, words], () => roots.slice(0, Math.max(MOST_GAMES, current + 1)).map(optionView))}
  </select>`;
}
