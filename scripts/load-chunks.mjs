/** A Rollup plugin: how the chunks of the split build fetch one another. */

/**
 * Chromium and Firefox remember that a module failed to load, so a retry needs another URL, and a
 * chunk that others import by name cannot be retried at all. Such chunks are therefore asked for
 * ahead, which saves a round trip, only while the network has just been seen to work.
 */
const LOADER = `
const chunkArrivedAt = Date.now();
function loadChunk(itsImports, url) {
  if (Date.now() - chunkArrivedAt < 1000) for (const each of itsImports) import(each).catch(() => {});
  return import(url).catch(() => import(url + '?retry=' + Date.now()));
}`;

export const loadChunks = {
  name: 'load-chunks',
  intro: (chunk) => (chunk.dynamicImports.length ? LOADER : ''),
  renderDynamicImport({ chunk, getTargetChunkImports }) {
    const paths = getTargetChunkImports()
      .filter((each) => each.fileName !== chunk.fileName && !each.chunk.isEntry)
      .map((each) => each.resolvedImportPath);
    return { left: `loadChunk([${paths}], `, right: ')' };
  },
};
