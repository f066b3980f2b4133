import { css } from 'lit';
import type { Host } from '../shell/host.js';
import { Autoplay } from '../ui/autoplay.js';
import { action, controlStyles, controlsView } from '../ui/controls.js';
import { STEP_STRINGS } from '../ui/strings.js';

const STEP_MS = 1100;

const playerStyles = css`
  .figure > .controls {
    order: 1;
    justify-content: center;
  }
  .figure > .controls button {
    flex: 0 1 4.5em;
    min-height: var(--bb-button);
  }
`;

/** A diagram's steps, counted from 0. */
interface DiagramSteps {
  readonly index: number;
  readonly last: number;
  /** Whether the attributes still call for a player. */
  readonly hasPlayer: boolean;
  /** The one that the caption is about. */
  readonly openingStep: number;
  /** For the reader's buttons. It stops the playing, which `show` does not. */
  goTo(step: number): void;
  show(step: number): void;
}

/** Plays a diagram's moves, and has the buttons for that. */
export class Player {
  readonly styles = [controlStyles, playerStyles];
  readonly #autoplay: Autoplay;

  constructor(
    private readonly host: Host,
    private readonly steps: DiagramSteps,
  ) {
    this.#autoplay = new Autoplay(host, () => ({
      index: steps.index,
      last: steps.hasPlayer ? steps.last : 0,
      pause: STEP_MS,
      show: (index) => steps.show(index),
    }));
    // Paper gets the figure that the caption is about, and not whichever step was passing.
    const print = () => this.#autoplay.isPlaying && steps.show(steps.openingStep);
    host.addController({
      hostConnected: () => addEventListener('beforeprint', print),
      hostDisconnected: () => removeEventListener('beforeprint', print),
    });
  }

  pause(): void {
    this.#autoplay.pause();
  }

  render(): unknown {
    const { host } = this;
    const { index, last } = this.steps;
    const words = host.wordsFor(STEP_STRINGS);
    const go = (name: 'back' | 'forward', to: number) =>
      host.offers('steps') &&
      action(words, name, () => this.steps.goTo(to), { disabled: to < 0 || to > last });
    // Whatever moves by itself can be paused, even if the writer has left the control out.
    const mayPause = host.offers('autoplay') || host.settings.autoplay || host.settings.loop;
    const name = this.#autoplay.isPlaying ? 'pause' : 'autoplay';
    return controlsView([
      go('back', index - 1),
      mayPause && action(words, name, () => this.#autoplay.toggle(), { key: 'autoplay' }),
      go('forward', index + 1),
    ]);
  }
}
