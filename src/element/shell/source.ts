import type { ReactiveController } from 'lit';
import type { Work } from '../../engine/slices.js';
import { type Content, positionContent } from '../../markup/content.js';
import type { Settings } from '../../markup/settings.js';
import { isSgf } from '../../sgf/file.js';
import { textInside } from './children.js';
import { Part } from './part.js';
import type { Source } from './registry.js';
import type { Services } from './services.js';

export const RECORDS = new Part(() => import('../../markup/record-content.js'));
const FETCHING = new Part(() => import('./fetch-text.js'));

/** The latest `src` that was asked for, and how far it has got. */
type Download = { readonly url: string } & (
  | { readonly state: 'running'; readonly controller: AbortController }
  | { readonly state: 'done'; readonly text: string }
  | { readonly state: 'failed'; readonly error: Error }
);

function* readingPosition(text: string, settings: Settings): Work<Content> {
  yield;
  return positionContent(text, settings);
}

/** Finds the text that a board starts from: in `position`, at `src`, or inside the element. */
export class SourceReader implements ReactiveController {
  #children?: MutationObserver;
  #download?: Download;

  constructor(
    private readonly services: Services,
    private readonly changed: () => void,
  ) {
    services.element.addController(this);
  }

  hostConnected(): void {
    const { element } = this.services;
    this.#children = new MutationObserver(this.changed);
    this.#children.observe(element, { childList: true, characterData: true, subtree: true });
  }

  hostDisconnected(): void {
    this.#children?.disconnect();
    if (this.#download?.state === 'running') this.#forgetDownload();
  }

  /** Whether the children have changed and the observer has not yet said so. */
  takeChanges(): boolean {
    return !!this.#children?.takeRecords().length;
  }

  /** Undefined while the text, or the code to read it, is on its way. */
  read(settings: Settings, has: (parts: Part<unknown>[]) => boolean): Source | undefined {
    const text = this.#textFor(settings);
    if (text === undefined) return undefined;
    if (!isSgf(text)) return { text, content: () => readingPosition(text, settings) };
    if (!has([RECORDS])) return undefined;
    return { text, content: () => RECORDS.module.readingContent(text, settings) };
  }

  #textFor({ position, src }: Settings): string | undefined {
    const url = position.trim() ? '' : src.trim();
    if (url !== this.#download?.url) this.#forgetDownload();
    if (!url) return position.trim() ? position : textInside(this.services.element);
    if (this.services.element.isConnected) this.#download ??= this.#fetch(url);
    if (this.#download?.state === 'failed') throw this.#download.error;
    return this.#download?.state === 'done' ? this.#download.text : undefined;
  }

  #fetch(url: string): Download {
    const controller = new AbortController();
    const settle = (download: Download) => {
      if (controller.signal.aborted) return;
      this.#download = download;
      this.changed();
    };
    this.services.downloads
      .load(FETCHING)
      .then(({ fetchText }) => fetchText(url, controller.signal))
      .then(
        (text) => settle({ url, state: 'done', text }),
        (error) => settle({ url, state: 'failed', error }),
      );
    return { url, state: 'running', controller };
  }

  #forgetDownload(): void {
    if (this.#download?.state === 'running') this.#download.controller.abort();
    this.#download = undefined;
  }
}
