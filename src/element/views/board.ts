import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { drawBoard, drawCoordinates, drawLastMove } from '../../draw/board.js';
import { describeFigure } from '../../draw/describe.js';
import { drawAnnotations, type Figure } from '../../draw/figure.js';
import { boxOf, type Shape } from '../../draw/shapes.js';
import { drawTrial } from '../../draw/trial.js';
import type { Move } from '../../engine/move.js';
import { handBits, placedBits } from '../../engine/position.js';
import type { Host } from '../host.js';
import { drawingView, labelsView, shapesView } from './shapes.js';

export interface BoardOptions {
  /** Marks every colour's start squares. A figure is a fragment, and marks only its own colour's. */
  readonly wholeGame?: boolean;
  readonly last?: Move;
  /** Whether the last move has only just landed. */
  readonly dropped?: boolean;
  /** What follows the pointer. It has a layer of its own, so that the rest is not drawn again. */
  readonly moving?: readonly Shape[];
}

/** The board with its coordinates. `cover` lies exactly over the squares, and is what is read out. */
export function boardView(
  host: Host,
  figure: Figure,
  cover: unknown,
  { last, dropped, moving, wholeGame }: BoardOptions,
): TemplateResult {
  const { game, region, color, trial } = figure;
  const shown = !host.settings.noCoordinates;
  const area = boxOf(region);
  const [, , columns, rows] = area;
  const { shapes, box } = drawCoordinates(region, shown);
  const [, , width, height] = box;
  const starters = game.colors.filter(
    (each) =>
      (wholeGame || each === color) &&
      handBits(game.position, each) &&
      !placedBits(game.position, each),
  );
  const layers = () => [
    shapesView(drawBoard(game, starters)),
    last &&
      keyed(
        last,
        svg`<g class=${dropped ? 'dropped' : ''}>${shapesView(drawLastMove(last.cells))}</g>`,
      ),
    trial && shapesView(drawTrial(game, trial)),
    shapesView(drawAnnotations(figure)),
  ];
  // Setting the style property goes through the CSSOM, which a content security policy allows.
  return html`<div class="board" part="board" .style=${`--columns:${width};--rows:${height}`}>
    ${guard([String(box)], () => drawingView(box, labelsView(shapes)))}
    <div
      class="area"
      .style=${`width:${(100 * columns) / width}%;height:${(100 * rows) / height}%`}
    >
      ${drawingView(area, guard([figure, last], layers))}
      ${moving && drawingView(area, shapesView(moving), 'moving')} ${cover}
    </div>
  </div>`;
}

/** A board that is only looked at. */
export function pictureView(
  host: Host,
  figure: Figure,
  options: BoardOptions & { focusable?: boolean } = {},
): TemplateResult {
  const label = describeFigure(host.words, figure);
  const cover = html`<div
    class="grid"
    role="img"
    aria-label=${label}
    tabindex=${options.focusable ? 0 : nothing}
  ></div>`;
  return boardView(host, figure, cover, options);
}
