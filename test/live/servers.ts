/** The example's server and Redis as processes on loopback, for the tests and the benchmark. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const scratch = mkdtempSync(join(tmpdir(), 'blokus-live-'));
const running = new Set<ReturnType<typeof spawn>>();

process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});

/** Resolves once the program has printed something, with that and a way to kill the program. */
async function started(command: string, args: string[], ready: RegExp, options = {}) {
  const child = spawn(command, args, {
    cwd: scratch,
    stdio: ['ignore', 'pipe', 'ignore'],
    ...options,
  });
  running.add(child);
  const printed = await new Promise<string>((found, failed) => {
    child.stdout.on('data', (data) => ready.test(data) && found(ready.exec(data)[0]));
    child
      .on('error', failed)
      .on('exit', () => failed(new Error(`${command} ${args[0]} has ended.`)));
  });
  const kill = async () => running.delete(child) && child.kill('SIGKILL') && once(child, 'exit');
  return { printed, kill };
}

/** It serves the pages in `dist` under `cwd`. */
export async function startServer({
  folder,
  port = 0,
  redis = '',
  cwd = scratch,
  script = resolve('demo/examples/live/server.js'),
}) {
  const env = { HOST: '127.0.0.1', PORT: String(port), ROOMS: folder, REDIS_URL: redis };
  const { printed, kill } = await started(process.execPath, [script], /http\S+/, { env, cwd });
  return {
    url: printed,
    socket: printed.replace('http', 'ws'),
    port: Number(new URL(printed).port),
    kill,
  };
}

export async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const { kill } = await started('redis-server', args, /Ready to accept/);
  return { url: `redis://127.0.0.1:${port}`, kill };
}
