import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import { Visibility } from '../shell/visibility.js';
import { isMotionWelcome } from './motion.js';

/** Steps that can be played one after the other, counted from 0. */
export interface Sequence {
  readonly index: number;
  readonly last: number;
  /** How long the current step should stay, in milliseconds. */
  readonly pause: number;
  show(index: number): void;
}

/** The end stays up this much longer before a loop begins again. */
const LOOP_PAUSE_MS = 1500;

/** Plays a sequence while the board is in view, as the attributes or the reader ask. */
export class Autoplay {
  /** What the reader chose. Until they do, the `autoplay` attribute decides. */
  readonly #drawn: { choice?: 'playing' | 'paused' };

  constructor(
    private readonly host: Host,
    private readonly sequence: () => Sequence,
  ) {
    this.#drawn = host.state({});
    const visibility = new Visibility(host);
    new Job(host, {
      input: () => this.isPlaying && visibility.isWatched && [sequence().index],
      run: (_, signal) => delay(sequence().pause + (this.#isAtEnd ? LOOP_PAUSE_MS : 0), signal),
      done: () => this.isPlaying && this.#advance(),
    });
  }

  get isPlaying(): boolean {
    const { autoplay, loop } = this.host.settings;
    const isWanted = this.#drawn.choice
      ? this.#drawn.choice === 'playing'
      : autoplay && isMotionWelcome();
    return isWanted && this.sequence().last > 0 && (loop || !this.#isAtEnd);
  }

  get #isAtEnd(): boolean {
    const { index, last } = this.sequence();
    return index >= last;
  }

  pause(): void {
    this.#drawn.choice = 'paused';
  }

  toggle(): void {
    if (this.isPlaying) return this.pause();
    this.#drawn.choice = 'playing';
    this.#advance();
  }

  #advance(): void {
    const sequence = this.sequence();
    sequence.show(this.#isAtEnd ? 0 : sequence.index + 1);
  }
}
