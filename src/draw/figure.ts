import { type Bounds, cellOf } from '../engine/cells.js';
import type { Color } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import type { Attempt, Move } from '../engine/move.js';
import { drawOverlays } from './board.js';
import { drawMark, type Mark, type Overlay, wholeBoard } from './marks.js';
import type { Shape } from './shapes.js';
import { drawPass, judge, judgePass, type Pass, type Trial } from './trial.js';

/** What an author adds to a position. */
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
  readonly pass?: Pass;
  /** Pieces that are only in the way, as in a puzzle. */
  readonly faded?: readonly Move[];
}

export const shows = (overlays: readonly Overlay[], name: Overlay['name']): boolean =>
  overlays.some((overlay) => overlay.name === name);

export function figureOf(game: Game, annotations: Annotations = {}, turn = game.turn): Figure {
  const { region = wholeBoard(game.position), marks = [], overlays = [], trial } = annotations;
  const color = trial?.color ?? turn ?? game.colors[0];
  const pass = overlays.find(({ name }) => name === 'pass');
  return {
    game,
    color,
    region,
    marks,
    overlays,
    trial: trial && judge(game, color, trial.squares.map(cellOf), shows(overlays, 'gains')),
    pass: pass && judgePass(game, pass.color, color),
  };
}

export const drawAnnotations = ({ game, color, overlays, marks, pass }: Figure): Shape[] => [
  ...(pass ? drawPass(game, pass) : []),
  ...drawOverlays(game, color, overlays),
  // Labels go on top, so that no arrow strikes them out.
  ...['highlight', 'arrow', 'label'].flatMap((kind) =>
    marks.filter((mark) => mark.kind === kind).flatMap(drawMark),
  ),
];
