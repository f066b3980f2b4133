import { atOnce, inSlices, type Work } from '../../engine/slices.js';
import { haveSameStart, type Settings } from '../../markup/settings.js';
import { SHORT_RECORD_LENGTH } from '../../sgf/file.js';
import type { Mode } from './mode.js';

/** A mode being made from a text. A long text is read in slices, so as not to hold up the page. */
export class Creation {
  #outcome?: { readonly mode: Mode } | { readonly error: unknown };
  readonly #slices?: AbortController;

  constructor(
    private readonly text: string,
    private readonly settings: Settings,
    private readonly work: Work<Mode>,
    finished: () => void,
  ) {
    if (text.length <= SHORT_RECORD_LENGTH) {
      this.finish();
      return;
    }
    const { signal } = (this.#slices = new AbortController());
    const settle = (outcome: { mode: Mode } | { error: unknown }) => {
      if (signal.aborted) return;
      this.#outcome = outcome;
      finished();
    };
    inSlices(work, { signal }).then(
      (mode) => settle({ mode }),
      (error) => settle({ error }),
    );
  }

  get isFinished(): boolean {
    return !!this.#outcome;
  }

  /** Undefined until it is made. Throws what making it threw. */
  get mode(): Mode | undefined {
    if (this.#outcome && 'error' in this.#outcome) throw this.#outcome.error;
    return this.#outcome?.mode;
  }

  isFor(text: string, settings: Settings): boolean {
    return text === this.text && haveSameStart(settings, this.settings, text);
  }

  /** Does what is left at once, for a script that asks for the game. */
  finish(): void {
    this.cancel();
    try {
      this.#outcome ??= { mode: atOnce(this.work) };
    } catch (error) {
      this.#outcome = { error };
    }
  }

  cancel(): void {
    this.#slices?.abort();
  }
}
