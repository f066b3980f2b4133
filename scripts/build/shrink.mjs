/** A Rollup plugin that makes a script as small as it can safely be, and ASCII so that it reads the same in any page. */
import { minify } from 'terser';
import { minifyTemplates } from './templates.mjs';

/** `names` are the properties that may be renamed. */
export function shrink({ names = [], preamble } = {}) {
  const renamed = new Set(names);
  return {
    name: 'shrink',
    transform(code, id) {
      if (!id.includes('/node_modules/lit') && !id.includes('/node_modules/@lit'))
        return { code: minifyTemplates(code), map: null };
      // Renaming reaches the whole file, and nothing is known of how Lit uses a name.
      for (const word of code.match(/\w+/g)) renamed.delete(word);
      return null;
    },
    async renderChunk(source) {
      const { code } = await minify(source, {
        ecma: 2022,
        compress: { passes: 2 },
        mangle: {
          properties: { builtins: true, regex: new RegExp(`^(${[...renamed].join('|')})$`) },
        },
        format: { ascii_only: true, comments: false, preamble },
      });
      if (/[^\n -~]/.test(code)) this.error('The script is not ASCII.');
      return code;
    },
  };
}
