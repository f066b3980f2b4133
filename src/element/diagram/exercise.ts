import { css, type TemplateResult } from 'lit';
import type { Annotations, Figure } from '../../draw/figure.js';
import { squareOf } from '../../engine/cells.js';
import { parseExercise } from '../../lesson/goals.js';
import { ExerciseMode } from '../exercise/mode.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { liveStyles } from './live-styles.js';
import type { DiagramMode } from './mode.js';
import { panelsView } from './panels.js';
import { captionView } from './view.js';

const exerciseStyles = css`
  .frame.figure .header:has(.other-hand) {
    display: flex;
  }
  /* A height that a prerendered picture can reserve. */
  .figure .other-hand {
    height: 3em;
  }
  .figure .other-hand .hand {
    max-height: 100%;
  }
`;

/** A live diagram that asks for a move. */
export class DiagramExercise extends Mode {
  protected readonly ownStyles = [liveStyles, exerciseStyles];
  declare protected inner: ExerciseMode;

  readonly #annotations = memo(({ region, marks, overlays, trial }: Figure): Annotations => ({
    region,
    marks,
    overlays,
    trial: trial && { color: trial.color, squares: trial.cells.map(squareOf) },
  }));

  constructor(
    host: Host,
    private readonly outer: DiagramMode,
  ) {
    super(host);
    const start = outer.figure.game;
    const { done, wrong } = host.settings;
    const goal = parseExercise(done, wrong.split('|'), start);
    const task = () => {
      const { praise, retry } = host.settings;
      return {
        start,
        goal,
        praise,
        retry,
        annotations: this.#annotations(outer.figure),
        language: host.pageLanguage,
      };
    };
    this.enter((inner) => new ExerciseMode(inner, task));
  }

  render(): TemplateResult {
    const footer = [
      panelsView(this.outer, this.inner.surface.scene().figure),
      captionView(this.host),
    ];
    return this.inner.render({ kind: 'figure', footer });
  }
}
