import { today } from '../../../puzzle/daily.js';
import type { Host } from '../../shell/host.js';
import { delay, Job } from '../../shell/job.js';
import { Visibility } from '../../shell/visibility.js';

export const MINUTE_MS = 60_000;

/** Follows the reader's calendar day, and redraws the board each minute while it is watched. */
export class Today {
  #date = today();
  #lastCheck = Date.now();

  constructor(
    host: Host,
    /** `wasWatched` is false if the day changed while the reader was away or the device slept. */
    private readonly changed: (before: string, wasWatched: boolean) => void,
  ) {
    // Timers sleep with the device, so the date is looked at every minute rather than once.
    const visibility = new Visibility(host, () => this.#check());
    let checks = 0;
    new Job(host, {
      input: () => visibility.isWatched && [checks],
      run: (_, signal) =>
        delay(today() === this.#date ? MINUTE_MS - (Date.now() % MINUTE_MS) : 0, signal),
      done: () => {
        checks++;
        this.#check();
      },
    });
  }

  get date(): string {
    return this.#date;
  }

  #check(): void {
    const [before, absence] = [this.#date, Date.now() - this.#lastCheck];
    this.#date = today();
    this.#lastCheck = Date.now();
    if (this.#date !== before) this.changed(before, absence < 2 * MINUTE_MS);
  }
}
