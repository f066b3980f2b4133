import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const ELEMENTS = ['src/{element,editor}/**'];

export default [
  { ignores: ['dist/', 'site/', 'release/', 'coverage/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  { files: ELEMENTS, ...lit.configs['flat/recommended'] },
  { files: ELEMENTS, ...wc.configs['flat/recommended'] },
  {
    // These run in Node as well as in a page, and give the same results in both.
    files: ['src/{engine,puzzle,sgf,computer,draw,lesson,markup}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'navigator'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
];
