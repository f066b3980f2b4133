import { css, html, nothing, type TemplateResult } from 'lit';
import { showsBoard } from '../../draw/annotations.js';
import type { Figure } from '../../draw/figure.js';
import { FIGURE_PHRASES } from '../../draw/phrases.js';
import { type Panel, rounded } from '../../draw/shapes.js';
import { PASS_PHRASES, verdictOf } from '../../draw/verdict.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Host } from '../shell/host.js';
import { boardStyles } from '../ui/board.js';
import { nodesOf, svgView } from '../ui/drawing.js';
import { pictureView } from '../ui/picture.js';

export const DIAGRAM_STRINGS = {
  ...FIGURE_PHRASES,
  ...PASS_PHRASES,
  afterMove: 'After move {step} of {steps}.',
};

/** A diagram that is only looked at. */
interface StillDiagram {
  /** The step that is shown, and the one that the writer means, which sets the layout. */
  readonly figure: Figure;
  readonly mainFigure: Figure;
  /** The move that has just been stepped to. A diagram at rest marks none. */
  readonly landed?: Move;
  /** The game at the last step. */
  readonly end?: Game;
  readonly panels: unknown;
  readonly buttons: unknown;
}

export function diagramView(host: Host, diagram: StillDiagram): TemplateResult {
  const { figure, mainFigure, landed, end, panels, buttons } = diagram;
  const caption = captionView(host);
  return html`<div
    class="frame figure"
    part="frame"
    role="figure"
    aria-labelledby=${caption === nothing ? nothing : 'caption'}
  >
    ${showsBoard(mainFigure) ? pictureView(host, figure, { last: landed, dropped: true, end }) : nothing}
    ${verdictView(host, diagram)}${panels}${buttons}<slot name="controls"></slot>${caption}
  </div>`;
}

/** It keeps its room while other steps pass. */
function verdictView(host: Host, { mainFigure, figure }: StillDiagram): unknown {
  const verdict = verdictOf(host.wordsFor(DIAGRAM_STRINGS), mainFigure);
  if (!verdict) return nothing;
  const state = figure === mainFigure ? '' : 'withheld';
  return html`<p
    class="notice ${verdict.tone} ${state}"
    part="status"
    .textContent=${verdict.text}
  ></p>`;
}

/** It takes the room of `main` whatever it shows, so that no step or move shifts the page. */
export function panelView(main: Panel, shown?: Panel): unknown {
  const { width, height, shapes, description } = { ...main, shapes: [], description: '', ...shown };
  const box = [0, 0, Math.max(width, main.width), height].map(rounded);
  const [mainWidth, mainHeight] = [main.width, main.height].map(rounded);
  return svgView({
    tag: 'svg',
    attributes: {
      class: 'panel',
      part: 'panel',
      viewBox: box.join(' '),
      preserveAspectRatio: 'xMidYMin',
      ...(description ? { role: 'img', 'aria-label': description } : { 'aria-hidden': 'true' }),
    },
    style: `width:min(100%,${mainWidth}em);aspect-ratio:${mainWidth}/${mainHeight}`,
    children: nodesOf(shapes),
  });
}

const hasCaptionMarkup = ({ element }: Host): boolean =>
  !!element.querySelector(':scope > [slot=caption]');

/** The writer's own markup, or else the `caption` attribute. */
export function captionView(host: Host): unknown {
  const { caption } = host.settings;
  if (!caption && !hasCaptionMarkup(host)) return nothing;
  return html`<div class="caption" id="caption" part="caption" dir="auto" lang=${host.pageLanguage}>
    <slot name="caption" .textContent=${caption}></slot>
  </div>`;
}

const figureStyles = css`
  .frame.figure {
    display: flex;
    flex-direction: column;
    gap: var(--bb-gap);
    max-width: var(--bb-figure-width);
    margin: auto;
    padding: var(--bb-figure-top) var(--bb-edge) var(--bb-edge);
    overflow: clip;
  }
  .frame.figure .board {
    width: min(100%, var(--bb-columns) * var(--bb-square));
    margin: 0 auto;
  }
  .figure > .notice {
    margin: 0 auto;
  }
  .withheld {
    visibility: hidden;
  }
  .panel {
    flex: none;
    order: 1;
    margin: 0 auto;
    direction: ltr;
  }
  .caption {
    order: 1;
    font-size: var(--bb-small);
    text-align: center;
  }
`;

export const DIAGRAM_STYLES = [boardStyles, figureStyles];
