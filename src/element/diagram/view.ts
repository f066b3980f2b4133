import { html, nothing, type TemplateResult } from 'lit';
import { showsBoard } from '../../draw/figure.js';
import { verdictOf } from '../../draw/verdict.js';
import type { Host } from '../shell/host.js';
import { pictureView } from '../ui/board.js';
import type { DiagramMode } from './mode.js';
import { panelsView } from './panels.js';
import { DIAGRAM_STRINGS } from './strings.js';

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

/** It keeps its room while other steps pass. */
function verdictView({ host, mainFigure, figure }: DiagramMode): unknown {
  const verdict = verdictOf(host.wordsFor(DIAGRAM_STRINGS), mainFigure);
  if (!verdict) return nothing;
  const state = figure === mainFigure ? '' : 'withheld';
  return html`<p
    class="notice ${verdict.tone} ${state}"
    part="status"
    .textContent=${verdict.text}
  ></p>`;
}

export function diagramView(mode: DiagramMode): TemplateResult {
  const { host, figure, mainFigure, landed } = mode;
  const caption = captionView(host);
  return html`<div
    class="frame figure"
    part="frame"
    role="figure"
    aria-labelledby=${caption === nothing ? nothing : 'caption'}
  >
    ${showsBoard(mainFigure) ? pictureView(host, figure, { last: landed, dropped: true }) : nothing}
    ${verdictView(mode)}${panelsView(mode, figure)}${mode.player?.render()}${caption}
  </div>`;
}
