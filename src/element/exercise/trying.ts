import type { TemplateResult } from 'lit';
import { type Annotations, type Figure, figureOf } from '../../draw/figure.js';
import { sentences } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { type Additions, Mode } from '../shell/mode.js';
import { LiveGame } from '../surface/live-game.js';
import type { Scene } from '../surface/scene.js';
import { Surface } from '../surface/surface.js';
import { type SurfaceParts, surfaceView } from '../surface/view.js';
import type { Actions } from '../ui/controls.js';
import type { Sheet } from '../ui/sheet.js';

/** What a diagram, a lesson or a review puts around it. The `actions` lead on from a goal that is met. */
export interface TryingAdditions extends Additions {
  readonly kind?: string;
  readonly footer?: unknown;
  /** It may ask a question in the sheet. */
  readonly alert?: (sheet: Sheet) => unknown;
}

/** A writer's figure on which the reader tries pieces: a live diagram, a lesson's step or an exercise. */
export abstract class TryingMode extends Mode {
  protected readonly surface: Surface;
  protected readonly live: LiveGame;

  readonly #figure = memo(
    (game: Game, given: Annotations, color: Color, hasMarks: boolean, hasTrial: boolean) => {
      const marks = hasMarks ? given.marks : [];
      const trial = hasTrial ? given.trial : undefined;
      // A trial may be of another colour than the one in the tray.
      return { ...figureOf(game, { ...given, marks, trial }, color), color };
    },
  );

  constructor(host: Host, start: Game, { inTurn = false } = {}) {
    super(host);
    this.surface = new Surface(host, () => this.scene, {
      place: (move) => this.play(move),
      press: (cell) => this.live.press(cell),
      choose: (color) => this.live.choose(color),
      reoriented: (remark) => this.reoriented?.(remark),
    });
    this.live = new LiveGame(this.surface, start, {
      inTurn,
      changed: () => this.changed?.(),
      moved: (before) => this.moved?.(before),
    });
  }

  abstract get scene(): Scene;
  /** What this kind of mode has to say, and its buttons. */
  protected abstract parts(onward: Actions): SurfaceParts;
  protected reoriented?(remark: string): void;
  protected changed?(): void;
  protected moved?(before: Game): void;

  override get game(): Game {
    return this.live.game;
  }

  protected get isTouched(): boolean {
    return this.live.hasMoved || !!this.surface.holder.held;
  }

  override play(move: Move | string): boolean {
    return this.scene.access === 'place' && this.live.attempt(move);
  }

  render({
    kind,
    header,
    footer,
    alert,
    note,
    actions = [],
  }: TryingAdditions = {}): TemplateResult {
    const { surface, live } = this;
    const parts = this.parts(actions);
    return surfaceView(surface, {
      ...parts,
      kind,
      header: [header, parts.header],
      footer,
      alert: alert?.(surface.sheet),
      standing: () => sentences(note?.(), parts.idle?.text) || surface.words('pickFirst'),
      board: { ...parts.board, ...(live.hasMoved && live.landing) },
    });
  }

  /** The game with the writer's annotations. Their trial gives way once the reader picks a piece. */
  protected figureWith(given: Annotations, color: Color, hasMarks = true): Figure {
    return this.#figure(this.game, given, color, hasMarks, !this.isTouched);
  }
}
