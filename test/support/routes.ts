/** The Node half of pages.ts: made-to-order responses, and the built files. */
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';

const ENTRIES = { bundle: '/dist/blokus-board.js', split: '/dist/split/blokus-board.js' };

/** Stands in for the built files in a run from source, so that no spec sees a stale build. */
async function quickBuild() {
  const options = { bundle: true, write: false, outdir: 'dist' } as const;
  const results = await Promise.all([
    build({
      ...options,
      format: 'iife',
      entryPoints: {
        'blokus-board': 'src/element/index.ts',
        'locales/es': 'src/element/locales/es.ts',
      },
    }),
    build({
      ...options,
      format: 'esm',
      splitting: true,
      chunkNames: 'split/[name]-[hash]',
      entryPoints: {
        'split/blokus-board': 'src/element/split.ts',
        'split/loader': 'src/element/loader.ts',
      },
    }),
  ]);
  const files = results.flatMap(({ outputFiles }) => outputFiles);
  return Object.fromEntries(files.map(({ path, text }) => [`/${relative('.', path)}`, text]));
}

/** `kind` is `source`, `bundle` or `split`. */
export function routes(kind) {
  let quick;
  const built = async (path) =>
    kind === 'source' ? (await (quick ??= quickBuild()))[path] : readFile(`.${path}`);
  /** The copies of dist/, each under a name of its own, that are cut off for now. */
  const offline = new Set();

  return async (context, next) => {
    const [, copy, path] = /^(?:\/copy\/(\w+))?(.*)$/.exec(context.path);
    if (path === '/respond') {
      const { body, bytes, status, type, delay, headers } = JSON.parse(context.query.with);
      await sleep(delay);
      Object.assign(context, { body: bytes ? Buffer.from(bytes) : body, status, type });
      context.set({ 'Cache-Control': 'no-store', ...headers });
    } else if (copy && (path === '/offline' || path === '/online')) {
      offline[path === '/offline' ? 'add' : 'delete'](copy);
      context.status = 204;
    } else if (offline.has(copy)) {
      context.status = 503;
    } else if (/^\/dist\/.*\.js$/.test(path)) {
      context.body = await built(path);
      context.set({ 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' });
    } else if (kind !== 'source' && /^\/src\/element\/index\.[jt]s$/.test(path)) {
      context.body = `import '${ENTRIES[kind]}';`;
      context.type = 'js';
    } else {
      await next();
    }
  };
}
