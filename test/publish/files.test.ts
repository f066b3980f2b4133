import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { describe, it } from 'node:test';
import { command, fails } from './command.js';
import { CORNER, scratch } from './scratch.js';

const PAGE = '<blokus-board mode=diagram position=B./..></blokus-board>';
const PUZZLE = `blue: O4\n${CORNER}`;
const MAIN = ['--import=tsx', 'src/publish/command/main.ts'];
const text = (path) => fs.readFileSync(path, 'utf8');

describe('an output that would destroy the input', () => {
  it('is refused, however the path is spelt', async (test) => {
    const path = scratch(test, { 'pack.txt': PUZZLE });
    const pack = path('pack.txt');
    fs.symlinkSync(pack, path('soft'));
    fs.linkSync(pack, path('hard'));
    for (const out of [pack, `${path()}/./pack.txt`, path('soft'), path('hard')]) {
      for (const call of [
        ['sheet', pack],
        ['render', pack, '--format=svg'],
        ['render', '--src', pack, '--format=svg'],
      ])
        await fails([...call, '--out', out], '', 1, /It is also the input/);
    }
    assert.equal(text(pack), PUZZLE);
  });

  it('is refused when the input is redirected from it', (test) => {
    const pack = scratch(test, { 'pack.txt': PUZZLE })('pack.txt');
    const input = fs.openSync(pack);
    test.after(() => fs.closeSync(input));
    const { stderr } = spawnSync(process.execPath, [...MAIN, 'sheet', '-', '--out', pack], {
      stdio: [input],
    });
    assert.match(String(stderr), /It is also the input/);
    assert.equal(text(pack), PUZZLE);
  });
});

describe('a file that is replaced', () => {
  it('keeps its mode and owner', async (test) => {
    const page = scratch(test, { 'a.html': PAGE })('a.html');
    fs.chmodSync(page, 0o664);
    if (process.getuid() === 0) fs.chownSync(page, 12, 34);
    const facts = ({ mode, uid, gid } = fs.statSync(page)) => [mode, uid, gid];
    const before = facts();
    await command(['prerender', page]);
    assert.match(text(page), /slot="picture"/);
    assert.deepEqual(facts(), before);
  });

  it('is refused if it is read-only, and then no other is written', async (test) => {
    const path = scratch(test, { 'a.html': PAGE, 'b.html': PAGE });
    fs.chmodSync(path('b.html'), 0o444);
    await fails(['prerender', path()], '', 1, /b\.html: It is read-only\.\nNothing was written/);
    await fails(['sheet', '--out', path('b.html')], '', 1, /b\.html: It is read-only/);
    assert.deepEqual([text(path('a.html')), text(path('b.html'))], [PAGE, PAGE]);
  });

  it('stays whole if only a part of the new one can be written', (test) => {
    const path = scratch(test, { 'a.html': PAGE.repeat(500) });
    const limited = ['-c', 'ulimit -f 500; exec "$@"', 'sh', process.execPath, ...MAIN];
    assert.notEqual(spawnSync('sh', [...limited, 'prerender', path()]).status, 0);
    assert.equal(text(path('a.html')), PAGE.repeat(500));
    assert.deepEqual(fs.readdirSync(path()), ['a.html']);
  });

  it('is whole, with no draft beside it, after Ctrl-C', async (test) => {
    const names = Array.from({ length: 200 }, (_, index) => `${index}.html`);
    const path = scratch(test, Object.fromEntries(names.map((name) => [name, PAGE])));
    const child = spawn(process.execPath, [...MAIN, 'prerender', path()]);
    const watcher = fs.watch(path()).once('change', () => child.kill('SIGINT'));
    await once(child, 'exit');
    watcher.close();
    assert.deepEqual(fs.readdirSync(path()).sort(), names.sort());
    for (const name of names) assert.match(text(path(name)), /<\/blokus-board>$/);
  });
});

describe('a path that cannot be written', () => {
  it('is named as the writer gave it, and nothing is made', async (test) => {
    const path = scratch(test, { file: '' });
    await fails(['sheet', '--out', `${path('new')}/`], '', 1, /new\/: It is a folder\. Name a/);
    await fails(['sheet', '--out', path()], '', 1, /: It is a folder/);
    await fails(
      ['sheet', '--out', path('file/week.html')],
      '',
      1,
      /^\S+file\/week\.html: It cannot be written: not a directory\.\n$/,
    );
    assert.deepEqual(fs.readdirSync(path()), ['file']);
  });
});

describe('a page that cannot be read', () => {
  const refuses = async (test, page, message) =>
    fails(['prerender', scratch(test, { 'a.html': page })()], '', 1, message);

  it('is named with the cause', async (test) => {
    const wide = Buffer.from(`\ufeff${PAGE}`, 'utf16le');
    for (const page of [wide, wide.subarray(2), Buffer.from(wide).swap16()])
      await refuses(test, page, /a\.html: It is UTF-16\. Save it as UTF-8/);
    await refuses(test, '<div>'.repeat(10_000) + PAGE, /a\.html: Its elements are nested more/);
    await refuses(test, PAGE.padEnd(15_000_001), /a\.html: .* at most 15,000,000 characters/);
  });

  it('is passed over if it has no board', async (test) => {
    const path = scratch(test, { 'a.html': '<div>'.repeat(3_100_000) });
    assert.equal((await command(['prerender', path()])).code, 0);
  });

  it('is read at the greatest depth', async () => {
    const page = PAGE.replace('position=B./..>', `>${'<i>'.repeat(990)}B./..${'</i>'.repeat(990)}`);
    assert.match((await command(['prerender'], page)).out, /2 by 2/);
  });
});

describe('a terminal escape', () => {
  it('is shown as text in a message', async () => {
    await fails(['render'], '(;GM[\x1b[2J\x9b])', 1, /"\\u001b\[2J\\u009b"/);
    await fails(['render', 'a\x1b]0;b\x07'], '', 1, /^a\\u001b\]0;b\\u0007: There is no/);
    await fails(['render', '--\x1b[2J'], '', 2, /--\\u001b/);
  });

  it('is shown as text in output to a screen, and kept in output to a pipe', async () => {
    const out = async (isTTY) => (await command(['prerender'], '\x1b[2J', { isTTY })).out;
    assert.deepEqual([await out(true), await out(false)], ['\\u001b[2J', '\x1b[2J']);
  });
});
