import { html, nothing, type TemplateResult } from 'lit/html.js';
import { sentences } from '../../draw/phrases.js';
import type { Game } from '../../engine/game.js';
import type { SgfNode } from '../../sgf/node.js';
import type { Host } from '../host.js';
import { preview, type Stop } from '../modes/line.js';
import { swatchView } from './shapes.js';

const MAX_VARIATIONS = 100;
const SIGNS = { good: '!', bad: '?' };

/** A move in few characters, with its colour for those who cannot see the swatch. */
function moveLabel(host: Host, game?: Game, node?: SgfNode): unknown {
  const move = game?.lastMove;
  if (!move) return host.words(game ? 'setup' : 'unplayable');
  return html`${swatchView(move.color)}<span class="unseen">${host.words(move.color)}</span>
    ${move.piece} ${move.squares[0]}${node?.mark && SIGNS[node.mark]}`;
}

/** The line that is being followed. It is one tab stop, and the arrow keys move along it. */
export function moveListView(
  host: Host,
  stops: readonly Stop[],
  current: number,
  seek: (index: number) => void,
): TemplateResult {
  return html`<div class="moves" role="toolbar" aria-label=${host.words('moveList')}>
    ${stops.map(({ game, node, comment, fork }, index) => {
      const extras = sentences(
        !!comment && host.words('hasComment'),
        fork && host.words('hasVariations'),
      );
      return html`<button
        aria-current=${index === current}
        tabindex=${index === current ? 0 : -1}
        @click=${() => seek(index)}
      >
        ${index ? html`${index}. ${moveLabel(host, game, node)}` : host.words('toStart')}
        ${extras ? html`<span role="img" aria-label=${extras}>${comment ? '¶' : ''}${fork ? '⋔' : ''}</span>` : nothing}
      </button>`;
    })}
  </div>`;
}

/** The moves that the record gives at this point, if there are several. */
export function variationsView(
  host: Host,
  stops: readonly Stop[],
  index: number,
  choose: (fork: SgfNode, node: SgfNode) => void,
): unknown {
  const { fork, node: current } = stops[index];
  if (!fork) return nothing;
  return html`<div class="variations" role="group" aria-label=${host.words('hasVariations')}>
    ${fork.children
      .slice(0, MAX_VARIATIONS)
      .map(
        (node) =>
          html`<button
            part="button"
            aria-pressed=${node === current}
            @click=${() => choose(fork, node)}
          >
            ${moveLabel(host, preview(node, stops[index - 1].game), node)}
          </button>`,
      )}
  </div>`;
}

export const scrubberView = (
  host: Host,
  index: number,
  last: number,
  seek: (index: number) => void,
): TemplateResult =>
  html`<input
    type="range"
    aria-label=${host.words('scrubber')}
    max=${last}
    .value=${String(index)}
    @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}
  />`;
