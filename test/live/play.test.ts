/** Live play in real browsers, each with storage of its own, against the example's server. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { HocuspocusProvider } from '@hocuspocus/provider';
import WebSocket from 'ws';
import * as Y from 'yjs';
import { launchChromium } from '../support/chromium.js';
import { scratch, startRedis, startServer } from './servers.js';

const PAGES = {
  'index.html':
    '<script src="blokus-board.js"></script><script src="live.js"></script><blokus-board variant="duo" server="/rooms"></blokus-board>',
  'split.html':
    '<script type="module" src="split/loader.js"></script><script src="live.js" async></script><blokus-board level="easy" server="/rooms"></blokus-board>',
  'plain.html':
    '<script type="module" src="split/loader.js"></script><blokus-board server="/rooms"></blokus-board>',
};

let browser;
before(async () => {
  for (const name of ['blokus-board.js', 'live.js', 'split'])
    cpSync(`dist/${name}`, join(scratch, 'dist', name), { recursive: true });
  for (const [name, body] of Object.entries(PAGES)) {
    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
    writeFileSync(
      join(scratch, 'dist', name),
      `<!doctype html><meta charset="utf-8">${policy}${body}`,
    );
  }
  browser = await launchChromium();
});
after(() => browser.close());

async function server(test, options = {}) {
  const folder = options.folder ?? mkdtempSync(join(scratch, 'rooms-'));
  const running = await startServer({ ...options, folder });
  test.after(running.kill);
  return { ...running, folder };
}

/** A tab in a browser of its own, or in that of another tab. */
async function tab(test, url, beside = undefined) {
  const context = beside?.browserContext() ?? (await browser.createBrowserContext());
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  test.after(() =>
    context
      .close()
      .catch(() => undefined)
      .then(() => assert.deepEqual(errors, [])),
  );
  await page.goto(url);
  return page;
}

const until = (page, condition, value) =>
  page.waitForFunction(condition, { polling: 50, timeout: 60_000 }, value);

/** Sooner, a press in the same place would be the second half of a double tap. */
async function press(page, name) {
  await page.bringToFront();
  await pause(420);
  await (await page.waitForSelector(`blokus-board >>> button.${name}`, { visible: true })).click();
}

const says = (page, text) =>
  until(
    page,
    (text) =>
      document
        .querySelector('blokus-board')
        .shadowRoot?.querySelector('.friends > p')
        ?.textContent.includes(text),
    text,
  );
const holds = (page, moves) =>
  until(
    page,
    (moves) => document.querySelector('blokus-board').game?.moves.join(' ') === moves,
    moves,
  );
const play = (page, move) => page.$eval('blokus-board', (board, move) => board.play(move), move);
const seatOf = (page) => page.$eval('blokus-board >>> blokus-board', (board) => String(board.seat));

async function opponents(page) {
  await press(page, 'opponent');
  return page.waitForSelector('blokus-board >>> select', { visible: true });
}

async function host(test, url) {
  const page = await tab(test, url);
  await (await opponents(page)).select('A friend, live');
  await press(page, 'newGame');
  await says(page, 'Blue is here.');
  return page;
}

async function pair(test, url) {
  const ann = await host(test, url);
  const bob = await tab(test, ann.url());
  await press(bob, 'takeSeat');
  await says(ann, 'Blue and Yellow are here.');
  return [ann, bob];
}

/** Someone with the link and a program of their own. */
async function guest(test, { socket }, name) {
  const provider = new HocuspocusProvider({
    url: socket,
    name,
    document: new Y.Doc(),
    WebSocketPolyfill: WebSocket,
  });
  test.after(() => {
    // A provider whose server has just gone would connect again, even after it is destroyed.
    provider.configuration.websocketProvider.connect = async () => undefined;
    provider.destroy();
  });
  const outcome = await new Promise((resolve) => {
    for (const event of ['synced', 'authenticationFailed'])
      provider.on(event, () => resolve(event));
  });
  return Object.assign(provider, { outcome });
}

const roomOf = (page) => new URL(page.url()).hash.split('-')[3];

