import { parseAnnotations, turnShown } from '../draw/annotations.js';
import { type Figure, figureOf } from '../draw/figure.js';
import type { Color } from '../engine/colors.js';
import { type Game, historyOf } from '../engine/game.js';
import { playOn } from '../engine/play-on.js';
import { handBits } from '../engine/position.js';
import { type ExerciseGoal, parseExercise } from '../lesson/exercise-goal.js';
import { type Described, namesOf, notesOnUnused, type Reader } from './board.js';
import { readingWhole } from './content.js';
import { type Settings, stepNumber } from './settings.js';

export interface DiagramBoard extends Described {
  readonly kind: 'diagram';
  readonly game: Game;
  /** The step that the writer means, and that a trial or a pass is about. By default the last. */
  readonly step: number;
  /** Its start, and then the game after each move of its record and its `moves`. */
  readonly steps: readonly Game[];
  figureAt(step: number): Figure;
  /** What `done` asks for at a step. Throws if it cannot be asked there. */
  goalAt(step: number): ExerciseGoal;
}

const USED = ['crop', 'marks', 'trial', 'live', 'done', 'step', 'autoplay', 'loop'] as const;

export const readingDiagram: Reader<DiagramBoard> = function* (source, start) {
  const { game, position, record } = yield* readingWhole(source, start);
  const steps = historyOf(playOn(game, start.moves, true));
  const last = steps.length - 1;
  const goalAt = (step: number) => parseExercise(start.done, start.wrong.split('|'), steps[step]);

  return (settings) => {
    const step = settings.stated.includes('step')
      ? Math.min(stepNumber(settings.step), last)
      : last;
    const annotations = parseAnnotations(settings, steps[step].position);
    if (settings.done) goalAt(step);
    const overlays = annotations.overlays?.filter(({ name }) => name !== 'pass');
    const inPassing = { ...annotations, overlays, trial: undefined };
    return {
      kind: 'diagram',
      game: steps[step],
      step,
      steps,
      figureAt(index) {
        const shown = steps[index];
        const turn = turnShown(shown, record ? shown.position : position);
        return figureOf(shown, index === step ? annotations : inPassing, turn);
      },
      goalAt,
      caption: settings.caption,
      names: namesOf(settings, record),
      notes: [...notesOnUnused(settings, USED), ...notesOnPlaying(settings, last > 0)],
    };
  };
};

function notesOnPlaying(settings: Settings, hasMoves: boolean): string[] {
  if (hasMoves && !settings.live) return [];
  const cause = hasMoves ? 'is live' : 'has no moves';
  return (['autoplay', 'loop', 'step'] as const)
    .filter((name) => settings[name] && !(name === 'step' && hasMoves))
    .map((name) => `${name} has no effect on a diagram that ${cause}.`);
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
