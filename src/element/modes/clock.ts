/** Counts time only while it is told to run. */
export class Clock {
  #banked = 0;
  #since?: number;

  get seconds(): number {
    return (
      this.#banked + (this.#since === undefined ? 0 : (performance.now() - this.#since) / 1000)
    );
  }

  set seconds(seconds: number) {
    this.#banked = seconds;
    this.#since &&= performance.now();
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    this.#banked = this.seconds;
    this.#since = running ? performance.now() : undefined;
  }

  /** As `2:05`. */
  toString(): string {
    const seconds = Math.floor(this.seconds);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
}
