import { css } from 'lit';
import type { Annotations, Figure } from '../../draw/figure.js';
import { squareOf } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { canMove } from '../../engine/legal.js';
import { UndoHistory } from '../../engine/undo-history.js';
import type { ExerciseGoal } from '../../lesson/exercise-goal.js';
import { ExerciseMode } from '../exercise/mode.js';
import { TryingMode } from '../exercise/trying.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import type { Scene } from '../surface/scene.js';
import { SURFACE_STYLES } from '../surface/styles.js';
import type { SurfaceParts } from '../surface/view.js';
import { action } from '../ui/controls.js';

export const LIVE_DIAGRAM_STRINGS = {
  reset: 'Reset',
  allDown: 'Every piece is placed. Well done!',
  allowedButStuck: {
    one: 'That is allowed, but now there is no room for the piece that is left.',
    other: 'That is allowed, but now there is no room for the {count} pieces that are left.',
  },
};

/** The mode that runs inside a live diagram. It offers the hands of `colors`, or sets an exercise. */
export function liveMode(
  host: Host,
  figure: () => Figure,
  colors: readonly Color[],
  goal?: ExerciseGoal,
): TryingMode {
  const annotationsOf = memo(({ region, marks, overlays, trial }: Figure): Annotations => ({
    region,
    marks,
    overlays,
    trial: trial && { color: trial.color, squares: trial.cells.map(squareOf) },
  }));
  const annotations = () => annotationsOf(figure());
  const start = figure().game;
  if (!goal) return new LiveDiagram(host, start, colors, annotations);
  return new ExerciseMode(host, () => {
    const { praise, retry } = host.settings;
    return { start, goal, praise, retry, annotations: annotations(), language: host.pageLanguage };
  });
}

/** A diagram on which the reader can try pieces, with nothing to find. */
class LiveDiagram extends TryingMode {
  protected readonly ownStyles = SURFACE_STYLES;
  readonly #history = new UndoHistory<Game>();

  constructor(
    host: Host,
    start: Game,
    private readonly colors: readonly Color[],
    private readonly annotations: () => Annotations,
  ) {
    super(host, start);
  }

  get scene(): Scene {
    const { colors, live } = this;
    const figure = this.figureWith(this.annotations(), live.colorAmong(colors));
    return { figure, start: live.start.position, access: 'place', colors };
  }

  override undo(): void {
    this.live.goTo(this.#history.undo(this.game) ?? this.game, 'undo');
  }

  override redo(): void {
    this.live.goTo(this.#history.redo(this.game) ?? this.game, 'redo');
  }

  override reset(): void {
    this.#history.restart();
    this.live.goTo(this.live.start);
  }

  /** A legal move can still be the mistake that the figure is about, so a dead end is not praised. */
  protected override moved(before: Game): void {
    this.#history.record(before);
    const words = this.host.wordsFor(LIVE_DIAGRAM_STRINGS);
    const { position, rules } = this.game;
    const count = this.colors.flatMap((color) => position.hand(color)).length;
    const mayGoOn = this.colors.some((color) => canMove(position, color, rules));
    if (count && !mayGoOn) this.surface.say(words('allowedButStuck', { count }), 'bad');
    else this.surface.say(count ? this.surface.words('legal') : words('allDown'), 'good');
  }

  protected parts(): SurfaceParts {
    const words = this.host.wordsFor(LIVE_DIAGRAM_STRINGS);
    const reset = action(words, 'reset', () => this.reset(), { disabled: !this.isTouched });
    return { actions: [this.host.offers('restart') && reset] };
  }
}

export const liveStyles = css`
  .figure .stage,
  .figure .side {
    min-height: 0;
    margin: 0;
  }
  .figure .fitted {
    position: static;
    container-type: normal;
  }
  .figure .header {
    display: none;
  }
  .frame.figure .header:has(.other-hand) {
    display: flex;
  }
  /* A height that a prerendered picture can reserve. */
  .figure .other-hand {
    height: var(--bb-rival-hands);
    font-size: var(--bb-rival-text);
  }
  .figure .other-hand .hand {
    max-height: 100%;
  }
  .figure .status,
  .figure .side {
    order: 1;
  }
  /* The same on every screen, so that a prerendered picture can reserve them. */
  @media screen {
    .frame.figure .side {
      gap: var(--bb-side-gap);
    }
    .frame.figure .tray {
      grid-auto-rows: minmax(var(--bb-tray-row), 1fr);
    }
    .frame.figure .controls button {
      min-height: var(--bb-button);
    }
    .frame.figure .segments button {
      min-height: var(--bb-segment);
    }
    /* The board leaves room on the screen for the most that can stand around it. */
    .figure .fitted {
      --bb-tallest: var(--bb-live-height);
    }
    .figure .board {
      max-width: calc(var(--bb-tallest) * var(--bb-columns) / var(--bb-rows));
    }
  }

  /* A phone held sideways: the rest stands beside the board, as in the other modes. */
  @container (min-width: 30em) {
    @media screen and (max-height: 33em) {
      .root .frame.figure {
        display: grid;
        grid-template: auto auto 1fr / var(--bb-sideways-columns);
        grid-template-areas: 'stage header' 'stage status' 'stage side';
        max-width: none;
        column-gap: 0.75em;
      }
      .figure .fitted {
        --bb-tallest: var(--bb-sideways-height);
        height: var(--bb-tallest);
      }
      .figure > :is(.panel, .caption) {
        grid-column: 1 / -1;
      }
      .figure > .caption {
        justify-self: center;
        max-width: var(--bb-caption-width);
      }
    }
  }
`;
