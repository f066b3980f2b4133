import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * A Rollup plugin that sets the entry's code in src/embed/page.html, after some scripts that are
 * built already. The page is then one file, and its policy lets it fetch nothing. A sandboxed frame
 * could not load modules from beside it anyway, unless the server sent CORS headers.
 */
export const embedPage = (scriptPaths) => ({
  name: 'embed-page',
  generateBundle(_options, bundle) {
    const [chunk] = Object.values(bundle);
    const scripts = [...scriptPaths.map(read), chunk.code];
    const fields = {
      policy: `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${scripts.map(hashOf).join(' ')}`,
      // Terser has escaped whatever would end a script element.
      scripts: scripts.map((code) => `<script>${code}</script>`).join(''),
    };
    chunk.code = read('src/embed/page.html').replace(/{{(\w+)}}/g, (_, name) => fields[name]);
  },
});
