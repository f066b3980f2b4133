import type { CSSResult, TemplateResult } from 'lit';
import type { Game } from '../../engine/game.js';
import type { Move, MoveList } from '../../engine/move.js';
import { type SettingName, stepNumber } from '../../markup/settings.js';
import type { Action } from '../ui/controls.js';
import type { Host } from './host.js';
import { pressControl } from './press.js';

/** What a mode adds to the view of a mode that runs inside it. */
export interface Surround {
  readonly header?: unknown;
  /** Buttons beside the inner mode's own. */
  readonly actions?: readonly (Action | false)[];
  /** Said in the menu, and when the inner mode has nothing more pressing to say. */
  readonly note?: () => string;
}

/** One use of the board. A mode that runs another inside it passes everything on by default. */
export abstract class Mode {
  protected inner?: Mode;
  protected abstract readonly ownStyles: readonly CSSResult[];
  /** Of the attributes that only some modes heed, those that this one does. */
  readonly heeds: readonly SettingName[] = [];

  constructor(readonly host: Host) {}

  get game(): Game | undefined {
    return this.inner?.game;
  }

  get styles(): readonly CSSResult[] {
    return [...(this.inner?.styles ?? []), ...this.ownStyles];
  }

  /** What the writer should know about attributes that have no effect. */
  get warnings(): readonly string[] {
    return [];
  }

  /** The step that the attributes ask for. */
  get openingStep(): number {
    return stepNumber(this.host.settings.step);
  }

  play(move: Move | string): boolean {
    return this.inner?.play(move) ?? false;
  }

  /** Makes these the moves since the start. Only a game can. */
  sync(moves: MoveList, resigned?: readonly number[]): boolean {
    return this.inner?.sync(moves, resigned) ?? false;
  }

  press(control: string): boolean {
    return pressControl(() => this.render(), control);
  }

  undo(): void {
    this.inner?.undo();
  }

  redo(): void {
    this.inner?.redo();
  }

  reset(): void {
    this.inner?.reset();
  }

  /** Shows a step, counted as the `step` attribute counts them. `Infinity` is the last. */
  goTo(step: number): void {
    this.inner?.goTo(step);
  }

  /** Takes in the settings that may change during a game. Throws if one does not suit it. */
  configure(): void {
    this.inner?.configure();
  }

  /** The mode has just become the one that is shown, and may fire events. */
  opened(): void {
    const { game, host, inner } = this;
    if (inner && !inner.host.isQuiet) return inner.opened();
    if (!game) return;
    host.emit('ready', { mode: host.settings.mode });
    host.reportScores(game);
  }

  abstract render(surround?: Surround): TemplateResult;

  /** Puts another mode inside this one in place of the last, or with no argument none. */
  protected enter(create?: (host: Host) => Mode): void {
    this.#nest(this.host.nest(), create);
    if (this.host.isOpen) this.opened();
  }

  /** The same for a mode that changes nothing in the page's game, and so fires no events. */
  protected enterQuietly(create?: (host: Host) => Mode): void {
    this.#nest(this.host.nest(true), create);
  }

  #nest(innerHost: Host, create?: (host: Host) => Mode): void {
    this.inner = create?.(innerHost);
    this.inner?.configure();
    if (!this.host.isOpen) return;
    innerHost.open();
    this.host.requestUpdate();
  }
}
