/**
 * Serves the demo, with rooms for live play. After an edit to demo/ or src/, the next reload builds whatever is stale.
 * `npm start -- --host 0.0.0.0` lets other devices in, and `--port` picks another port.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import open from 'open';
import { serveRooms } from '../demo/examples/live/rooms.js';
import { serve } from './serve.mjs';

const { values } = parseArgs({
  options: { host: { type: 'string' }, port: { type: 'string', default: '8000' } },
});

process.env.BLOKUS_SERVER = '/rooms';

const STEPS = [
  { folders: ['src'], command: 'node scripts/build.mjs' },
  { folders: ['src', 'demo'], command: 'node scripts/site.mjs' },
  { folders: ['src', 'demo', 'integrations'], command: 'node scripts/downloads.mjs' },
];

/** Asked at each reload: on Linux, `fs.watch` loses a file that an editor saves by replacing it. */
const stampOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => !path.startsWith('examples'))
    .map((path) => `${path} ${statSync(`${folder}/${path}`, { throwIfNoEntry: false })?.mtimeMs}`)
    .join();

const built = new Map();

/** Returns the output of the step that fails, if one does. That step stays stale. */
function build() {
  for (const { folders, command } of STEPS) {
    const stamp = folders.map(stampOf).join();
    if (built.get(command) === stamp) continue;
    built.delete(command);
    console.log(command);
    const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
    if (status !== 0) return stdout + stderr;
    built.set(command, stamp);
  }
}

function buildForPages(request, response) {
  const failure = /^[^?]*(\/|\.html)(\?|$)/.test(request.url) && build();
  if (failure) response.writeHead(500, { 'content-type': 'text/plain' }).end(failure);
  return !!failure;
}

console.log(build() ?? 'Built. Reload a page to see an edit.');
const { url, server } = await serve('site', { ...values, intercept: buildForPages });
serveRooms(server, { folder: 'node_modules/.cache/blokus-rooms' });
console.log(`The demo is at ${url}`);
await open(url);
