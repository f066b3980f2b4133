import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawBoard, drawCoordinates, drawLastMove } from '../../draw/board.js';
import { drawAnnotations, type Figure } from '../../draw/figure.js';
import { drawMark } from '../../draw/marks.js';
import { turnBox, turnPoint, turnsFor, turnShapes } from '../../draw/orientation.js';
import { drawMove } from '../../draw/pieces.js';
import { boxOf, centerOf, type Shape } from '../../draw/shapes.js';
import { drawTrial } from '../../draw/trial.js';
import type { Bounds } from '../../engine/cells.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { handBits, placedBits } from '../../engine/position.js';
import type { Host } from '../shell/host.js';
import { drawingNode, drawingView, labelsNode, nodesOf, svgView } from './drawing.js';
import { arriving, type Motion, pivotStyle } from './motion.js';

export interface BoardOptions {
  /** Marks every colour's start squares. A figure is a fragment, and marks only its own colour's. */
  readonly wholeGame?: boolean;
  readonly last?: Move;
  /** Whether the last move has only just landed. */
  readonly dropped?: boolean;
  /** Whether it came from another player's hand, and not from the reader's. */
  readonly arrived?: boolean;
  /** The end of a game whose steps are shown, so that `orientation` turns them all alike. */
  readonly end?: Game;
  /** Pieces that stand back from the others. Like `extra`, it is drawn anew for a new array. */
  readonly faded?: readonly Move[];
  /** What a mode draws on top. Keep it the same array for as long as it is the same drawing. */
  readonly extra?: readonly Shape[];
  /** Where a held piece could go. */
  readonly dots?: readonly Shape[];
  /** What follows the pointer. It has a layer of its own, so that the rest is not drawn again. */
  readonly moving?: readonly Shape[];
  readonly motion?: Motion;
}

function piecesOf({ game, color }: Figure, { wholeGame, faded }: BoardOptions, landing?: Move) {
  const starters = game.colors.filter(
    (each) =>
      (wholeGame || each === color) &&
      handBits(game.position, each) &&
      !placedBits(game.position, each),
  );
  return drawBoard(game, starters, faded, landing);
}

/** The coordinates and the measures of a region. Nearly all boards share one of a few. */
const outlines = new Map<string, ReturnType<typeof outlineOf>>();

function outlineOf(region: Bounds, hasCoordinates: boolean, turns: number) {
  const area = turnBox(boxOf(region), turns);
  const { shapes, box } = drawCoordinates(region, hasCoordinates, turns);
  const [[, , columns, rows], [, , width, height]] = [area, box];
  return {
    area,
    labels: hasCoordinates ? drawingNode(box, [labelsNode(shapes)]) : undefined,
    boardStyle: `--bb-columns:${width};--bb-rows:${height}`,
    areaStyle: `width:${(100 * columns) / width}%;height:${(100 * rows) / height}%`,
  };
}

function sharedOutline(region: Bounds, hasCoordinates: boolean, turns: number) {
  const key = `${boxOf(region)} ${hasCoordinates} ${turns}`;
  const outline = outlines.get(key) ?? outlineOf(region, hasCoordinates, turns);
  outlines.set(key, outline);
  return outline;
}

/** The board with its coordinates. `cover` lies exactly over the squares, and is what is read out. */
export function boardView(
  host: Host,
  figure: Figure,
  cover: unknown,
  options: BoardOptions,
): TemplateResult {
  const { game, region, trial } = figure;
  const { last, dropped, arrived, end = game, faded, extra, moving, motion } = options;
  const turns = turnsFor(end, host.settings.orientation);
  const outline = sharedOutline(region, !host.settings.noCoordinates, turns);
  const { area } = outline;
  const { highlight } = host;
  const pointedAt = highlight?.position === figure.game.position ? highlight.marks : undefined;
  const layer = (shapes: readonly Shape[], kind?: string, motion?: Motion) =>
    drawingView(area, turnShapes(shapes, turns), kind, motion);

  // A piece that lands has its own layer, between the other pieces and what is drawn on them.
  const landing = dropped ? last : undefined;
  const pieces = () => layer(piecesOf(figure, options, landing));
  const lastMove = () => {
    if (!landing) return last && layer(drawLastMove(last.cells));
    const squares = landing.cells.map((cell) => turnPoint(centerOf(cell), turns));
    const piece = { squares, box: area };
    const shapes = turnShapes([...drawMove(landing), ...drawLastMove(landing.cells)], turns);
    // Two names for one animation let the same element play it again, which is far cheaper than
    // a new element or `animate`.
    const kind = game.position.pieces.length % 2 ? 'dropped' : 'dropped again';
    const node = { ...drawingNode(area, nodesOf(shapes), kind), style: pivotStyle(piece) };
    return svgView(node, arrived ? arriving(landing, piece, landing.color) : undefined);
  };
  const onTop = () => {
    const shapes = [
      ...(trial ? drawTrial(game, trial) : []),
      ...drawAnnotations(figure),
      ...(extra ?? []),
      ...(pointedAt ?? []).flatMap(drawMark),
    ];
    return shapes.length ? layer(shapes) : nothing;
  };
  // Setting the style property goes through the CSSOM, which a content security policy allows.
  return html`<div class="board" part="board" .style=${outline.boardStyle}>
    ${outline.labels && svgView(outline.labels)}
    <div class="area" .style=${outline.areaStyle}>
      ${guard([game, figure.color, faded, landing, area], pieces)}
      ${guard([last, landing, area], lastMove)} ${guard([figure, extra, pointedAt, area], onTop)}
      ${options.dots?.length ? layer(options.dots) : nothing} ${cover}
      ${moving && layer(moving, 'moving', motion)}
    </div>
  </div>`;
}

export const boardStyles = css`
  svg {
    display: block;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    font-size: 16px;
    /* Otherwise it is shaped again for every scale. */
    text-rendering: geometricPrecision;
  }
  .board {
    position: relative;
    aspect-ratio: var(--bb-columns) / var(--bb-rows);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .board svg,
  .grid {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .area {
    position: absolute;
    top: 0;
    right: 0;
  }
  .grid {
    outline-offset: 0;
  }
  .dropped {
    will-change: transform;
    animation: settle 0.16s ease-out;
  }
  .again {
    animation-name: settle-again;
  }
  @keyframes settle {
    from {
      transform: scale(1.18);
    }
  }
  @keyframes settle-again {
    from {
      transform: scale(1.18);
    }
  }
  .swatch {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
  }
  .notice {
    font-size: 0.875em;
  }
  p.good,
  p.bad,
  p.news {
    padding-inline-start: 0.5em;
    border-inline-start: 4px solid var(--bb-accent);
  }
  p.good {
    border-color: var(--bb-green);
  }
  p.bad {
    border-color: var(--bb-red);
  }
`;
