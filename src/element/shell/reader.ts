import { quote } from '../../engine/errors.js';
import { atOnce, inSlices, type Work } from '../../engine/slices.js';
import type { Describe, Described } from '../../markup/board.js';
import { type Inspect, textInside } from '../../markup/inner-text.js';
import { type Given, haveSameStart, readSettings, type Settings } from '../../markup/settings.js';
import { decodeText, isSgf, MAX_RECORD_LENGTH, SHORT_RECORD_LENGTH } from '../../sgf/file.js';
import type { Host } from './host.js';
import { Job } from './job.js';
import { memo } from './memo.js';
import { type ModeDefinition, modeFor } from './mode.js';
import { Part } from './part.js';

export const RECORDS = new Part(() => import('../../markup/record-content.js'));

/** A text and the settings that it is read under. Another start is another game. */
export interface Start {
  readonly text: string;
  readonly settings: Settings;
}

export const isSameStart = (one: Start, other: Start): boolean =>
  one.text === other.text &&
  (one.settings === other.settings || haveSameStart(one.settings, other.settings, one.text));

/** What has to arrive before the board can be described. */
interface Waiting {
  readonly kind: 'waiting';
  readonly settings: Settings;
  readonly parts?: readonly Part<unknown>[];
  readonly url?: string;
  /** A text that is too long to read without holding up the page. */
  readonly long?: Start;
}

export interface Read extends Start {
  readonly kind: 'read';
  readonly definition: ModeDefinition;
  readonly describe: Describe<Described>;
  readonly board: Described;
}

export type Reading = Waiting | Read | { readonly kind: 'refused'; readonly message: string };

/**
 * Reads the element's attributes and text as a described board. Asking for it has no effects: the
 * file, and the slices of a long text, are jobs that start in the element's next update.
 */
export class BoardReader {
  #reading?: Reading;
  #children?: MutationObserver;
  #file?: { readonly url: string; readonly text: string | Error };
  /** The start that was read last, so that a change of looks does not read it again. */
  #start?: Start & { readonly describe: Describe<Described> };

  constructor(
    private readonly host: Host,
    private readonly given: Given,
  ) {
    host.addController({
      hostConnected: () => {
        this.#children = new MutationObserver(() => this.changed());
        this.#children.observe(host.element, {
          childList: true,
          characterData: true,
          subtree: true,
        });
        this.changed();
      },
      hostDisconnected: () => this.#children?.disconnect(),
    });
    const waiting = () => (this.#reading?.kind === 'waiting' ? this.#reading : undefined);
    new Job(host, {
      input: (url = waiting()?.url) => !!url && [url],
      run: ([url], signal) => fetchText(url, signal).catch((error: Error) => error),
      done: (text, [url]) => {
        this.#file = { url, text };
        this.changed();
      },
    });
    new Job(host, {
      input: (long = waiting()?.long) => long && [long],
      run: ([start], signal) => inSlices(this.#readingStart(start), { signal }),
      done: () => this.changed(),
    });
  }

  /** Reads the board again when it is next asked for. */
  changed(): void {
    this.#reading = undefined;
    this.host.requestUpdate();
  }

  /** A script that asks for the game, or acts on it, has even a long text read `now`. */
  read(when: 'now' | 'in slices'): Reading {
    if (this.#children?.takeRecords().length) this.changed();
    const last = this.#reading;
    const canGoOn =
      last?.kind === 'waiting' &&
      (last.parts?.some((part) => part.isLoaded) || (last.long && when === 'now'));
    if (last && !canGoOn) return last;
    try {
      return (this.#reading = this.#read(when));
    } catch (error) {
      return (this.#reading = { kind: 'refused', message: (error as Error).message });
    }
  }

  #read(when: 'now' | 'in slices'): Reading {
    const settings = readSettings(this.given);
    const url = settings.position.trim() ? '' : settings.src.trim();
    if (this.#file?.url !== url) this.#file = undefined;
    const written = () =>
      settings.position.trim() ? settings.position : textInElement(this.host.element);
    const text = url ? this.#file?.text : written();
    if (text instanceof Error) throw text;

    const mode = modeFor(settings, text);
    const parts = [mode, ...(text && isSgf(text) ? [RECORDS] : [])].filter(
      (part) => !part.isLoaded,
    );
    // The mode and the file are asked for together, so that neither waits for the other.
    if (text === undefined) return { kind: 'waiting', settings, parts, url };
    if (parts.length) return { kind: 'waiting', settings, parts };

    const start = { text, settings };
    const known = this.#start && isSameStart(this.#start, start) ? this.#start.describe : undefined;
    if (!known && when === 'in slices' && text.length > SHORT_RECORD_LENGTH) {
      return { kind: 'waiting', settings, long: start };
    }
    const describe = known ?? atOnce(this.#readingStart(start));
    return { kind: 'read', ...start, definition: mode.module, describe, board: describe(settings) };
  }

  *#readingStart({ text, settings }: Start): Work<Describe<Described>> {
    const readRecord = () => RECORDS.module.readingContent(text, settings);
    let describe: Describe<Described>;
    try {
      describe = memo(yield* modeFor(settings, text).module.read({ text, readRecord }, settings));
    } catch (error) {
      // A refusal is kept too, or a long text with a fault would be read over and over.
      describe = () => {
        throw error;
      };
    }
    this.#start = { text, settings, describe };
    return describe;
  }
}

export const textInElement = (board: Element): string | Error => textInside<Node>(board, inspect);

const inspect: Inspect<Node> = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? {
        name: (node as Element).localName,
        attribute: (name) => (node as Element).getAttribute(name),
        children: [...node.childNodes],
      }
    : node.nodeType === Node.TEXT_NODE
      ? (node as Text).data
      : '';

/** Whether the parser may still be inside the element, so that its text may be incomplete. */
export function isBeingParsed(element: Element): boolean {
  if (element.ownerDocument.readyState !== 'loading') return false;
  let node: Node | null = element;
  while (node && !node.nextSibling) node = node.parentNode;
  return !node;
}

/** The text of a position, record, lesson or pack. An error names the URL and the cause. */
async function fetchText(url: string, signal: AbortSignal): Promise<string> {
  const refuse = (cause: string): never => {
    throw new Error(`${quote(url)} could not be loaded: ${cause}.`);
  };
  const response = await fetch(url, { signal }).catch(() =>
    refuse('the network failed, or its server does not allow this page to read it'),
  );
  if (!response.ok) refuse(`the server answered ${response.status}`);
  if (Number(response.headers.get('content-length')) > MAX_RECORD_LENGTH) refuse('it is over 5 MB');
  const text = decodeText(await response.arrayBuffer());
  if (/^\s*<[!?a-z]/i.test(text)) refuse('it is a web page, not a position or a record');
  return text.trim() ? text : refuse('it is empty');
}
