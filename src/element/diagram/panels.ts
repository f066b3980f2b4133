import { nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Figure, showsHands, showsPieceSet, showsScores } from '../../draw/figure.js';
import { type Panel, rounded } from '../../draw/shapes.js';
import { svgView } from '../ui/drawing.js';
import { nodesOf } from '../ui/shapes.js';
import type { DiagramMode } from './mode.js';
import { HANDS, PIECE_SET, SCORES } from './parts.js';
import { DIAGRAM_STRINGS } from './strings.js';

/** Each kind of panel in its place, or false if the figure does not show it. */
function panelsOf({ host, diagram }: DiagramMode, figure: Figure): (Panel | false)[] {
  const pieceSet = ({ drawPieceSet, PIECE_SET_PHRASES } = PIECE_SET.module) =>
    drawPieceSet(host.wordsFor(PIECE_SET_PHRASES), figure);
  const scores = ({ drawScores, SCORE_PHRASES } = SCORES.module) =>
    drawScores(host.wordsFor(SCORE_PHRASES), figure.game, diagram.names(host.settings));
  return [
    showsHands(figure) && HANDS.module.drawHands(figure),
    showsPieceSet(figure) && pieceSet(),
    showsScores(figure) && scores(),
  ];
}

/** It takes the room of `main` whatever it shows, so that no step or move shifts the page. */
function panelView(main: Panel, shown: Panel | false): unknown {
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

/** The hands, the piece set and the scores, as far as the diagram shows them. */
export function panelsView(mode: DiagramMode, figure: Figure): unknown {
  const { host, mainFigure, diagram } = mode;
  const names = diagram.names(host.settings).join();
  return guard([figure, mainFigure, names, host.wordsFor(DIAGRAM_STRINGS)], () => {
    const main = panelsOf(mode, mainFigure);
    const shown = figure === mainFigure ? main : panelsOf(mode, figure);
    return main.map((panel, index) => (panel ? panelView(panel, shown[index]) : nothing));
  });
}
