/** Makes the browser's files from the modules that `tsc` has written to dist/lib. */
import { readdirSync, readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { embedPage } from './scripts/embed-page.mjs';
import { loadChunks, manualChunks } from './scripts/chunks.mjs';

/** Lit's licence asks for its text to go with every copy. */
const LIT_LICENCE = readFileSync('node_modules/lit/LICENSE', 'utf8');

/** A file that is copied alone carries the text, and a folder has it as a file. */
const licenceComment = { banner: `/*! Includes Lit, under this licence:\n\n${LIT_LICENCE}*/` };
const licenceFile = {
  name: 'lit-licence',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'LICENSE-lit.txt', source: LIT_LICENCE });
  },
};

/** A classic script is decoded as its page is, so it must be ASCII. A module is always UTF-8. */
const build = (input, output, format = { ascii_only: true }) => ({
  input: `dist/lib/${input}`,
  output,
  // A script exports nothing, whatever its module offers to a bundler or to the tests.
  preserveEntrySignatures: false,
  plugins: [
    nodeResolve({ browser: true }),
    minifyTemplates({ failOnError: true }),
    terser({ ecma: 2022, format: { comments: /^!/, ...format } }),
  ],
  onwarn(warning) {
    throw new Error(warning.message);
  },
});

/** It works as a classic script and as a module, and leaves no global behind. */
const oneFile = (file) => ({ file, format: 'iife', inlineDynamicImports: true });

const locales = readdirSync('src/element/locales')
  .filter((file) => file !== 'offer.ts')
  .map((file) => file.replace(/\.ts$/, '.js'))
  .map((file) => build(`element/locales/${file}`, oneFile(`dist/locales/${file}`)));

/** A page in one file, with a script that is built before it and with every language. */
const page = (name, script) =>
  build(`${name}/page.js`, {
    ...oneFile(`dist/${name}.html`),
    plugins: [
      embedPage(`src/${name}/page.html`, [script, ...locales.map(({ output }) => output.file)]),
    ],
  });

const editor = build('editor/index.js', { ...oneFile('dist/editor.js'), ...licenceComment });

const bundle = build('element/index.js', {
  ...oneFile('dist/blokus-board.js'),
  ...licenceComment,
});

/** Hocuspocus has the same licence, and ships no file of it. */
const LIVE_LICENCES = ['yjs', 'lib0', 'y-protocols', '@lifeomic/attempt']
  .map((name) => `${name}:\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`)
  .join('\n');
const live = build('live/index.js', {
  ...oneFile('dist/live.js'),
  banner: `/*! Includes Hocuspocus by Tiptap, under the MIT licence, and these:\n\n${LIVE_LICENCES}*/`,
});

/** A chunk is fetched when it is about to run, so V8 may compile it whole, off the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const chunks = {
  dir: 'dist/split',
  chunkFileNames: '[hash].js',
  // Jekyll leaves out a file whose name begins with an underscore.
  hashCharacters: 'base36',
  manualChunks,
  plugins: [licenceFile, loadChunks],
};
const split = {
  ...build('element/split.js', chunks, { preamble: COMPILE_HINT }),
  input: { 'blokus-board': 'dist/lib/element/split.js', loader: 'dist/lib/element/loader.js' },
  // No chunk may import an entry, because a page may have asked for it with a query: `?ver=1`.
  preserveEntrySignatures: 'strict',
};

export default [
  bundle,
  split,
  live,
  editor,
  ...locales,
  page('embed', 'dist/blokus-board.js'),
  page('editor', 'dist/editor.js'),
];
