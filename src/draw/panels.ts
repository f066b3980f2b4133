import { type Figure, showsHands, showsPieceSet, showsScores } from './figure.js';
import { drawHands } from './hands.js';
import { FIGURE_PHRASES, type Translate } from './phrases.js';
import { drawPieceSet, PIECE_SET_PHRASES } from './piece-set.js';
import { drawScores, SCORE_PHRASES } from './scores.js';
import type { Panel } from './shapes.js';
import { PASS_PHRASES } from './verdict.js';

/** All that a static figure can say. The element loads the last two only when it needs them. */
export const STATIC_PHRASES = {
  ...FIGURE_PHRASES,
  ...PASS_PHRASES,
  ...PIECE_SET_PHRASES,
  ...SCORE_PHRASES,
};

export type StaticWords = Translate<keyof typeof STATIC_PHRASES>;

export const panelsOf = (words: StaticWords, figure: Figure, names: readonly string[]): Panel[] => [
  ...(showsHands(figure) ? [drawHands(figure)] : []),
  ...(showsPieceSet(figure) ? [drawPieceSet(words, figure)] : []),
  ...(showsScores(figure) ? [drawScores(words, figure.game, names)] : []),
];
