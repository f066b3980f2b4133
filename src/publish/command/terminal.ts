import { fstatSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable, Writable } from 'node:stream';
import { decodeText, MAX_RECORD_LENGTH } from '../../sgf/file.js';
import { checkWritable, readText, writeFiles } from '../files.js';
import { at, BoardError, printable } from '../messages.js';

/** The command line itself is at fault, and not a file. */
export class UsageError extends Error {}

export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean; readonly fd?: number };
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

  async readInput(limit: number): Promise<Buffer> {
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
    if (path && path !== '-') return { file: path, text: readText(path) };
    const bytes = path || this.isPiped ? await this.readInput(MAX_RECORD_LENGTH) : new Uint8Array();
    return { file: STDIN, text: at({ file: STDIN }, () => decodeText(bytes)) };
  }

  /** Refuses, before any work is done, an output that cannot be written or would destroy a source. */
  async checkOutput(path: string, inputs: readonly string[]): Promise<void> {
    const old = await checkWritable(path);
    if (!old?.isFile()) return;
    const { fd } = this.#streams.stdin;
    const sources = await Promise.all(
      inputs.map(async (input) =>
        input === '-' && fd !== undefined ? fstatSync(fd) : stat(input).catch(() => undefined),
      ),
    );
    if (sources.some((source) => source?.ino === old.ino && source.dev === old.dev)) {
      throw new BoardError('It is also the input, which would be lost. Name another file.', {
        file: path,
      });
    }
  }

  /** To a file, or to standard output for `-` or no file. */
  async write(path: string | undefined, content: string | Uint8Array): Promise<void> {
    this.#clear();
    if (path && path !== '-') return writeFiles([[path, content]]);
    const { stdout } = this.#streams;
    if (!stdout.isTTY) stdout.write(content);
    else if (typeof content === 'string') stdout.write(printable(content));
    else throw new UsageError('An image cannot be shown here. Name a file with --out.');
  }

  /** A line for the person, which stays out of piped output. */
  tell(line: string): void {
    this.#clear();
    this.#streams.stderr.write(`${printable(line)}\n`);
  }

  progress(text: string): void {
    const { stderr } = this.#streams;
    if (performance.now() < this.#nextProgress) return;
    const line = printable(text);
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
