import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { blankPage, open, served } from './pages.js';
import { click, holds, place, reload, seen, shows, visit } from './site.js';

const PUZZLE = 'position=blue: I1 I2/..../..../....&mode=puzzle';

/** The embed page in a frame that has no origin and no storage. */
async function sandboxed(page, fragment, width, height) {
  await page.evaluate(
    (src, width, height) => {
      const frame = Object.assign(document.createElement('iframe'), { width, height, src });
      frame.sandbox = 'allow-scripts';
      document.body.replaceChildren(frame);
    },
    `embed.html#${fragment}`,
    width,
    height,
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await seen(frame, 'blokus-board >>> [part=board]');
  return frame;
}

describe('embed.html', () => {
  it('can be played in a sandboxed frame, in Spanish too', async (test) => {
    const { page } = await visit(test, 'shared.html');
    const frame = await sandboxed(page, `${PUZZLE}&lang=es`, 360, 560);
    await seen(frame, 'blokus-board >>> ::-p-text(Girar)');
    await place(frame, 'I1', 'a1');
    await holds(frame, 'a1');
  });

  it('offers the text of a download, which a sandbox drops', async (test) => {
    const { page } = await visit(test, 'shared.html');
    const frame = await sandboxed(page, 'variant=duo&moves=e10', 360, 640);
    await click(frame, 'blokus-board >>> .menu');
    await click(frame, 'blokus-board >>> .download');
    await click(frame, 'blokus-board >>> .copyText');
    await seen(frame, 'blokus-board >>> ::-p-text(Paste it into a file)');
    await page.evaluate(() =>
      document.body.appendChild(document.createElement('textarea')).focus(),
    );
    await page.keyboard.press('v', { commands: ['paste'] });
    await shows(page, 'textarea', 'B[e10]');
  });

  it('fills the width or the height of its frame, and does not scroll', async (test) => {
    const { page } = await visit(test, 'shared.html');
    for (const [fragment, width, height] of [
      ['mode=diagram&position=..../..../.B../BB..&caption=Two pieces', 700, 400],
      ['mode=diagram', 340, 500],
      [PUZZLE, 340, 640],
      ['mode=play', 560, 640],
      ['mode=play', 700, 400],
      ['mode=diagram&live', 700, 400],
      ['puzzle=daily&kind=mixed&date=2026-03-02', 760, 640],
    ]) {
      const frame = await sandboxed(page, fragment, width, height);
      await frame.waitForFunction(() => {
        const { width, height } = document.querySelector('blokus-board').getBoundingClientRect();
        const { scrollWidth, scrollHeight } = document.documentElement;
        const fills = Math.max(width / innerWidth, height / innerHeight) > 0.95;
        return fills && scrollWidth <= innerWidth && scrollHeight <= innerHeight;
      });
    }
  });

  it('shows the whole board on a phone held sideways, in a frame that is taller than that', async (test) => {
    const { page } = await visit(test, 'shared.html');
    const session = await page.createCDPSession();
    const [width, height] = [844, 390];
    await session.send('Emulation.setDeviceMetricsOverride', {
      ...{
        width,
        height,
        screenWidth: width,
        screenHeight: height,
        deviceScaleFactor: 1,
        mobile: true,
      },
      screenOrientation: { type: 'landscapePrimary', angle: 90 },
    });
    const frame = await sandboxed(page, 'variant=duo', 800, 640);
    await frame.waitForFunction(
      () => document.querySelector('blokus-board').getBoundingClientRect().height < 330,
    );
    await place(frame, 'I1', 'e10');
    await holds(frame, 'e10');
  });

  it('posts its events to the page around it, and takes no commands', async (test) => {
    const { page } = await visit(test, 'shared.html');
    await page.evaluate(() => {
      window.heard = [];
      addEventListener('message', ({ data }) => window.heard.push(data));
    });
    const frame = await sandboxed(page, 'variant=duo', 360, 560);
    await place(frame, 'I1', 'e10');
    await page.waitForFunction(() => window.heard.some(({ type }) => type === 'score'));
    const heard = await page.evaluate(() => window.heard);
    assert.deepEqual(
      heard.filter(({ type }) => type !== 'score').map(({ type }) => type),
      ['ready', 'move', 'gamechange'],
    );
    const change = {
      source: 'blokus-board',
      type: 'gamechange',
      detail: { moves: ['e10'], cause: 'move' },
    };
    assert.deepEqual(
      heard.find(({ type }) => type === 'gamechange'),
      change,
    );

    const arrived = frame.evaluate(
      () => new Promise((resolve) => addEventListener('message', () => resolve(true))),
    );
    await frame.evaluate(() => undefined);
    await page.evaluate((data) => frames[0].postMessage(data, '*'), {
      ...change,
      detail: { moves: [] },
    });
    await arrived;
    await holds(frame, 'e10');
  });

  it('plays a friend by link, and keeps the board’s attributes in the link', async (test) => {
    const { page } = await open(
      test,
      `${await served(test, 'dist')}embed.html#variant=duo&scoring=advanced`,
    );
    await click(page, 'blokus-board >>> .opponent');
    await (await seen(page, 'blokus-board >>> select')).select('A friend, by link');
    await click(page, 'blokus-board >>> .newGame');
    await seen(page, 'blokus-board >>> .sendLink');
    await page.$eval('blokus-board', (board) => board.play('e10'));
    const link = page.url();
    await page.evaluate(() => localStorage.clear());
    const friend = await blankPage(test);
    await friend.goto(link);
    await holds(friend, 'e10');
    const reply = (board) => [board.play('j5'), board.game.rules.scoring];
    assert.deepEqual(await friend.$eval('blokus-board', reply), [true, 'advanced']);
  });

  it('fetches nothing, and leaves other boards’ data alone', async (test) => {
    const folder = await served(test, 'dist');
    const { page } = await open(test, `${folder}embed.html#${PUZZLE}`);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.evaluate(() => localStorage.clear());
    await place(page, 'I1', 'a1');

    await page.goto(
      `${folder}embed.html#puzzle=daily&difficulty=easy&src=a.txt&storage-key=theirs`,
    );
    await page.waitForFunction(() => {
      const board = document.querySelector('blokus-board');
      return board.puzzle && board.game && board.play(board.game.legalMoves()[0]);
    });
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.ok(keys.some((key) => key.includes('puzzle=daily')));
    assert.deepEqual(
      keys.filter((key) => !key.startsWith('blokus-link#')),
      [],
    );

    await page.goto(`${folder}embed.html#${PUZZLE}`);
    await reload(page);
    await holds(page, 'a1');
    const isOwn = (url) => url.startsWith(`${folder}embed.html`) || url.startsWith('data:');
    assert.deepEqual(
      requests.filter((url) => !isOwn(url)),
      [],
    );
  });
});
