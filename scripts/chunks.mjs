/** For Rollup: how the split build is cut into chunks, and how they fetch one another. */
import { resolve } from 'node:path';

/** A module of the element, and all that must be there before it can run. */
function neededBy(name, getModuleInfo) {
  const modules = new Set([resolve(`dist/lib/element/${name}.js`)]);
  for (const id of modules) getModuleInfo(id).importedIds.forEach((each) => modules.add(each));
  return modules;
}

/**
 * Left alone, Rollup makes a chunk for every set of modes that shares a module, and a dozen small
 * files cost more requests and bytes than three.
 */
export function manualChunks(id, { getModuleInfo }) {
  const isSharedBy = (...modes) =>
    modes.every((mode) => neededBy(`${mode}/index`, getModuleInfo).has(id));
  if (neededBy('split', getModuleInfo).has(id)) return 'element';
  if (id === resolve('dist/lib/element/locales/offer.js')) return 'element';
  if (isSharedBy('play', 'puzzle', 'replay', 'diagram')) return 'element';
  if (isSharedBy('play', 'puzzle', 'replay')) return 'frame';
  if (isSharedBy('play', 'puzzle')) return 'surface';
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
