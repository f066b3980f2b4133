/** The Node half of pages.ts: made-to-order responses, and the built files. */
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';

const SOURCES = {
  '/dist/blokus-board.js': 'src/element/index.ts',
  '/dist/locales/es.js': 'src/element/locales/es.ts',
};

/** Stands in for a built file in a run from source, so that no spec sees a stale build. */
async function quickBuild(path) {
  const options = { bundle: true, format: 'iife', write: false } as const;
  const { outputFiles } = await build({ entryPoints: [SOURCES[path]], ...options });
  return outputFiles[0].text;
}

export function routes(useBuild) {
  const scripts = {};
  return async (context, next) => {
    const { path } = context;
    if (path === '/respond') {
      const { body, status, type, delay, headers } = JSON.parse(context.query.with);
      await sleep(delay);
      Object.assign(context, { body, status, type });
      context.set({ 'Cache-Control': 'no-store', ...headers });
    } else if (path in SOURCES) {
      context.body = await (scripts[path] ??= useBuild ? readFile(`.${path}`) : quickBuild(path));
      context.set({ 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' });
    } else if (useBuild && /^\/src\/element\/index\.[jt]s$/.test(path)) {
      context.body = `import '/dist/blokus-board.js';`;
      context.type = 'js';
    } else {
      await next();
    }
  };
}
