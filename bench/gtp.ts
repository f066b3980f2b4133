import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Another program that speaks the Go Text Protocol on its standard input and output. */
export class GtpEngine {
  readonly #process;
  readonly #lines;
  #failure = 'it stopped';

  constructor(readonly commandLine: string) {
    this.#process = spawn(commandLine, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#process.stdin.on('error', (error) => (this.#failure = error.message));
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
  }

  /** An answer starts with `=`, or with `?` if it is a refusal, and ends at an empty line. */
  async send(command: string): Promise<string> {
    this.#process.stdin.write(`${command}\n`);
    let answer = '';
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) throw new Error(`"${this.commandLine}" did not answer: ${this.#failure}.`);
      if (answer && !value.trim()) break;
      answer = `${answer}\n${value}`.trim();
    }
    if (answer.startsWith('=')) return answer.slice(1).trim();
    throw new Error(`"${this.commandLine}" refused "${command}": ${answer}`);
  }

  close(): void {
    this.#process.stdin.end('quit\n');
  }
}
