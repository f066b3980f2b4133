import type { TemplateResult } from 'lit/html.js';
import type { AnnotationText } from '../../draw/figure.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { handBits } from '../../engine/position.js';
import type { Host } from '../host.js';
import { figureView } from '../views/figure.js';
import { tableView } from '../views/table.js';
import { Table } from './table.js';

/** A figure in an article. If it is live, the reader can try pieces on it. */
export class DiagramMode extends Table {
  readonly #turn: Color;

  constructor(host: Host, start: Game, turn = start.colors[0]) {
    super(host, start);
    this.#turn = turn;
  }

  /** The listed hands, or else that of the colour to move. */
  override get colors(): readonly Color[] {
    const { position } = this.start;
    const listed = position.listed.filter((color) => handBits(position, color));
    return listed.length ? listed : [this.#turn];
  }

  override get color(): Color {
    return this.host.settings.live ? super.color : this.#turn;
  }

  /** The author's trial gives way once the reader tries something. */
  protected override get annotations(): AnnotationText {
    const { crop, marks, trial, show } = this.host.settings;
    const untouched = !this.holder.held && this.game.lastMove === this.start.lastMove;
    return { crop, marks, show, trial: untouched ? trial : '' };
  }

  override configure(): void {
    if (!this.host.settings.live) this.holder.putBack();
    // Reading the figure checks its annotations.
    void this.figure;
  }

  override play(move: Move | string): boolean {
    return this.host.settings.live && super.play(move);
  }

  protected moved(): void {
    this.say(this.host.words('legal'), 'good');
  }

  render(): TemplateResult {
    const { host, game, start } = this;
    if (!host.settings.live) return figureView(host, this.figure);
    const disabled = game.lastMove === start.lastMove && !this.holder.held;
    return tableView(this, {
      figure: true,
      actions: [{ name: 'reset', disabled, run: () => this.reset() }],
    });
  }
}
