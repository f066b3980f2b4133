import type { CSSResult, TemplateResult } from 'lit';
import { type Annotations, type Figure, parseAnnotations } from '../../draw/figure.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { type Diagram, wantsPlayer } from '../../markup/diagram.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { clamp } from '../ui/clamp.js';
import { EXERCISE, LIVE, PLAYER } from './parts.js';
import type { Player } from './player.js';
import { DIAGRAM_STRINGS } from './strings.js';
import { DIAGRAM_STYLES } from './styles.js';
import { diagramView } from './view.js';

/** A figure in an article. While it is `live`, a mode for trying pieces runs inside it. */
export class DiagramMode extends Mode {
  protected readonly ownStyles = DIAGRAM_STYLES;
  override readonly heeds = [
    'crop',
    'marks',
    'trial',
    'live',
    'done',
    'step',
    'autoplay',
    'loop',
  ] as const;
  #annotations: Annotations = {};
  #player?: Player;
  #index: number;
  #hasStepped = false;

  readonly #mainFigure = memo((index: number, given: Annotations) =>
    this.diagram.figureAt(index, given),
  );
  readonly #passingFigure = memo((index: number, given: Annotations) =>
    this.diagram.passingFigureAt(index, given),
  );

  constructor(
    host: Host,
    readonly diagram: Diagram,
  ) {
    super(host);
    this.#index = this.openingStep;
  }

  override get game(): Game {
    return this.inner?.game ?? this.diagram.steps[this.index];
  }

  override get styles(): readonly CSSResult[] {
    return [...super.styles, ...(this.player?.styles ?? [])];
  }

  override get warnings(): readonly string[] {
    const { settings } = this.host;
    const cause = !this.diagram.last ? 'has no moves' : settings.live && 'is live';
    const ignored = (['autoplay', 'loop'] as const).filter((name) => settings[name]);
    const idle = [...ignored, ...(!this.diagram.last && settings.step ? ['step'] : [])];
    return cause ? idle.map((name) => `${name} has no effect on a diagram that ${cause}.`) : [];
  }

  override get openingStep(): number {
    return this.diagram.mainStep(this.host.settings);
  }

  get index(): number {
    return this.#index;
  }

  get mainFigure(): Figure {
    return this.#mainFigure(this.openingStep, this.#annotations);
  }

  get figure(): Figure {
    return this.index === this.openingStep
      ? this.mainFigure
      : this.#passingFigure(this.index, this.#annotations);
  }

  /** The move that has just been stepped to. A diagram at rest marks none. */
  get landed(): Move | undefined {
    return this.#hasStepped ? this.game.lastMove : undefined;
  }

  get player(): Player | undefined {
    return wantsPlayer(this.host.settings) ? this.#player : undefined;
  }

  override configure(): void {
    const { settings } = this.host;
    this.#annotations = parseAnnotations(settings, this.game.position);
    if (settings.live !== !!this.inner) this.#enterLive();
    if (this.#player || !this.diagram.last || !wantsPlayer(settings)) return;
    this.#player = new PLAYER.module.Player(this);
    const isFromStart = settings.autoplay && !this.#hasStepped && !settings.stated.includes('step');
    if (isFromStart && PLAYER.module.isMotionWelcome()) this.#index = 0;
  }

  override reset(): void {
    if (this.inner) super.reset();
    else this.goTo(this.openingStep);
  }

  override goTo(step: number): void {
    this.#player?.pause();
    this.show(step);
    const values = { step: this.index, steps: this.diagram.last };
    this.host.announce(this.host.wordsFor(DIAGRAM_STRINGS)('afterMove', values));
  }

  /** Like `goTo`, but silent, and playing goes on. */
  show(step: number): void {
    const { host, diagram } = this;
    const index = clamp(step, 0, diagram.last);
    if (index === this.#index) return;
    this.#index = index;
    this.#hasStepped = true;
    if (this.inner) this.#enterLive();
    host.requestUpdate();
    host.reportScores(this.game);
    host.emit('step', { step: index, steps: diagram.last });
  }

  render(): TemplateResult {
    return this.inner?.render() ?? diagramView(this);
  }

  #enterLive(): void {
    const { live, done } = this.host.settings;
    if (!live) this.enter();
    else if (done) this.enter((host) => new EXERCISE.module.DiagramExercise(host, this));
    else this.enter((host) => new LIVE.module.LiveDiagram(host, this));
  }
}
