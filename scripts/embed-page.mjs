import { readFileSync } from 'node:fs';

/** What would end a script element early, or keep it from ending. */
const ENDS_SCRIPT = /<(?=\/script|!--)/gi;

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
    const scripts = [...scriptPaths.map(read), chunk.code].map(
      (code) => `<script>${code.replace(ENDS_SCRIPT, '\\x3C')}</script>`,
    );
    chunk.code = read(pagePath).replace('{{scripts}}', () => scripts.join(''));
  },
});
