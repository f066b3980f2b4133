import { type Bounds, cellOf } from '../engine/cells.js';
import type { Color } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import { type Attempt, parseMove } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import { drawOverlays } from './board.js';
import {
  drawMark,
  type Mark,
  type Overlay,
  parseCrop,
  parseMarks,
  parseOverlays,
  wholeBoard,
} from './marks.js';
import type { Shape } from './shapes.js';
import { judge, type Trial } from './trial.js';

/** What an author adds to a position, in the syntax of the attributes of the same names. */
export interface AnnotationText {
  /** The region to show, as in `a1-f6`. */
  readonly crop?: string;
  /** As in `c3 c3-e5 c3=A c3>e5`. */
  readonly marks?: string;
  /** A move to show with its verdict. */
  readonly trial?: string;
  /** Overlay names: `corners`, `forbidden`, `gains`, `numbers`, `hands`. */
  readonly show?: string;
}

/** The same, parsed. */
export interface Annotations {
  readonly region?: Bounds;
  readonly marks?: readonly Mark[];
  readonly trial?: Attempt;
  readonly overlays?: readonly Overlay[];
}

/** A position with everything that is drawn on it. */
export interface Figure {
  readonly game: Game;
  /** The colour that the overlays are about. */
  readonly color: Color;
  readonly region: Bounds;
  readonly marks: readonly Mark[];
  readonly overlays: readonly Overlay[];
  readonly trial?: Trial;
}

export const shows = (overlays: readonly Overlay[], name: Overlay['name']): boolean =>
  overlays.some((overlay) => overlay.name === name);

/** Throws an error that names the annotation and the cause if one cannot be read. */
export function parseAnnotations(text: AnnotationText, position: Position): Annotations {
  const { crop = '', marks = '', trial = '', show = '' } = text;
  return {
    region: parseCrop(crop, position),
    marks: parseMarks(marks, position),
    trial: trial.trim() ? parseMove(trial) : undefined,
    overlays: parseOverlays(show),
  };
}

export function figureOf(game: Game, annotations: Annotations = {}, turn = game.turn): Figure {
  const { region = wholeBoard(game.position), marks = [], overlays = [], trial } = annotations;
  const color = trial?.color ?? turn ?? game.colors[0];
  return {
    game,
    color,
    region,
    marks,
    overlays,
    trial: trial && judge(game, color, trial.squares.map(cellOf), shows(overlays, 'gains')),
  };
}

export const drawAnnotations = ({ game, color, overlays, marks }: Figure): Shape[] => [
  ...drawOverlays(game, color, overlays),
  // Labels go on top, so that no arrow strikes them out.
  ...['highlight', 'arrow', 'label'].flatMap((kind) =>
    marks.filter((mark) => mark.kind === kind).flatMap(drawMark),
  ),
];

/** Plain `hands` means the listed hands or, if none is listed, those of every colour in play. */
export function handsShown({ game, overlays }: Figure): Color[] {
  const { listed } = game.position;
  const colors = overlays
    .filter(({ name }) => name === 'hands')
    .flatMap(({ color }) => color ?? (listed.length ? listed : game.colors));
  return [...new Set(colors)];
}
