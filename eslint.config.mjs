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

const MODES = ['play', 'puzzle', 'diagram', 'replay', 'lesson'];

/** Inside the element, each folder may import only those that are listed for it. */
const ELEMENT_IMPORTS = {
  shell: [],
  ui: ['shell'],
  storage: ['shell', 'ui'],
  surface: ['shell', 'ui', 'storage'],
  ...Object.fromEntries(MODES.map((mode) => [mode, ['shell', 'ui', 'storage', 'surface']])),
  // These run another mode inside them.
  play: ['shell', 'ui', 'storage', 'surface', 'review'],
  review: ['shell', 'ui', 'exercise'],
  replay: ['shell', 'ui', 'storage', 'surface', 'play', 'review'],
  lesson: ['shell', 'ui', 'storage', 'surface', 'play', 'exercise'],
  diagram: ['shell', 'ui', 'storage', 'surface', 'exercise'],
  exercise: ['shell', 'ui', 'storage', 'surface'],
};

const elementFolder = ([folder, allowed]) => {
  const others = Object.keys(ELEMENT_IMPORTS).filter((other) => !allowed.includes(other));
  const patterns = [
    { regex: `^\\.\\./(${others.join('|')})/|/publish/`, allowTypeImports: folder === 'shell' },
  ];
  return {
    files: [`src/element/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
};

export default [
  { ignores: ['dist/', 'site/', 'coverage/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  { files: ['src/element/**'], ...lit.configs['flat/recommended'] },
  { files: ['src/element/**'], ...wc.configs['flat/recommended'] },
  ...['engine', ...LAYERS].map((layer) => withoutDom(layer)),
  ...['lesson', 'markup'].map((layer) => withoutDom(layer, ['element', 'publish'])),
  ...Object.entries(ELEMENT_IMPORTS).map(elementFolder),
  // A review is written into a record.
  {
    files: ['src/computer/{annotate,index,mistake-words}.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', '../element/*'] }] },
  },
  {
    files: ['src/publish/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', '**/element/**'] }] },
  },
];
