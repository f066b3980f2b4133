/**
 * Puts the demo and the build together in site/. Every URL in it is relative.
 * A page is demo/pages/NAME.html or .md, prerendered and set in demo/layout.html. Its script and styles are in demo/NAME/.
 */
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import blokus from 'blokus-board/markdown-it';
import { prerender } from 'blokus-board/prerender';
import { build } from 'esbuild';
import MarkdownIt from 'markdown-it';

const FILES = ['icon.svg', 'style.css', 'annotated.blksgf'];
const ASSETS = {
  'main.ts': (name) => `<script type="module" src="${name}/main.js"></script>`,
  'style.css': (name) => `<link rel="stylesheet" href="${name}/style.css" />`,
};

const read = (path) => readFileSync(path, 'utf8');
const assetsOf = (name) => Object.keys(ASSETS).filter((file) => existsSync(`demo/${name}/${file}`));

const markdown = new MarkdownIt({ html: true, typographer: true }).use(blokus);
markdown.renderer.rules.heading_open = (tokens, index) => {
  const id = tokens[index + 1].content.toLowerCase().replace(/\W+/g, '-');
  return `<${tokens[index].tag} id="${id}">`;
};

const contentOf = (file) =>
  file.endsWith('.md')
    ? `<article>${markdown.render(read(file), { file })}</article>`
    : // A `src` is relative to where the page will be.
      prerender(read(file), { file: `site/${parse(file).base}` });

/** With the URL of a server for live play in `BLOKUS_SERVER`, the front page's game offers it. */
function withLivePlay(name, content) {
  const server = process.env.BLOKUS_SERVER;
  if (name !== 'index' || !server) return content;
  const attribute = `server="${markdown.utils.escapeHtml(server)}"`;
  return `${content.replace('<blokus-board', (tag) => `${tag} ${attribute}`)}<script src="live.js" defer></script>`;
}

function pageOf(name, content) {
  const fields = {
    name,
    content: withLivePlay(name, content),
    title: /<h1.*?>(.*?)<\/h1>/s.exec(content)[1],
    assets: assetsOf(name)
      .map((file) => ASSETS[file](name))
      .join(''),
  };
  return read('demo/layout.html')
    .replace(`href="${name}.html"`, '$& aria-current="page"')
    .replace(/{{(\w+)}}/g, (_, field) => fields[field]);
}

rmSync('site', { recursive: true, force: true });
cpSync('dist', 'site', { recursive: true, filter: (path) => !/^dist.lib/.test(path) });
for (const file of FILES) cpSync(`demo/${file}`, `site/${file}`);

// The editor on the site leads back to it. The one to download stands alone.
cpSync('dist/editor.html', 'site/blokus-editor.html');
const wayBack = `<a href="index.html" style="display:inline-block;padding:0.6em 0">← blokus-board</a>`;
writeFileSync(
  'site/editor.html',
  read('dist/editor.html').replace('</blokus-editor>', `${wayBack}$&`),
);

const pages = readdirSync('demo/pages').map((file) => parse(file));
for (const { name, base } of pages) {
  writeFileSync(`site/${name}.html`, pageOf(name, await contentOf(`demo/pages/${base}`)));
}

await build({
  entryPoints: pages.flatMap(({ name }) => assetsOf(name).map((file) => `demo/${name}/${file}`)),
  outbase: 'demo',
  outdir: 'site',
  format: 'esm',
  bundle: true,
  splitting: true,
  minify: true,
  sourcemap: true,
});
