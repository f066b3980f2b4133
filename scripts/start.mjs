/** Serves the demo. After an edit to demo/ or src/, the next reload builds whatever is stale. */
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { startDevServer } from '@web/dev-server';

const STEPS = [
  { folders: ['src'], command: 'node scripts/build.mjs' },
  { folders: ['src', 'demo'], command: 'node scripts/site.mjs' },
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

async function buildForPages(context, next) {
  const failure = /(\/|\.html)$/.test(context.path) && build();
  if (failure) Object.assign(context, { status: 500, type: 'text', body: failure });
  else await next();
}

console.log(build() ?? 'Built. Reload a page to see an edit.');
await startDevServer({ config: { rootDir: 'site', open: true, middleware: [buildForPages] } });
