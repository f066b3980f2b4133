/** Serves the demo. After an edit to demo/ or src/, the next reload builds whatever is stale. */
import { spawnSync } from 'node:child_process';
import { watch } from 'node:fs';
import { startDevServer } from '@web/dev-server';

/** In order: each builds on the one before it. */
const STEPS = [
  { folder: 'src', command: 'node scripts/build.mjs' },
  { folder: 'demo', command: 'node scripts/site.mjs' },
];

let firstStale = 0;

/** Returns the output of the step that fails, if one does. That step stays stale. */
function build() {
  for (; firstStale < STEPS.length; firstStale++) {
    const { folder, command } = STEPS[firstStale];
    console.log(`Building ${folder}/`);
    const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
    if (status !== 0) return stdout + stderr;
  }
}

async function buildForPages(context, next) {
  const failure = /(\/|\.html)$/.test(context.path) && build();
  if (failure) Object.assign(context, { status: 500, type: 'text', body: failure });
  else await next();
}

STEPS.forEach(({ folder }, index) =>
  watch(folder, { recursive: true }, () => (firstStale = Math.min(firstStale, index))),
);

await startDevServer({ config: { rootDir: 'site', open: true, middleware: [buildForPages] } });
