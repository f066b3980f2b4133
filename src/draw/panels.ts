import { restingShape } from '../engine/pieces.js';
import { handsShown, showsHands, showsPieceSet, showsScores } from './annotations.js';
import { column, flow, PANEL_WIDTH, panelOf, pieceBlock } from './blocks.js';
import type { Figure } from './figure.js';
import { FIGURE_PHRASES, type Translate } from './phrases.js';
import { drawPieceSet, PIECE_SET_PHRASES } from './piece-set.js';
import { drawScores, SCORE_PHRASES } from './scores.js';
import type { Panel } from './shapes.js';
import { PASS_PHRASES } from './verdict.js';

/** All that a static figure can say. */
export const STATIC_PHRASES = {
  ...FIGURE_PHRASES,
  ...PASS_PHRASES,
  ...PIECE_SET_PHRASES,
  ...SCORE_PHRASES,
};

export type StaticWords = Translate<keyof typeof STATIC_PHRASES>;

/** Hands of more pieces than this are set wider, and so drawn smaller. */
const FEW = 8;

/** The hands that a figure shows. The board's text alternative already lists them. */
export function drawHands(figure: Figure): Panel {
  const hands = handsShown(figure).map((color) =>
    figure.game.position.hand(color).map((piece) => pieceBlock(color, restingShape(piece))),
  );
  const width = PANEL_WIDTH * (hands.some((hand) => hand.length > FEW) ? 1.5 : 1);
  const rows = hands.filter((hand) => hand.length).map((hand) => flow(hand, 0.7, { width }));
  return panelOf(column(rows, 1.2));
}

/** The hands, the piece set and the scores, each in its place if the figure shows it. */
export const panelsByKind = (words: StaticWords, figure: Figure, names: readonly string[]) => [
  showsHands(figure) ? drawHands(figure) : undefined,
  showsPieceSet(figure) ? drawPieceSet(words, figure) : undefined,
  showsScores(figure) ? drawScores(words, figure.game, names) : undefined,
];

export const panelsOf = (words: StaticWords, figure: Figure, names: readonly string[]): Panel[] =>
  panelsByKind(words, figure, names).filter((panel) => !!panel);
