/** Makes the browser's files from the modules that `tsc` has written to dist/lib. */
import { readdirSync, readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { embedPage } from './scripts/embed-page.mjs';

/** Lit's licence asks for its text to go with every copy. */
const litLicence = {
  name: 'lit-licence',
  generateBundle() {
    const source = readFileSync('node_modules/lit/LICENSE', 'utf8');
    this.emitFile({ type: 'asset', fileName: 'LICENSE-lit.txt', source });
  },
};
const preamble =
  '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause. See LICENSE-lit.txt. */';

const build = (input, output, { withLit = true } = {}) => ({
  input: `dist/lib/${input}`,
  output,
  plugins: [
    nodeResolve({ browser: true }),
    minifyTemplates({ failOnError: true }),
    // ASCII, because a classic script is decoded as its page is.
    terser({
      ecma: 2022,
      format: { ascii_only: true, comments: false, ...(withLit && { preamble }) },
    }),
    withLit && litLicence,
  ],
  onwarn(warning) {
    throw new Error(warning.message);
  },
});

/** It works as a classic script and as a module, and leaves no global behind. */
const oneFile = (file) => ({ file, format: 'iife', inlineDynamicImports: true });

const locales = readdirSync('src/element/locales')
  .map((file) => file.replace(/\.ts$/, '.js'))
  .map((file) =>
    build(`element/locales/${file}`, oneFile(`dist/locales/${file}`), { withLit: false }),
  );

const inlined = ['dist/blokus-board.js', ...locales.map(({ output }) => output.file)];
const embed = build(
  'embed/page.js',
  { ...oneFile('dist/embed.html'), plugins: [embedPage(inlined)] },
  { withLit: false },
);

export default [build('element/bundle.js', oneFile('dist/blokus-board.js')), ...locales, embed];
