import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { drawBoard, drawCoordinates, drawLastMove } from '../../draw/board.js';
import { describeFigure } from '../../draw/describe.js';
import { drawAnnotations, type Figure } from '../../draw/figure.js';
import { drawMark } from '../../draw/marks.js';
import { FIGURE_PHRASES } from '../../draw/phrases.js';
import { boxOf, type Shape } from '../../draw/shapes.js';
import { drawTrial } from '../../draw/trial.js';
import type { Bounds } from '../../engine/cells.js';
import type { Move } from '../../engine/move.js';
import { handBits, placedBits } from '../../engine/position.js';
import type { Host } from '../shell/host.js';
import { svgView } from './drawing.js';
import { drawingNode, drawingView, labelsNode } from './shapes.js';

export interface BoardOptions {
  /** Marks every colour's start squares. A figure is a fragment, and marks only its own colour's. */
  readonly wholeGame?: boolean;
  readonly last?: Move;
  /** Whether the last move has only just landed. */
  readonly dropped?: boolean;
  /** Pieces that stand back from the others. Like `extra`, it is drawn anew for a new array. */
  readonly faded?: readonly Move[];
  /** What a mode draws on top. Keep it the same array for as long as it is the same drawing. */
  readonly extra?: readonly Shape[];
  /** What follows the pointer. It has a layer of its own, so that the rest is not drawn again. */
  readonly moving?: readonly Shape[];
}

function shapesOf(figure: Figure, wholeGame?: boolean, faded?: readonly Move[]): Shape[] {
  const { game, color, trial } = figure;
  const starters = game.colors.filter(
    (each) =>
      (wholeGame || each === color) &&
      handBits(game.position, each) &&
      !placedBits(game.position, each),
  );
  return [
    ...drawBoard(game, starters, faded),
    ...(trial ? drawTrial(game, trial) : []),
    ...drawAnnotations(figure),
  ];
}

/** The coordinates and the measures of a region. Nearly all boards share one of a few. */
const outlines = new Map<string, ReturnType<typeof outlineOf>>();

function outlineOf(region: Bounds, hasCoordinates: boolean) {
  const area = boxOf(region);
  const { shapes, box } = drawCoordinates(region, hasCoordinates);
  const [[, , columns, rows], [, , width, height]] = [area, box];
  return {
    area,
    labels: hasCoordinates ? drawingNode(box, [labelsNode(shapes)]) : undefined,
    boardStyle: `--bb-columns:${width};--bb-rows:${height}`,
    areaStyle: `width:${(100 * columns) / width}%;height:${(100 * rows) / height}%`,
  };
}

function sharedOutline(region: Bounds, hasCoordinates: boolean) {
  const key = `${boxOf(region)} ${hasCoordinates}`;
  const outline = outlines.get(key) ?? outlineOf(region, hasCoordinates);
  outlines.set(key, outline);
  return outline;
}

/** The board with its coordinates. `cover` lies exactly over the squares, and is what is read out. */
export function boardView(
  host: Host,
  figure: Figure,
  cover: unknown,
  { last, dropped, faded, extra, moving, wholeGame }: BoardOptions,
): TemplateResult {
  const outline = sharedOutline(figure.region, !host.settings.noCoordinates);
  const { area } = outline;
  const { highlight } = host;
  const pointedAt = highlight?.position === figure.game.position ? highlight.marks : undefined;
  const still = () =>
    drawingView(area, [
      ...shapesOf(figure, wholeGame, faded),
      ...(extra ?? []),
      ...(pointedAt ?? []).flatMap(drawMark),
    ]);
  const lastMove = () =>
    last && keyed(last, drawingView(area, drawLastMove(last.cells), dropped ? 'dropped' : ''));
  // Setting the style property goes through the CSSOM, which a content security policy allows.
  return html`<div class="board" part="board" .style=${outline.boardStyle}>
    ${outline.labels && svgView(outline.labels)}
    <div class="area" .style=${outline.areaStyle}>
      ${guard([figure, faded, extra, pointedAt], still)} ${guard([last, area], lastMove)} ${cover}
      ${moving && drawingView(area, moving, 'moving')}
    </div>
  </div>`;
}

/** A board that is only looked at. */
export function pictureView(
  host: Host,
  figure: Figure,
  options: BoardOptions & { focusable?: boolean } = {},
): TemplateResult {
  const words = host.wordsFor(FIGURE_PHRASES);
  const cover = html`<div
    class="grid"
    role="img"
    aria-label=${guard([figure, words], () => describeFigure(words, figure))}
    tabindex=${options.focusable ? 0 : nothing}
  ></div>`;
  return boardView(host, figure, cover, options);
}
