/** Makes the browser's files from the modules that `tsc` has written to dist/lib. */
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { embedPage } from './scripts/embed-page.mjs';
import { loadChunks } from './scripts/load-chunks.mjs';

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

const build = (input, output, preamble) => ({
  input: `dist/lib/${input}`,
  output,
  plugins: [
    nodeResolve({ browser: true }),
    minifyTemplates({ failOnError: true }),
    // ASCII, because a classic script is decoded as its page is.
    terser({ ecma: 2022, format: { ascii_only: true, comments: /^!/, preamble } }),
  ],
  onwarn(warning) {
    throw new Error(warning.message);
  },
});

/** It works as a classic script and as a module, and leaves no global behind. */
const oneFile = (file) => ({ file, format: 'iife', inlineDynamicImports: true });

const locales = readdirSync('src/element/locales')
  .map((file) => file.replace(/\.ts$/, '.js'))
  .map((file) => build(`element/locales/${file}`, oneFile(`dist/locales/${file}`)));

const inlined = ['dist/blokus-board.js', ...locales.map(({ output }) => output.file)];
const embed = build('embed/page.js', {
  ...oneFile('dist/embed.html'),
  plugins: [embedPage(inlined)],
});

const bundle = build('element/bundle.js', {
  ...oneFile('dist/blokus-board.js'),
  ...licenceComment,
});

/**
 * Left alone, Rollup makes a chunk for every set of modes that shares a module, and a dozen small
 * files cost more requests and bytes than three. Each of these takes what its modules import.
 */
const SHARED_CHUNKS = {
  'blokus-board': 'split shell/mode ui/board ui/board-styles ui/clamp',
  frame: 'shell/job shell/visibility ui/frame ui/frame-styles ui/sheet ui/keys ui/hand ui/download',
  surface: `surface/surface surface/view surface/styles surface/live-game surface/aids
    surface/undo-history storage/store storage/follower storage/alert storage/entries`,
};

function manualChunks(id, { getModuleInfo }) {
  return Object.keys(SHARED_CHUNKS).find((chunk) => {
    const modules = new Set(
      SHARED_CHUNKS[chunk].split(/\s+/).map((name) => resolve(`dist/lib/element/${name}.js`)),
    );
    for (const module of modules)
      getModuleInfo(module).importedIds.forEach((each) => modules.add(each));
    return modules.has(id);
  });
}

/** A chunk is fetched when it is about to run, so V8 may compile it whole, off the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const chunks = {
  dir: 'dist/split',
  entryFileNames: 'blokus-board.js',
  chunkFileNames: '[hash].js',
  manualChunks,
  plugins: [licenceFile, loadChunks],
};
const split = {
  ...build('element/split.js', chunks, COMPILE_HINT),
  preserveEntrySignatures: false,
};

export default [bundle, split, ...locales, embed];
