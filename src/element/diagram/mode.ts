import type { TemplateResult } from 'lit';
import { type Annotations, figureOf, parseAnnotations } from '../../draw/figure.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { DIAGRAM_STYLES } from './styles.js';
import { diagramView } from './view.js';

export const LIVE = new Part(() => import('./live.js'));

/** A figure in an article. While it is `live`, a mode for trying pieces runs inside it. */
export class DiagramMode extends Mode {
  protected readonly ownStyles = DIAGRAM_STYLES;
  override readonly heeds = ['crop', 'marks', 'trial', 'live'] as const;
  #annotations: Annotations = {};

  readonly #figure = memo((annotations: Annotations) =>
    figureOf(this.start, annotations, this.turn),
  );

  constructor(
    host: Host,
    private readonly start: Game,
    private readonly turn: Color,
  ) {
    super(host);
  }

  override get game(): Game {
    return this.inner?.game ?? this.start;
  }

  override configure(): void {
    const { settings } = this.host;
    this.#annotations = parseAnnotations(settings, this.start.position);
    if (settings.live === !!this.inner) return;
    const createLive = (host: Host) =>
      new LIVE.module.LiveDiagram(host, this.start, this.turn, () => this.#annotations);
    this.enter(settings.live ? createLive : undefined);
  }

  render(): TemplateResult {
    return this.inner?.render() ?? diagramView(this.host, this.#figure(this.#annotations));
  }
}
