import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const LAYERS = ['puzzle', 'sgf', 'computer', 'draw'];

/** Data runs one way: the engine knows nothing, a layer only the engine, and the element all. */
const withoutDom = (layer, forbidden = [...LAYERS, 'element']) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: ['lit', 'lit/*', ...forbidden.map((other) => `../${other}/*`)] },
    ],
    'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'navigator'],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
  },
});

export default [
  { ignores: ['dist/', 'site/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  { files: ['src/element/**'], ...lit.configs['flat/recommended'] },
  { files: ['src/element/**'], ...wc.configs['flat/recommended'] },
  ...['engine', ...LAYERS].map((layer) => withoutDom(layer)),
  withoutDom('lesson', ['element']),
  // A review is written into a record.
  {
    files: ['src/computer/{annotate,index}.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', '../element/*'] }] },
  },
  {
    files: ['src/publish/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', '**/element/**'] }] },
  },
];
