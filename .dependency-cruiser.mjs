/** Which way imports may point, at any depth. `npm run lint` holds the source to it. */

const MODELS = ['engine', 'locales', 'puzzle', 'sgf', 'computer', 'draw', 'lesson'];

/** Each folder of src/ may import only from these. */
const LAYERS = {
  engine: [],
  puzzle: ['engine'],
  sgf: ['engine'],
  locales: ['engine'],
  draw: ['engine', 'locales'],
  computer: ['engine', 'locales', 'sgf', 'draw'],
  lesson: MODELS,
  markup: MODELS,
  publish: [...MODELS, 'markup'],
  element: [...MODELS, 'markup'],
  embed: [...MODELS, 'markup', 'element'],
  live: ['engine', 'element'],
  // From publish it takes only what needs no Node, such as a board's still picture.
  editor: [...MODELS, 'markup', 'element', 'embed', 'publish'],
};

const BASICS = ['shell', 'ui', 'storage', 'surface'];

/** The same for the folders of src/element. A mode may import those that it runs inside itself. */
const FEATURES = {
  shell: [],
  ui: ['shell'],
  storage: ['shell', 'ui'],
  surface: ['shell', 'ui', 'storage'],
  exercise: BASICS,
  puzzle: BASICS,
  diagram: [...BASICS, 'exercise'],
  review: [...BASICS, 'exercise'],
  play: [...BASICS, 'review'],
  replay: [...BASICS, 'play', 'review'],
  lesson: [...BASICS, 'play', 'exercise'],
};

const directions = (parent, folders) =>
  Object.entries(folders).map(([folder, allowed]) => ({
    name: `${folder}-imports-only-${allowed.join('-') || 'itself'}`,
    severity: 'error',
    from: { path: `^${parent}/${folder}/` },
    to: { path: `^${parent}/[^/]+/`, pathNot: `^${parent}/(${[folder, ...allowed].join('|')})/` },
  }));

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...directions('src', LAYERS),
    ...directions('src/element', FEATURES),
    {
      name: 'lit-only-with-a-dom',
      severity: 'error',
      from: { pathNot: '^src/(element|embed|live|editor)/' },
      to: { path: '^node_modules/@?lit' },
    },
    {
      name: 'node-only-in-publish',
      severity: 'error',
      from: { pathNot: '^src/publish/' },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: 'node_modules',
    // An import of a type counts too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
