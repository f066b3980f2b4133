import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { open, served } from './pages.js';
import { evaluate, project, TARBALL } from './project.js';

const MANUAL = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const PAGES = ['README.md', 'CHANGELOG.md', 'demo/examples/README.md', ...MANUAL];
const SCRIPT = '<script src="blokus-board.js" defer></script>';

const folder = project([TARBALL]);
cpSync('site', folder, { recursive: true });
// This is what unzipping the scripts gives.
cpSync('site/split', join(folder, 'blokus-board'), { recursive: true });

const tokensOf = (path) => new MarkdownIt().parse(readFileSync(path, 'utf8'), {});

/** Each link to the project's own files, as a path and an anchor. */
const linksOf = (path) =>
  tokensOf(path)
    .flatMap(({ children }) => children ?? [])
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((target) => target && !target.startsWith('https:'))
    .map((target) => target.split('#'))
    .map(([file, anchor]) => ({ file: file ? join(dirname(path), file) : path, anchor }));

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (path) =>
  tokensOf(path)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

/** A line such as `sum; // 3` promises that value. */
const withAssertions = (code) =>
  `import assert from 'node:assert/strict';\n` +
  code.replace(/^(.+); \/\/ ([\d'[{].*|true|false)$/gm, 'assert.deepEqual($1, $2);');

it('has a link to every page of the manual', () => {
  const linked = PAGES.flatMap((path) => linksOf(path).filter(({ file }) => file !== path));
  const orphans = MANUAL.filter((path) => !linked.some(({ file }) => file === path));
  assert.deepEqual(orphans, []);
});

for (const path of PAGES) {
  describe(path, () => {
    it('links only to files and headings that exist', () => {
      const isBroken = ({ file, anchor }) =>
        !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
      assert.deepEqual(linksOf(path).filter(isBroken), []);
    });

    const examples = tokensOf(path).filter(({ info }) => ['html', 'js'].includes(info));
    for (const { info: language, content: code, map } of examples) {
      it(`runs the example at line ${map[0] + 1}`, async (test) => {
        if (language === 'js') return void evaluate(folder, withAssertions(code));
        const script = code.includes('loader.js') ? '' : SCRIPT;
        writeFileSync(join(folder, 'example.html'), `<!doctype html>${script}${code}`);
        await open(test, `${await served(test, folder)}example.html`);
      });
    }
  });
}
