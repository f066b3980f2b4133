import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { open, served } from './pages.js';
import { evaluate, project, TARBALL } from './project.js';

const PAGES = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
const SCRIPT = '<script src="blokus-board.js" defer></script>';

const folder = project([TARBALL]);
cpSync('site', folder, { recursive: true });

/** A line such as `sum; // 3` promises that value. */
const withAssertions = (code) =>
  `import assert from 'node:assert/strict';\n` +
  code.replace(/^(.+); \/\/ ([\d'[{].*|true|false)$/gm, 'assert.deepEqual($1, $2);');

for (const path of ['README.md', ...PAGES.map((name) => `docs/${name}`)]) {
  const text = readFileSync(path, 'utf8');

  describe(path, () => {
    it('links only to files that exist', () => {
      const targets = [...text.matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, target]) => target);
      const broken = targets.filter((target) => !existsSync(join(dirname(path), target)));
      assert.deepEqual(broken, []);
    });

    for (const { 1: language, 2: code, index } of text.matchAll(/^```(html|js)\n(.*?)^```/gms)) {
      it(`runs the example at line ${text.slice(0, index).split('\n').length}`, async (test) => {
        if (language === 'js') return void evaluate(folder, withAssertions(code));
        writeFileSync(join(folder, 'example.html'), `<!doctype html>${SCRIPT}${code}`);
        await open(test, `${await served(test, folder)}example.html`);
      });
    }
  });
}
