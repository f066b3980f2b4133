import type { ReactiveController } from 'lit';
import type { Host } from './host.js';
import { areSame } from './memo.js';

export interface JobPlan<Input extends readonly unknown[], Result> {
  /** What there is to work on at this moment, if anything. */
  input(): Input | false | undefined;
  run(input: Input, signal: AbortSignal): Promise<Result>;
  /** Gets the result only if the input is still the same, so a stale answer is never acted on. */
  done?(result: Result, input: Input): void;
}

/**
 * Background work that follows a mode's state: it starts when there is an input, starts again when
 * the input changes, and stops when there is none or the element leaves the page.
 */
export class Job<const Input extends readonly unknown[], Result> implements ReactiveController {
  /** What is being worked on, or was answered last. */
  #input?: Input;
  #controller?: AbortController;

  constructor(
    private readonly host: Host,
    private readonly plan: JobPlan<Input, Result>,
  ) {
    host.addController(this);
  }

  get isRunning(): boolean {
    return !!this.#controller;
  }

  hostUpdate(): void {
    const input = this.#wanted();
    if (input && this.#input && areSame(input, this.#input)) return;
    this.#cancel();
    if (input) this.#start(input);
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  #wanted(): Input | false | undefined {
    return this.host.element.isConnected && this.host.isOpen && this.plan.input();
  }

  #start(input: Input): void {
    const { signal } = (this.#controller = new AbortController());
    this.#input = input;
    const finish = (result: Result) => {
      if (signal.aborted) return;
      this.#controller = undefined;
      this.host.requestUpdate();
      if (areSame(input, this.#wanted() || [])) this.plan.done?.(result, input);
      else this.#input = undefined;
    };
    this.plan.run(input, signal).then(finish, (error) => signal.aborted || reportError(error));
  }

  #cancel(): void {
    this.#controller?.abort();
    this.#controller = this.#input = undefined;
  }
}

/** Never settles if the signal aborts first. */
export const delay = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
