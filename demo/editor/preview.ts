import type { BlokusBoard } from '../../src/element/index.js';
import { type Attributes, writeFragment } from '../../src/embed/link.js';
import { kindOfText } from '../../src/engine/kind-of-text.js';
import { messageOf, setAttributes } from '../common/dom.js';
import { productOf } from './draft.js';
import { verdictOn } from './verdict.js';

export type Loading =
  | { readonly state: 'loading' }
  | { readonly state: 'loaded'; readonly verdict: string }
  | { readonly state: 'refused'; readonly message: string };

/**
 * The board as readers will get it. Each draft gets a new element, so its `ready` or `loaderror`
 * is the element's own word on exactly these attributes.
 */
export class Preview {
  readonly #onChange: () => void;
  #board?: BlokusBoard;
  #loading: Loading = { state: 'loading' };
  #shown?: string;
  #stop?: AbortController;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get board(): BlokusBoard | undefined {
    return this.#board;
  }

  get loading(): Loading {
    return this.#loading;
  }

  show(attributes: Attributes): void {
    const fragment = writeFragment(attributes);
    if (fragment === this.#shown) return;
    this.#shown = fragment;
    this.#stop?.abort();
    this.#stop = new AbortController();
    this.#loading = { state: 'loading' };
    this.#board = this.#boardFor(attributes, this.#stop.signal);
  }

  #boardFor(attributes: Attributes, signal: AbortSignal): BlokusBoard {
    const board = Object.assign(document.createElement('blokus-board'), { id: 'preview' });
    // Without a key of its own, a daily puzzle or a pack would add to the site's progress.
    const isStored = attributes.puzzle || kindOfText(attributes.position ?? '') === 'pack';
    const storage: Attributes = isStored ? { 'storage-key': 'blokus-editor-preview' } : {};
    setAttributes(board, { ...attributes, ...storage });

    const report = (loading: Loading) => {
      if (signal.aborted || this.#loading.state === 'refused') return;
      this.#loading = loading;
      this.#onChange();
    };
    board.addEventListener('loaderror', ({ detail }) => report({ state: 'refused', ...detail }));
    board.addEventListener('ready', async () => {
      const puzzle = productOf(attributes) === 'puzzle' && board.game;
      report({ state: 'loaded', verdict: puzzle ? 'Counting solutions…' : '' });
      if (!puzzle) return;
      report({ state: 'loaded', verdict: await verdictOn(puzzle, signal).catch(messageOf) });
    });
    return board;
  }
}