describe('live play', () => {
  it('seats a friend, shows names as text, and needs consent for an undo and a rematch', async (test) => {
    const [ann, bob] = await pair(test, (await server(test)).url);
    const watcher = await tab(test, ann.url());
    await says(bob, '1 person is watching.');
    await press(bob, 'room');
    await bob.type('blokus-board >>> input', '<b>Bob');
    await press(bob, 'close');
    await says(ann, 'Blue and <b>Bob are here.');

    assert.deepEqual(
      [await play(bob, 'e10'), await play(watcher, 'e10'), await play(ann, 'e10')],
      [false, false, true],
    );
    await holds(watcher, 'e10');
    for (const [answer, moves] of [
      ['refuse', 'e10'],
      ['agree', ''],
    ]) {
      await press(ann, 'undo');
      await says(bob, 'Blue asks to take their last move back.');
      await press(bob, answer);
      await says(ann, 'are here');
      await holds(ann, moves);
    }

    await ann.$eval('blokus-board', (board) => board.press('resign'));
    await bob.waitForSelector('blokus-board >>> ::-p-text(You win!)', { visible: true });
    await press(bob, 'rematch');
    await press(ann, 'agree');
    await says(bob, '<b>Bob and Yellow are here.');
    assert.equal(await play(bob, 'j5'), true);
    await holds(ann, 'j5');
  });

  it('loses no move and no seat to a reload, a closed tab, or a server that lost its disk', async (test) => {
    const first = await server(test);
    const [ann, closed] = await pair(test, first.url);
    await play(ann, 'e10');
    await ann.reload();
    await says(ann, 'Blue and Yellow are here.');
    const bob = await tab(test, 'about:blank', closed);
    await closed.close();
    await says(ann, 'Yellow is away.');
    await bob.goto(ann.url());
    await says(ann, 'Blue and Yellow are here.');
    await holds(bob, 'e10');

    await first.kill();
    rmSync(first.folder, { recursive: true });
    await says(bob, 'Not connected.');
    assert.equal(await play(bob, 'j5'), true);
    await server(test, first);
    await holds(ann, 'e10 j5');
    await says(ann, 'Blue and Yellow are here.');
    assert.deepEqual([await seatOf(ann), await seatOf(bob)], ['blue', 'yellow']);
  });

  it('keeps a room on disk when everyone has left', async (test) => {
    const first = await server(test);
    const ann = await host(test, first.url);
    const link = ann.url();
    await play(ann, 'e10');
    await holds(await tab(test, link), 'e10');
    await ann.close();
    const stored = () => readdirSync(first.folder).includes(new URL(link).hash.split('-')[3]);
    // A room is written two seconds after its last change.
    do await pause(2500);
    while (!stored());
    for (const context of browser.browserContexts().slice(1)) await context.close();
    await first.kill();
    await server(test, first);
    const bob = await tab(test, link);
    await says(bob, 'Blue is away.');
    await holds(bob, 'e10');
  });

  it('seats two windows that press at once apart, through two servers and Redis, beside the computer', async (test) => {
    const redis = await startRedis();
    const one = await server(test, { redis: redis.url });
    const other = await server(test, { redis: redis.url, folder: one.folder });
    test.after(redis.kill);
    const ann = await tab(test, `${one.url}split.html`);
    await (await opponents(ann)).select('A friend, live');
    await (
      await ann.waitForSelector('blokus-board >>> label:nth-of-type(5) select', { visible: true })
    ).select('2, and the computer');
    await press(ann, 'newGame');
    await says(ann, '2 seats are free.');
    const guests = [
      await tab(test, ann.url(), ann),
      await tab(test, ann.url().replace(one.url, other.url)),
    ];
    for (const page of guests) await says(page, 'Blue is here. 2 seats are free.');
    await Promise.all(
      guests.map((page) => page.$eval('blokus-board', (board) => board.press('take-seat'))),
    );
    await says(ann, 'Blue, Yellow, and Red are here.');
    for (const page of guests) await says(page, 'Blue, Yellow, and Red are here.');
    const seats = await Promise.all(guests.map(seatOf));
    assert.deepEqual([...seats].sort(), ['red', 'yellow']);

    const pages = [ann, guests[seats.indexOf('yellow')], guests[seats.indexOf('red')]];
    const opening = ['a20', 't20', 't1'];
    for (const [index, page] of pages.entries()) {
      await holds(page, opening.slice(0, index).join(' '));
      assert.equal(await play(page, opening[index]), true);
    }
    await until(ann, () => document.querySelector('blokus-board').game.moves.length === 4);
    const moves = await ann.$eval('blokus-board', (board) => board.game.moves.join(' '));
    for (const page of guests) await holds(page, moves);
  });

  it('stops in a damaged room, and keeps its own copy through a reload', async (test) => {
    const running = await server(test);
    const ann = await host(test, running.url);
    await play(ann, 'e10');
    const steps = (await guest(test, running, roomOf(ann))).document.getMap('blokus steps');
    while (!steps.size) await pause(20);
    steps.clear();
    for (let visit = 0; visit < 2; visit++) {
      await says(ann, 'its room is damaged');
      await holds(ann, 'e10');
      assert.equal(await seatOf(ann), '');
      await ann.reload();
    }
  });

  it('opens a socket only for a live game, to the page’s own server, and closes it', async (test) => {
    const running = await server(test);
    const page = await tab(test, 'about:blank');
    const [sockets, requests] = [[], []];
    const session = await page.createCDPSession();
    await session.send('Network.enable');
    session.on('Network.webSocketCreated', ({ url }) => sockets.push(url));
    page.on('request', (request) => requests.push(request.url().split('#')[0]));
    await page.goto(`${running.url}plain.html`);
    assert.doesNotMatch(await (await opponents(page)).evaluate((each) => each.textContent), /live/);
    assert.ok(!requests.some((url) => url.includes('live.js')));
    await page.goto(running.url);
    await opponents(page);
    assert.deepEqual(sockets, []);

    const ann = await host(test, running.url);
    await page.goto(`${ann.url()}&server=${running.socket}other`);
    await says(page, 'Blue is here.');
    assert.deepEqual(sockets, [`${running.socket}rooms`]);
    assert.ok(!requests.some((url) => url.includes(roomOf(ann))));
    const closed = new Promise((resolve) => session.on('Network.webSocketClosed', resolve));
    await page.$eval('blokus-board', (board) => board.remove());
    await closed;
  });
});

describe('the example server', () => {
  it('refuses a message that is too long, a room that is too full and a name that is none', async (test) => {
    const running = await server(test);
    const socket = new WebSocket(running.socket);
    await once(socket, 'open');
    socket.send(Buffer.alloc(300_000));
    assert.equal((await once(socket, 'close'))[0], 1009);
    for (const name of ['short', '../a-name-outside-the-folder']) {
      assert.equal((await guest(test, running, name)).outcome, 'authenticationFailed');
    }

    const name = 'a-room-that-is-filled-up';
    const filler = await guest(test, running, name);
    const closed = new Promise((resolve) => filler.on('close', resolve));
    for (const key of 'abc') filler.document.getMap().set(key, key.repeat(100_000));
    await closed;
    assert.deepEqual([...(await guest(test, running, name)).document.getMap().keys()], ['a', 'b']);
  });
});
