import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { describe, it } from 'node:test';
import FeedParser from 'rss-parser';
import { dailyPuzzle } from '../../src/puzzle/index.js';
import { command, fails } from './command.js';
import { CORNER, scratch } from './scratch.js';

const PAGE = '--url=https://example.com/?p=1';

async function feed(flags, input) {
  const { out, errors, code } = await command(['feed', PAGE, ...flags], input);
  assert.equal(code, 0, errors);
  return { ...(await new FeedParser().parseString(out)), text: out };
}

const solutionText = async (options) => {
  const [{ piece, squares }] = (await dailyPuzzle(options)).solution;
  return `${piece} on ${squares.join(' ')}`;
};

describe('a feed of daily puzzles', () => {
  it('links to each, and answers the one before but never the newest', async () => {
    const flags = ['--date=2027-01-31', '--count=2', '--difficulty=easy', '--series=My Blog'];
    const { items, text } = await feed(flags);
    assert.deepEqual(
      items.map(({ title, link }) => [title, link]),
      [31, 30].map((day) => [
        `Blokus puzzle of ${day} January 2027`,
        `https://example.com/?p=1&blokus=2027-01-${day}_easy_chain_my+blog`,
      ]),
    );
    const on = (date) => solutionText({ date, difficulty: 'easy', series: 'my blog' });
    assert.ok(items[0].content.includes(await on('2027-01-30')));
    assert.ok(!text.includes(await on('2027-01-31')));
    assert.match(items[0].content, /<img src="data:image\/png;base64,iVBOR/);
  });

  it('has one a week, and none from before the start', async () => {
    const flags = ['--every=week', '--start-date=2027-01-04', '--difficulty=easy', '--lang=es'];
    const { items } = await feed(['--date=2027-01-13', '--caption=Esquinas', ...flags]);
    assert.deepEqual(
      items.map(({ title }) => title),
      ['Esquinas, 11 de enero de 2027', 'Esquinas, 4 de enero de 2027'],
    );
  });

  it('needs the page’s address', async () => {
    await fails(['feed'], '', 2, /Give --url/);
    await fails(['feed', '--url=example.com'], '', 2, /begins with https/);
  });
});

describe('a feed of a pack', () => {
  const puzzle = (title, date) =>
    `puzzle: ${title}\ntext: <b>Go</b>\ndate: ${date}\nblue: O4\n${CORNER}\n`;
  const PACK = `pack: A & B\n${puzzle('<Two>', '2020-01-08')}${puzzle('One', '2020-01-01')}${puzzle('Secret', '2999-01-01')}`;

  it('has the puzzles that are out, newest first, with their words as text', async () => {
    const { title, items, text } = await feed(['-'], PACK);
    assert.deepEqual([title, ...items.map((item) => item.title)], ['A & B', '<Two>', 'One']);
    assert.match(items[0].link, /blokus=2020-01-08_/);
    assert.match(items[0].content, /&#60;b&#62;Go.*The answer to “One”.*O4 on c3/);
    assert.doesNotMatch(text, /Secret|2999/);
  });

  it('writes its pictures as files, and names them by whole addresses', async (test) => {
    const path = scratch(test);
    const { items } = await feed(['-', '--png', path(), '--png-url=/png'], PACK);
    const [, name] = /src="https:\/\/example\.com\/png\/(.*?)"/.exec(items[0].content);
    assert.ok(existsSync(path(name)));
  });

  it('refuses a pack with no dates', () =>
    fails(
      ['feed', '-', PAGE],
      `puzzle: A\nblue: O4\n${CORNER}`,
      1,
      /needs puzzles that have a "date:"/,
    ));
});
