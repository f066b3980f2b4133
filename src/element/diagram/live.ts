import { css, type TemplateResult } from 'lit';
import { type Annotations, type Figure, figureOf } from '../../draw/figure.js';
import { squareOf } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { canMove } from '../../engine/legal.js';
import type { Move } from '../../engine/move.js';
import { UndoHistory } from '../../engine/undo-history.js';
import type { ExerciseGoal } from '../../lesson/goals.js';
import { colorsToTry } from '../../markup/diagram.js';
import { ExerciseMode } from '../exercise/mode.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { LiveGame } from '../surface/live-game.js';
import type { Scene } from '../surface/scene.js';
import { SURFACE_STYLES } from '../surface/styles.js';
import { Surface } from '../surface/surface.js';
import { surfaceView } from '../surface/view.js';
import { action } from '../ui/controls.js';
import { LIVE_DIAGRAM_STRINGS } from './strings.js';

/** What a diagram hands to the mode that runs inside it. */
export interface GivenFigure {
  figure(): Figure;
  /** What `done` asks for, if the diagram has it. */
  goal(): ExerciseGoal;
  /** The panels and the caption, for the figure as the reader has changed it. */
  footer(shown: Figure): unknown;
}

/** A diagram on which the reader can try pieces. */
export class LiveDiagram extends Mode {
  protected readonly ownStyles = [...SURFACE_STYLES, liveStyles];
  readonly #surface: Surface;
  readonly #live: LiveGame;
  readonly #history = new UndoHistory<Game>();
  readonly #colors: readonly Color[];

  /** The writer's trial gives way once the reader tries something, and keeps its colour till then. */
  readonly #figure = memo((game: Game, given: Figure, color: Color, isTouched: boolean): Figure => {
    const { region, marks, overlays, trial } = given;
    return {
      ...figureOf(game, { region, marks, overlays }, color),
      trial: isTouched ? undefined : trial,
    };
  });

  constructor(
    host: Host,
    private readonly given: GivenFigure,
  ) {
    super(host);
    const start = given.figure().game;
    this.#colors = colorsToTry(given.figure());
    this.#surface = new Surface(host, () => this.#scene, {
      place: (move) => this.play(move),
      press: (cell) => this.#live.press(cell),
      choose: (color) => this.#live.choose(color),
    });
    this.#live = new LiveGame(this.#surface, start, {
      moved: (before) => {
        this.#history.record(before);
        this.#sayOutcome();
      },
    });
  }

  override get game(): Game {
    return this.#live.game;
  }

  get #isTouched(): boolean {
    return this.#live.hasMoved || !!this.#surface.holder.held;
  }

  get #scene(): Scene {
    const colors = this.#colors;
    const color = this.#live.colorAmong(colors);
    const figure = this.#figure(this.game, this.given.figure(), color, this.#isTouched);
    return { figure, start: this.#live.start.position, access: 'place', colors };
  }

  override play(move: Move | string): boolean {
    return this.#live.attempt(move);
  }

  override undo(): void {
    this.#live.goTo(this.#history.undo(this.game) ?? this.game, 'undo');
  }

  override redo(): void {
    this.#live.goTo(this.#history.redo(this.game) ?? this.game, 'redo');
  }

  override reset(): void {
    this.#history.restart();
    this.#live.goTo(this.#live.start);
  }

  /** A legal move can still be the mistake that the figure is about, so a dead end is not praised. */
  #sayOutcome(): void {
    const words = this.host.wordsFor(LIVE_DIAGRAM_STRINGS);
    const { position, rules } = this.game;
    const count = this.#colors.flatMap((color) => position.hand(color)).length;
    const mayGoOn = this.#colors.some((color) => canMove(position, color, rules));
    if (count && !mayGoOn) this.#surface.say(words('allowedButStuck', { count }), 'bad');
    else this.#surface.say(count ? this.#surface.words('legal') : words('allDown'), 'good');
  }

  render(): TemplateResult {
    const { host } = this;
    const words = host.wordsFor(LIVE_DIAGRAM_STRINGS);
    const reset = action(words, 'reset', () => this.reset(), { disabled: !this.#isTouched });
    return surfaceView(this.#surface, {
      kind: 'figure',
      board: this.#live.hasMoved ? this.#live.landing : {},
      actions: [host.offers('restart') && reset],
      footer: this.given.footer(this.#scene.figure),
    });
  }
}

/** A live diagram that asks for a move. */
export class DiagramExercise extends Mode {
  protected readonly ownStyles = [liveStyles];
  declare protected inner: ExerciseMode;

  readonly #annotations = memo(({ region, marks, overlays, trial }: Figure): Annotations => ({
    region,
    marks,
    overlays,
    trial: trial && { color: trial.color, squares: trial.cells.map(squareOf) },
  }));

  constructor(
    host: Host,
    private readonly given: GivenFigure,
  ) {
    super(host);
    const start = given.figure().game;
    const goal = given.goal();
    const task = () => {
      const { praise, retry } = host.settings;
      return {
        start,
        goal,
        praise,
        retry,
        annotations: this.#annotations(given.figure()),
        language: host.pageLanguage,
      };
    };
    this.enter((inner) => new ExerciseMode(inner, task));
  }

  render(): TemplateResult {
    const footer = this.given.footer(this.inner.surface.scene().figure);
    return this.inner.render({ kind: 'figure', footer });
  }
}

const liveStyles = css`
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
