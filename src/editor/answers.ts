import type { ReactiveController, ReactiveControllerHost } from 'lit';

type Asking<Answer> = (signal: AbortSignal) => Promise<Answer>;

/** A pack of the largest size asks two questions of each puzzle. */
const MOST_KEPT = 1000;

/**
 * Slow answers that a view asks for as it renders. They are worked out one at a time, in the order
 * of asking, and kept. Work stops on an answer that the last render no longer put first.
 */
export class Answers<Answer> implements ReactiveController {
  readonly #known = new Map<string, Answer | Error>();
  #next?: { readonly key: string; readonly question: Asking<Answer> };
  #running?: { readonly key: string; readonly stop: AbortController };

  constructor(private readonly host: ReactiveControllerHost & Node) {
    host.addController(this);
  }

  /** Undefined until it is known. The key holds all that the answer depends on. */
  to(key: string, question: Asking<Answer>): Answer | Error | undefined {
    if (!this.#known.has(key)) this.#next ??= { key, question };
    return this.#known.get(key);
  }

  hostUpdate(): void {
    this.#next = undefined;
  }

  hostUpdated(): void {
    const next = this.host.isConnected ? this.#next : undefined;
    if (next?.key === this.#running?.key) return;
    this.hostDisconnected();
    if (next) void this.#run(next.key, next.question);
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.#running?.stop.abort();
    this.#running = undefined;
  }

  async #run(key: string, question: Asking<Answer>): Promise<void> {
    const stop = new AbortController();
    this.#running = { key, stop };
    const answer = await question(stop.signal).catch((error: Error) => error);
    if (stop.signal.aborted) return;
    if (this.#known.size >= MOST_KEPT) this.#known.delete([...this.#known.keys()][0]);
    this.#known.set(key, answer);
    this.host.requestUpdate();
  }
}
