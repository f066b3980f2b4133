import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { describe, it } from 'node:test';
import { RELEASED_LINKS } from '../embed/released-links.js';
import { blankPage, served } from './pages.js';
import { holds, place, reload, seen, shows, visit } from './site.js';

describe('the demo site', () => {
  const names = readdirSync('demo/pages').map((file) => parse(file).name);
  // The worksheet's boards are plain pictures, and the download page has none.
  for (const name of names.filter((each) => !['worksheet', 'download'].includes(each))) {
    it(`shows every board of ${name}.html, and nothing that axe objects to`, async (test) => {
      const { page } = await visit(test, `${name}.html`);
      await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
      const faults = await page.evaluate(`axe.run().then(({ violations }) =>
        violations.map(({ id, nodes }) => id + ' ' + nodes[0].html))`);
      assert.deepEqual(faults, []);
      await page.setViewport({ width: 320, height: 600 });
      await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
    });
  }

  it('offers downloads that are there, also under a subpath', async (test) => {
    const page = await blankPage(test);
    await page.goto(`${await served(test, '.')}site/download.html`);
    const links = await page.$$eval('main a', (all) => all.map(({ href }) => href));
    for (const name of ['-wordpress.zip', '-hugo.zip', '-scripts.zip', '.tgz'])
      assert.ok(
        links.some((link) => link.endsWith(`/site/blokus-board${name}`)),
        name,
      );
    for (const link of links)
      assert.equal((await fetch(link, { method: 'HEAD' })).status, 200, link);
  });
});

describe('the first screen', () => {
  for (const name of ['index', 'daily', 'starter-pack']) {
    it(`of ${name}.html holds the board, the tray and every button on a phone`, async (test) => {
      const { page } = await visit(test, `${name}.html`);
      for (const [width, height] of [
        [390, 720],
        [320, 568],
        [720, 360],
      ]) {
        await page.setViewport({ width, height });
        const bottom = await page.$eval(
          'blokus-board >>> .side',
          (side) => side.getBoundingClientRect().bottom,
        );
        assert.ok(bottom <= height, `${bottom} at ${width}×${height}`);
      }
    });
  }
});

describe('the dozen puzzles under the daily', () => {
  const openAt = (page) =>
    page.$eval('#starter >>> select', (list) => list.selectedOptions[0].text);

  it('open at the one that was chosen in a release, and a shared result leads to it', async (test) => {
    const { page } = await visit(test, 'daily.html');
    await page.evaluate(() => localStorage.setItem('blokus-chosen-starter', 'Last three'));
    await page.reload();
    await seen(page, '#starter >>> select');
    assert.equal(await openAt(page), '3. Last three');
    await page.$eval('#starter', (board) => {
      navigator.share = async ({ text }) => void (document.title = text.split('\n').at(-1));
      for (const move of ['q9,q10,r10', 'n7,m8,n8,o8,p8', 'o4,n5,o5,o6']) board.play(move);
    });
    await (await seen(page, '#starter >>> .share')).evaluate((button) => button.click());
    const link = await page.title();
    await page.goto(new URL('download.html', link).href);
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await seen(page, '#starter >>> select');
    assert.equal(await openAt(page), '3. Last three');
  });
});

describe('the article', () => {
  it('drives its boards from links in the text', async (test) => {
    const { page } = await visit(test, 'learn.html');
    await page.click('a[href="#game?step=13"]');
    await page.waitForFunction(() => document.querySelector('#game').game.moves.length === 13);
    await page.click('a[href="#block?marks=g5"]');
    assert.equal(new URL(page.url()).hash, '');
  });

  it('has a picture in every figure without scripts, and no link that leads nowhere', async (test) => {
    const { page } = await visit(test, 'learn.html');
    await page.setJavaScriptEnabled(false);
    await page.reload();
    const bare = await page.$$eval('blokus-board:not(:has(svg))', (all) => all.map(({ id }) => id));
    assert.deepEqual(bare, ['lesson']);
    const targets = await page.$$eval('a[href^="#"]', (all) => all.map(({ hash }) => hash));
    for (const hash of targets) assert.ok(await page.$(hash.split('?')[0]), hash);
  });
});

