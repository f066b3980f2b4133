import type { TemplateResult } from 'lit/html.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Host } from '../host.js';
import type { Action } from '../views/controls.js';

/** What a mode adds to the view of a mode that runs inside it. */
export interface Surround {
  readonly header?: unknown;
  /** Buttons beside the inner mode's own. */
  readonly actions?: readonly (Action | false)[];
  /** Shown in the menu, and when the mode has nothing more pressing to say. */
  readonly note?: string;
}

/** One use of the board. A mode that runs another inside it passes everything on by default. */
export abstract class Mode {
  protected inner?: Mode;

  constructor(readonly host: Host) {}

  get game(): Game | undefined {
    return this.inner?.game;
  }

  play(move: Move | string): boolean {
    return this.inner?.play(move) ?? false;
  }

  undo(): void {
    this.inner?.undo();
  }

  reset(): void {
    this.inner?.reset();
  }

  /** Takes in the settings that may change during a game. Throws if one does not suit it. */
  configure(): void {
    this.inner?.configure();
  }

  /** The mode has just become the one that is shown, and may fire events. */
  opened(): void {
    const { game, host } = this;
    if (this.inner) return this.inner.opened();
    if (!game) return;
    host.emit('ready', { mode: host.settings.mode });
    host.reportScores(game);
  }

  /** Starts or rests background work, as the state of the game and the page call for. */
  wake(): void {
    this.inner?.wake();
  }

  /** Cancels all background work. `wake` takes it up again. */
  stop(): void {
    this.inner?.stop();
  }

  /** Takes over the stored progress, which another tab may have changed. */
  restore(): void {
    this.inner?.restore();
  }

  abstract render(surround?: Surround): TemplateResult;

  rendered(root: ShadowRoot): void {
    this.inner?.rendered(root);
  }

  /** Puts another mode inside this one, in place of the last. */
  protected enter(inner?: Mode): void {
    this.inner?.stop();
    this.inner = inner;
    inner?.configure();
    this.opened();
    this.inner?.wake();
    this.host.redraw();
  }
}
