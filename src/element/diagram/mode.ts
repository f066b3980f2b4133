import type { CSSResult, TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { showsPanels } from '../../draw/annotations.js';
import type { Figure } from '../../draw/figure.js';
import { parseOverlays } from '../../draw/marks.js';
import { clamp } from '../../engine/cells.js';
import type { Game } from '../../engine/game.js';
import { colorsToTry, type DiagramBoard, wantsPlayer } from '../../markup/diagram.js';
import type { Settings } from '../../markup/settings.js';
import type { TryingMode } from '../exercise/trying.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { isMotionWelcome } from '../ui/motion.js';
import type { Player } from './player.js';
import { captionView, DIAGRAM_STRINGS, DIAGRAM_STYLES, diagramView, panelView } from './view.js';

export const LIVE = new Part(() => import('./live.js'));
export const PLAYER = new Part(() => import('./player.js'));
export const PANELS = new Part(() => import('../../draw/panels.js'));

/** A plain diagram needs none of them. */
export const partsFor = (settings: Settings): Part<unknown>[] =>
  [
    settings.live && LIVE,
    wantsPlayer(settings) && PLAYER,
    showsPanels({ overlays: parseOverlays(settings.show) }) && PANELS,
  ].filter((part) => part !== false);

/** A figure in an article. While it is `live`, a mode for trying pieces runs inside it. */
export class DiagramMode extends Mode {
  declare protected inner?: TryingMode;
  #player?: Player;
  readonly #drawn = this.host.state({ index: 0, hasStepped: false });

  readonly #mainFigureOf = memo((board: DiagramBoard) => board.figureAt(board.step));
  readonly #passingFigureOf = memo((board: DiagramBoard, index: number) => board.figureAt(index));

  constructor(
    host: Host,
    private readonly board: () => DiagramBoard,
  ) {
    super(host);
    this.#drawn.index = this.openingStep;
  }

  override get game(): Game {
    return this.inner?.game ?? this.board().steps[this.index];
  }

  protected get ownStyles(): readonly CSSResult[] {
    if (this.inner) return [LIVE.module.liveStyles, ...DIAGRAM_STYLES];
    return [...DIAGRAM_STYLES, ...(this.#activePlayer?.styles ?? [])];
  }

  get openingStep(): number {
    return this.board().step;
  }

  get index(): number {
    return this.#drawn.index;
  }

  get last(): number {
    return this.board().steps.length - 1;
  }

  get hasPlayer(): boolean {
    return wantsPlayer(this.host.settings);
  }

  get #mainFigure(): Figure {
    return this.#mainFigureOf(this.board());
  }

  get #figure(): Figure {
    return this.index === this.openingStep
      ? this.#mainFigure
      : this.#passingFigureOf(this.board(), this.index);
  }

  get #activePlayer(): Player | undefined {
    return this.hasPlayer ? this.#player : undefined;
  }

  override configure(): void {
    const { settings } = this.host;
    if (settings.live !== !!this.inner) this.#enterLive();
    if (this.#player || !this.last || !this.hasPlayer) return;
    this.#player = new PLAYER.module.Player(this.host, this);
    const isFromStart =
      settings.autoplay && !this.#drawn.hasStepped && !settings.stated.includes('step');
    if (isFromStart && isMotionWelcome()) this.#drawn.index = 0;
  }

  override reset(): void {
    if (this.inner) super.reset();
    else this.goTo(this.openingStep);
  }

  override goTo(step: number): void {
    this.#player?.pause();
    this.show(step);
    const values = { step: this.index, steps: this.last };
    this.host.announce(this.host.wordsFor(DIAGRAM_STRINGS)('afterMove', values));
  }

  /** Like `goTo`, but silent, and playing goes on. */
  show(step: number): void {
    const { host, last } = this;
    const index = clamp(step, 0, last);
    if (index === this.#drawn.index) return;
    this.#drawn.index = index;
    this.#drawn.hasStepped = true;
    if (this.inner) this.#enterLive();
    host.reportScores(this.game);
    host.emit('step', { step: index, steps: last });
  }

  render(): TemplateResult {
    const { host, inner } = this;
    if (inner) {
      const footer = [this.#panelsView(inner.scene.figure), captionView(host)];
      return inner.render({ kind: 'figure', footer });
    }
    return diagramView(host, {
      figure: this.#figure,
      mainFigure: this.#mainFigure,
      landed: this.#drawn.hasStepped ? this.game.lastMove : undefined,
      end: this.board().steps.at(-1),
      panels: this.#panelsView(this.#figure),
      buttons: this.#activePlayer?.render(),
    });
  }

  /** The hands, the piece set and the scores, as far as the diagram shows them. */
  #panelsView(figure: Figure): unknown {
    const mainFigure = this.#mainFigure;
    if (!showsPanels(mainFigure)) return undefined;
    const { panelsByKind, STATIC_PHRASES } = PANELS.module;
    const words = this.host.wordsFor(STATIC_PHRASES);
    const { names } = this.board();
    return guard([figure, mainFigure, names.join(), words], () => {
      const main = panelsByKind(words, mainFigure, names);
      const shown = figure === mainFigure ? main : panelsByKind(words, figure, names);
      return main.map((panel, kind) => panel && panelView(panel, shown[kind]));
    });
  }

  #enterLive(): void {
    const { live, done } = this.host.settings;
    if (!live) return this.enter();
    const goal = done ? this.board().goalAt(this.index) : undefined;
    const colors = colorsToTry(this.#figure);
    this.enter((host) => LIVE.module.liveMode(host, () => this.#figure, colors, goal));
  }
}
