import type { Readable, Writable } from 'node:stream';
import { decodeText, MAX_RECORD_LENGTH } from '../../sgf/file.js';
import { at } from '../errors.js';
import { writeWhole } from '../files.js';
import { readText } from '../source.js';
import { UsageError } from './command.js';

export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

export const STDIN = 'standard input';

/** Quick work shows no progress. A log gets a line now and then, and a screen one that changes. */
const QUIET_MS = 1000;
const LOG_INTERVAL_MS = 3000;
const CLEAR_LINE = '\r\x1b[K';

/** A command's input, output and progress. */
export class Terminal {
  readonly #streams: Streams;
  #nextProgress = performance.now() + QUIET_MS;

  constructor(streams: Streams) {
    this.#streams = streams;
  }

  /** Whether something is piped in, and nobody would have to type it. */
  get isPiped(): boolean {
    return !this.#streams.stdin.isTTY;
  }

  async readInput(limit: number): Promise<Uint8Array> {
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of this.#streams.stdin) {
      length += chunk.length;
      if (length > limit) throw new RangeError(`${STDIN}: It is over ${limit} bytes.`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  /** The text of a file, or of standard input for `-` or no file. It may then be empty. */
  async read(path: string | undefined): Promise<{ file: string; text: string }> {
    if (path && path !== '-') return { file: path, text: at({ file: path }, () => readText(path)) };
    const bytes = path || this.isPiped ? await this.readInput(MAX_RECORD_LENGTH) : new Uint8Array();
    return { file: STDIN, text: at({ file: STDIN }, () => decodeText(bytes)) };
  }

  /** To a file, or to standard output for `-` or no file. */
  async write(path: string | undefined, content: string | Uint8Array): Promise<void> {
    this.#clear();
    if (path && path !== '-') return writeWhole(path, content);
    if (typeof content !== 'string' && this.#streams.stdout.isTTY) {
      throw new UsageError('An image cannot be shown here. Name a file with --out.');
    }
    this.#streams.stdout.write(content);
  }

  /** A line for the person, which stays out of piped output. */
  tell(line: string): void {
    this.#clear();
    this.#streams.stderr.write(`${line}\n`);
  }

  progress(line: string): void {
    const { stderr } = this.#streams;
    if (performance.now() < this.#nextProgress) return;
    stderr.write(stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
    if (!stderr.isTTY) this.#nextProgress = performance.now() + LOG_INTERVAL_MS;
  }

  /** Counts the seconds of work that cannot say how far it has come. */
  async during<Result>(name: string, work: Promise<Result>): Promise<Result> {
    let seconds = 0;
    const timer = setInterval(() => this.progress(`${name}: ${++seconds} s`), 1000);
    return work.finally(() => clearInterval(timer));
  }

  #clear(): void {
    if (this.#streams.stderr.isTTY) this.#streams.stderr.write(CLEAR_LINE);
  }
}