describe('the worksheet page', () => {
  it('makes a week of puzzles, or names the fault in a pack', async (test) => {
    const { page } = await visit(test, 'shared.html');
    await page.goto(new URL('worksheet.html?date=2026-03-02', page.url()).href);
    await shows(page, '#progress', 'ready');
    assert.match(
      await page.$eval('#sheet', (frame) => frame.srcdoc),
      /Monday, 2 March.*Sunday, 8 March/s,
    );
    await page.select('[name=source]', 'own');
    await page.type('[name=pack]', 'puzzle: Mine\nblue: I2\n..\nB.');
    await shows(page, '#progress', '"Mine"');
    assert.equal(await page.$eval('#made', (made) => made.hidden), true);
  });

  it('gives the browser’s own Print the sheet with its answers, and no form', async (test) => {
    const { page } = await visit(test, 'shared.html');
    await page.goto(new URL('worksheet.html?source=daily', page.url()).href);
    await shows(page, '#progress', 'ready');
    await page.emulateMediaType('print');
    const isPrinted = (selector) => page.$eval(selector, (element) => element.checkVisibility());
    const printed = await Promise.all(['#paper >>> .answers', 'form', '#sheet'].map(isPrinted));
    assert.deepEqual(printed, [true, false, false]);
  });

  it('keeps its form through a reload, and one tab does not undo another’s field', async (test) => {
    const { page } = await visit(test, 'shared.html');
    const address = new URL('worksheet.html?source=daily', page.url()).href;
    const other = await blankPage(test);
    for (const tab of [other, page]) await tab.goto(address);
    const valuesIn = (tab) =>
      tab.$$eval('[name=source], [name=paper], [name=title]', (all) =>
        all.map(({ value }) => value),
      );
    await page.bringToFront();
    await page.select('[name=source]', 'starter');
    await page.type('[name=title]', 'Year 5');
    await other.select('[name=paper]', 'letter');
    await page.reload();
    assert.deepEqual(await valuesIn(page), ['starter', 'a4', 'Year 5']);
    await page.goto(new URL('worksheet.html', address).href);
    assert.deepEqual(await valuesIn(page), ['starter', 'letter', 'Year 5']);
  });
});

describe('a shared board', () => {
  it('opens from every link of the release', async (test) => {
    for (const { fragment, attributes } of RELEASED_LINKS) {
      const { ask } = await visit(test, `shared.html${fragment}`);
      assert.deepEqual(
        await ask(({ mode, caption, live, game }) => [mode, caption, live, !!game]),
        [attributes.mode, attributes.caption ?? '', 'live' in attributes, true],
      );
    }
  });

  it('keeps its progress through a reload', async (test) => {
    const { page } = await visit(
      test,
      'shared.html#position=blue: I1 I2/..../..../....&mode=puzzle',
    );
    await place(page, 'I1', 'a1');
    await reload(page);
    await holds(page, 'a1');
  });
});

describe('the playground', () => {
  it('keeps its settings and its game, and asks before it leaves the game', async (test) => {
    const { page } = await visit(test, 'playground.html');
    const questions = [];
    page.on('dialog', (dialog) =>
      questions.push(dialog) > 1 ? dialog.accept() : dialog.dismiss(),
    );
    const players = () => page.$eval('[name=players]', (field) => field.value);
    await page.select('[name=players]', '3');
    await place(page, 'I1', 'a20');
    await shows(page, '#log', '"move":"a20"');
    await page.click('[name=allow-undo]');
    // These mean nothing to a game, so it goes on.
    for (const kind of ['pair', '']) await page.select('[name=kind]', kind);
    await reload(page);
    await holds(page, 'a20');
    await shows(page, '#code', 'players="3" allow-undo');
    assert.equal(questions.length, 0);

    await page.select('[name=players]', '2');
    await holds(page, 'a20');
    assert.deepEqual([questions.length, await players()], [1, '3']);
    await page.select('[name=players]', '2');
    await holds(page, '');
    assert.deepEqual([questions.length, await players()], [2, '2']);
  });

  it('shares its settings between tabs, so that the older do not come back', async (test) => {
    const { page } = await visit(test, 'playground.html');
    const other = await blankPage(test);
    await other.goto(page.url());
    await other.select('[name=players]', '3');
    await page.bringToFront();
    await shows(page, '#code', 'players="3"');
    await page.select('[name=level]', 'hard');
    await other.bringToFront();
    await other.reload();
    await shows(other, '#code', 'players="3" level="hard"');
  });

  it('opens a record as a replay under any name, and keeps it if the next file is bad', async (test) => {
    const { page, ask } = await visit(test, 'playground.html');
    await page.setViewport({ width: 390, height: 720 });
    const folder = mkdtempSync(join(tmpdir(), 'blokus-files-'));
    const choose = async (name, bytes) => {
      writeFileSync(join(folder, name), bytes);
      await page.focus('#file');
      await (await page.$('#file')).uploadFile(join(folder, name));
    };
    for (const name of ['GAME.BLKSGF', 'game.blksgf.txt']) {
      await page.select('[name=mode]', 'diagram');
      const record = `(;GM[Blokus Duo]CA[ISO-8859-1]PB[Zoë]PW[${name}];B[e10])`;
      await choose(name, Buffer.from(record, 'latin1'));
      await shows(page, '#code', `PB[Zoë]PW[${name}]`);
      assert.equal(await ask((board) => board.mode), 'replay');
      assert.ok(await ask((board) => board.getBoundingClientRect().top > -1));
    }
    await choose('notes.txt', 'Buy milk');
    await shows(page, '#notice', '"notes.txt" holds no position');
    assert.match(await ask((board) => board.position), /game\.blksgf\.txt/);
  });
});
