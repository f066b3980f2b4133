import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { run } from '../../src/publish/command/run.js';

/** Runs a command line in this process. */
export async function command(args, input = '', { isTTY = false } = {}) {
  const [out, errors] = [[], []];
  const code = await run(args, {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: { isTTY, write: (chunk) => out.push(Buffer.from(chunk)) },
    stderr: { write: (chunk) => errors.push(chunk) },
  });
  const bytes = Buffer.concat(out);
  return { code, bytes, out: String(bytes), errors: errors.join('') };
}

export async function fails(args, input, code, message) {
  const result = await command(args, input);
  assert.match(result.errors, message);
  assert.deepEqual([result.code, result.out], [code, '']);
}
