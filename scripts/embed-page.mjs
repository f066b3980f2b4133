import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');

/**
 * A Rollup plugin that sets the entry's code in the page at `pagePath`, after some scripts that are
 * built already. The page is then one file, and its policy lets it fetch nothing. A sandboxed frame
 * could not load modules from beside it anyway, unless the server sent CORS headers.
 */
export const embedPage = (pagePath, scriptPaths) => ({
  name: 'embed-page',
  generateBundle(_options, bundle) {
    const [chunk] = Object.values(bundle);
    // Terser has escaped whatever would end a script element.
    const scripts = [...scriptPaths.map(read), chunk.code].map(
      (code) => `<script>${code}</script>`,
    );
    chunk.code = read(pagePath).replace('{{scripts}}', () => scripts.join(''));
  },
});
