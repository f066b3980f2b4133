/** Adds to site/ what its download page offers: a zip for each platform, and the package. */
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { manifest } from './manifest.mjs';
import { run } from './run.mjs';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** A folder's files by their paths, as they will be under `into`. */
const filesOf = (folder, into) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(`${folder}/${path}`).isFile())
      .map((path) => [`${into}/${path.replaceAll('\\', '/')}`, readFileSync(`${folder}/${path}`)]),
  );

const writeZip = (name, files) =>
  writeFileSync(
    `site/blokus-board-${name}.zip`,
    zipSync({ ...files, 'blokus-board/LICENSE': readFileSync('LICENSE') }),
  );

/** A platform checks a writer's attributes against this, and so needs no list of its own. */
function attributeList() {
  const { attributes } = manifest().modules[0].declarations[0];
  const named = (isSwitch) =>
    attributes.filter(({ type }) => (type.text === 'boolean') === isSwitch).map(({ name }) => name);
  return Buffer.from(JSON.stringify({ switches: named(true), values: named(false) }));
}

writeZip('scripts', filesOf('dist/split', 'blokus-board'));
writeZip('hugo', {
  ...filesOf('integrations/hugo', 'blokus-board'),
  ...filesOf('dist/split', 'blokus-board/static/blokus-board'),
  'blokus-board/assets/blokus-board/attributes.json': attributeList(),
});

const plugin = filesOf('integrations/wordpress/plugin', 'blokus-board');
const header = 'blokus-board/blokus-board.php';
const block = buildSync({
  entryPoints: ['integrations/wordpress/block.ts'],
  format: 'iife',
  write: false,
});
writeZip('wordpress', {
  ...plugin,
  ...filesOf('dist/split', 'blokus-board/split'),
  [header]: Buffer.from(String(plugin[header]).replace('{{version}}', version)),
  'blokus-board/attributes.json': attributeList(),
  'blokus-board/block.js': block.outputFiles[0].contents,
  'blokus-board/editor.js': readFileSync('dist/editor.js'),
});

run('npm pack --silent --ignore-scripts --pack-destination site');
renameSync(`site/${name}-${version}.tgz`, `site/${name}.tgz`);
