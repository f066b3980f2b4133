/** Reads a diagram's annotations, and says what they ask to see. A game loads none of this. */
import type { Color } from '../engine/colors.js';
import { Game } from '../engine/game.js';
import { parseMove } from '../engine/move.js';
import { handBits, type Position, withLabels } from '../engine/position.js';
import { type Annotations, type Figure, shows } from './figure.js';
import { type Overlay, parseCrop, parseMarks, parseOverlays } from './marks.js';

/** What an author adds to a position, in the syntax of the attributes of the same names. */
export interface AnnotationText {
  /** The region to show, as in `a1-f6`. */
  readonly crop?: string;
  /** As in `c3 c3-e5 c3=A c3>e5`. */
  readonly marks?: string;
  /** A move to show with its verdict. */
  readonly trial?: string;
  /** Overlays and figures, as in `corners hands`, `red:pass`, `scores` or `pieces F5 turns`. */
  readonly show?: string;
}

/** Throws an error that names the annotation and the cause if one cannot be read. */
export function parseAnnotations(text: AnnotationText, position: Position): Annotations {
  const [crop, marks, trial, show] = [text.crop, text.marks, text.trial, text.show].map((each) =>
    String(each ?? ''),
  );
  return {
    region: parseCrop(crop, position),
    marks: parseMarks(marks, position),
    trial: trial.trim() ? parseMove(trial) : undefined,
    overlays: parseOverlays(show),
  };
}

/**
 * Whose turn a figure shows, given the position as it was written. A game skips a colour whose
 * listed pieces do not fit, but a figure may be about exactly that.
 */
export function turnShown(game: Game, written: Position): Color | undefined {
  if (game.lastMove) return game.turn;
  if (written.turn || !written.listed.length) return written.turn ?? game.turn;
  const finished = written.listed.filter((color) => !handBits(written, color));
  const hands = Object.fromEntries(finished.map((color) => [color, 0]));
  return Game.start({ ...game.rules, position: withLabels(written, { hands }) }).turn;
}

/** Plain `hands` means the listed hands or, if none is listed, those of every colour in play. */
export function handsShown({ game, overlays, pass }: Figure): Color[] {
  const { listed } = game.position;
  const colors = overlays
    .filter(({ name }) => name === 'hands')
    .flatMap(({ color }) => color ?? (listed.length ? listed : game.colors));
  return [...new Set(pass ? [pass.color, ...colors] : colors)];
}

const PIECE_SET: readonly Overlay['name'][] = ['pieces', 'turns', 'flips'];
const OFF_THE_BOARD = [...PIECE_SET, 'scores'];

type Shown = Pick<Figure, 'overlays'>;

export const showsHands = ({ overlays }: Shown): boolean =>
  shows(overlays, 'hands') || shows(overlays, 'pass');

export const showsPieceSet = ({ overlays }: Shown): boolean =>
  PIECE_SET.some((name) => shows(overlays, name));

export const showsScores = ({ overlays }: Shown): boolean => shows(overlays, 'scores');

export const showsPanels = (shown: Shown): boolean =>
  showsHands(shown) || showsPieceSet(shown) || showsScores(shown);

/** The piece set and the scores take the board's place, unless something is to be seen on it. */
export function showsBoard(figure: Figure): boolean {
  const { trial, marks, overlays } = figure;
  if (trial || marks.length || !(showsPieceSet(figure) || showsScores(figure))) return true;
  return overlays.some(({ name }) => !OFF_THE_BOARD.includes(name));
}
