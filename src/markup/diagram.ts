import { type Annotations, type Figure, figureOf, turnShown } from '../draw/figure.js';
import type { Color } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import { historyOf } from '../engine/history.js';
import { handBits, type Position } from '../engine/position.js';
import { type Content, wholeContent, withMoves } from './content.js';
import { type Settings, stepNumber } from './settings.js';

/** What a diagram can show. The element and the prerendered picture both read it from here. */
export class Diagram {
  /** Its start, and then the game after each move of its record and its `moves`. */
  readonly steps: readonly Game[];
  readonly #written?: Position;
  readonly #recordNames: readonly string[];

  /** Throws an error for the writer if a move is illegal. */
  constructor(content: Content, { moves }: Settings) {
    const { game, position, record } = wholeContent(content);
    this.steps = historyOf(withMoves(game, moves, true));
    this.#written = record ? undefined : position;
    this.#recordNames = record?.names ?? [];
  }

  get last(): number {
    return this.steps.length - 1;
  }

  /** The step that the writer means, and that a trial or a pass is about. By default the last. */
  mainStep({ stated, step }: Settings): number {
    return Math.min(stated.includes('step') ? stepNumber(step) : Infinity, this.last);
  }

  names({ names }: Settings): readonly string[] {
    return names.length ? names : this.#recordNames;
  }

  figureAt(index: number, annotations: Annotations): Figure {
    const game = this.steps[index];
    return figureOf(game, annotations, turnShown(game, this.#written ?? game.position));
  }

  /** The same without what is only true of the main step. */
  passingFigureAt(index: number, { overlays, ...annotations }: Annotations): Figure {
    const lasting = overlays?.filter(({ name }) => name !== 'pass');
    return this.figureAt(index, { ...annotations, overlays: lasting, trial: undefined });
  }
}

/** Whose pieces a live diagram offers: the listed hands, or else that of the colour to move. */
export function colorsToTry({ game: { position }, color }: Figure): Color[] {
  const listed = position.listed.filter((each) => handBits(position, each));
  return listed.length ? listed : [color];
}

/** A diagram is still unless it plays, or its writer asks for the buttons. */
export const wantsPlayer = ({ live, autoplay, loop, controls }: Settings): boolean =>
  !live &&
  (autoplay || loop || !!controls?.some((name) => name === 'steps' || name === 'autoplay'));
