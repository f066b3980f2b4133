/** For Rollup: how the split build is cut into chunks, and how they fetch one another. */
import { resolve } from 'node:path';

/**
 * Left alone, Rollup makes a chunk for every set of features that shares a module. But a browser
 * fetches only six files at once over HTTP/1.1, and small files compress badly. So a module goes into
 * the first of these chunks whose features all need it. Rollup places the modules that are left.
 */
const CHUNKS = [
  ['element', ['split']],
  ['element', ['locales/offer']],
  ['element', ['play/index', 'puzzle/index', 'replay/index', 'diagram/index']],
  ['figures', ['diagram/index', 'replay/index']],
  ['figures', ['diagram/index', 'lesson/index']],
  ['frame', ['puzzle/index', 'replay/index']],
  ['surface', ['play/index', 'puzzle/index']],
  ['surface', ['puzzle/daily/index', 'lesson/index']],
  ['players', ['play/index', 'replay/index']],
  ['play', ['play/index']],
  ['daily', ['puzzle/daily/index']],
  ['extras', ['puzzle/index', 'lesson/index']],
  ['extras', ['puzzle/later', 'play/opponents']],
  ['puzzles', ['puzzle/index']],
  ['records', ['replay/index', '../sgf/played']],
  ['records', ['../markup/record-content']],
  ['autoplay', ['diagram/player']],
  ['exercise', ['diagram/live']],
  ['opponents', ['play/opponents']],
  ['opponents', ['replay/play-on']],
  // These two are imported by name, so a small file goes ahead of them, which can be retried.
  ['rater', ['../computer/at-sight', 'review/mode']],
  ['search', ['../lesson/exercise', 'review/mode']],
  ['at-sight', ['../computer/at-sight']],
  ['choose', ['../computer/choose']],
  ['choose', ['../lesson/exercise']],
];

/** A module of the element, and all that must be there before it can run. */
function neededBy(name, getModuleInfo) {
  const modules = new Set([resolve(`dist/lib/element/${name}.js`)]);
  for (const id of modules) getModuleInfo(id).importedIds.forEach((each) => modules.add(each));
  return modules;
}

export function manualChunks(id, { getModuleInfo }) {
  const needsIt = (feature) => neededBy(feature, getModuleInfo).has(id);
  return CHUNKS.find(([, features]) => features.every(needsIt))?.[0];
}

/**
 * Chromium and Firefox remember that a module failed to load, so a retry needs another URL, and a
 * chunk that others import by name cannot be retried at all. Such chunks are therefore asked for
 * ahead, which saves a round trip, only while the network has just been seen to work. The loader
 * always asks ahead: its reader is waiting for a first board, and has no game to lose.
 */
const loadChunk = ({ isEntry }) => `
const asksAheadUntil = ${isEntry ? 'Infinity' : 'Date.now() + 1000'};
function loadChunk(itsImports, url) {
  if (Date.now() < asksAheadUntil) for (const each of itsImports) import(each).catch(() => {});
  return import(url).catch(() => import(url + '?retry=' + Date.now()));
}`;

export const loadChunks = {
  name: 'load-chunks',
  intro: (chunk) => (chunk.dynamicImports.length ? loadChunk(chunk) : ''),
  resolveImportMeta: (name) => (name === 'isOwnBuild' ? 'true' : null),
  renderDynamicImport({ chunk, getTargetChunkImports }) {
    const paths = getTargetChunkImports()
      .filter((each) => each.fileName !== chunk.fileName)
      .map((each) => each.resolvedImportPath);
    return { left: `loadChunk([${paths}], `, right: ')' };
  },
};
