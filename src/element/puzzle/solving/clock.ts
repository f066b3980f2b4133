import type { ReactiveController } from 'lit';
import type { Host } from '../../shell/host.js';
import { delay, Job } from '../../shell/job.js';
import { Visibility } from '../../shell/visibility.js';

/** Counts the time for which a puzzle is being solved in a tab that is shown. */
export class Clock implements ReactiveController {
  #banked = 0;
  #since?: number;
  readonly #visibility: Visibility;

  constructor(
    host: Host,
    private readonly isWanted: () => boolean,
    private readonly stopped: () => void,
  ) {
    this.#visibility = new Visibility(host, () => this.sync());
    host.addController(this);
    // Each new second is drawn, but only for a reader who can see it.
    new Job(host, {
      input: () => this.#since !== undefined && this.#visibility.isWatched && [this.seconds],
      run: (_, signal) => delay(1001 - (this.#milliseconds % 1000), signal),
    });
  }

  get seconds(): number {
    return Math.floor(this.#milliseconds / 1000);
  }

  set seconds(seconds: number) {
    this.#banked = seconds * 1000;
    this.#since &&= performance.now();
  }

  get #milliseconds(): number {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  /** Starts or stops at this very moment, as the puzzle and the tab call for. */
  sync(): void {
    const isRunning = this.isWanted() && this.#visibility.isTabShown;
    if (isRunning === (this.#since !== undefined)) return;
    this.#banked = this.#milliseconds;
    this.#since = isRunning ? performance.now() : undefined;
    if (!isRunning) this.stopped();
  }

  hostUpdate(): void {
    this.sync();
  }

  hostDisconnected(): void {
    this.sync();
  }
}

/** As `2:05`. */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
