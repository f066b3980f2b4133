/** A reader who has only the keys and Orca's speech. Each key waits for what the last one said. */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { serve } from '../../scripts/serve.mjs';
import { Desktop } from './desktop.js';

const HAND = 'I2 V3 L4 P5';
/** A wall keeps the computer's moves, which vary, out of the reader's way. */
const ROWS = ['B......#.......', ...Array(5).fill('.......#.......'), '.......#......Y'];
const BOARDS = {
  F7: `variant="duo" computer="yellow" level="easy"
    position="blue: ${HAND}/yellow: ${HAND}/${ROWS.join('/')}"`,
  F8: 'mode="puzzle" position="blue: I2 V3/B.###/#.###/#.#.#/##..#"',
  F9: 'mode="lesson"',
};

/** A function key shows its board. Once that is drawn, a button just before it takes the focus. */
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Boards</title>
  <script type="module" src="split/loader.js"></script>
  <button autofocus>Start</button>
  <main></main>
  <script>
    addEventListener('keydown', async (event) => {
      const attributes = ${JSON.stringify(BOARDS)}[event.key];
      if (!attributes) return;
      event.preventDefault();
      const main = document.querySelector('main');
      main.innerHTML = '<button>Ready</button><blokus-board ' + attributes + '></blokus-board>';
      const [button, board] = main.children;
      while (!board.shadowRoot?.querySelector('[role=grid]')) await new Promise(requestAnimationFrame);
      button.focus();
    });
  </script>`;

const desktop = new Desktop();
let site;

before(async () => {
  const intercept = ({ url }, response) =>
    url === '/' && response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  site = await serve('dist', { intercept });
  await desktop.open(site.url);
  await desktop.hear(/Start push button/);
});

after(async () => {
  site.close();
  await desktop.close();
});

/** Presses a key, and waits to hear each of the patterns in turn. Gives the last match. */
async function press(key, ...patterns) {
  await desktop.press(key);
  let match;
  for (const pattern of patterns) match = await desktop.hear(pattern);
  return match;
}

/** The squares under the piece, and a sentence on whether it may lie there. */
const VERDICT = /[a-g]\d [a-g]\d\. \w.*/;

describe('with Orca', () => {
  it('a game is played to its end, and reviewed', async () => {
    await press('F7', /Ready push button/);
    await press('Tab', /Opponent push button/);
    await press('Tab', /b6, open corner/, /Press H to hear the keys/);
    await press('h', /C goes to the next open corner/);
    await press('Up', /b7, empty/, /row 7/);
    await press('s', /Blue: 14 squares left\. Yellow: 14 squares left\. Your turn/);
    await press('Tab', /P5, 5 squares/, /A block of two by two, with one more beside it/);

    for (let isOver = false; !isOver;) {
      await press('Return', VERDICT);
      await press('c', /Corner 1 of \d+ is [a-g]\d\. It fits there .* This placement is allowed/);
      const [news] = await press('Return', /Your turn|win!|wins!/);
      isOver = news !== 'Your turn';
      if (!isOver) await press('l', /(Yellow|Blue) placed \w\d on [a-o]\d/);
    }
    await desktop.hear(/Blue: \d+ squares? left\. Yellow: \d+ squares? left/);

    await press('Tab', /Review push button/);
    await press('Return', /stands out|lost the most|No clear mistake/);
    await press('Home', /Blue to play\./);
    await press('Up', /Blue played P5\. [a-g]\d/);
    await press('Up', /Yellow played/);
    await press('Down', /Blue played P5/);
  });

  it('a puzzle is solved', async () => {
    await press('F8', /Ready push button/);
    await press('Tab', /b3, open corner/, /Press H/);
    await press('s', /2 pieces to place/);
    const [, corners] = await press('b', /Blokus board, 5 by 4\..* Open corners of blue: (.*)\./);
    assert.equal(corners, 'b3');
    await press('Tab', /V3, 3 squares/);
    await press('Left', /I2, 2 squares/, /A line of two\./);
    await press('Return', VERDICT);
    await press('c', /is b3\. It fits there/);
    await press('Return', /Blue placed I2 on b2 b3/);
    await press('Return', VERDICT);
    await press('c', /is c1\. It fits there in one way/);
    await press('Return', /Blue placed V3 on c1 d1 d2\. Solved!/);
  });

  it('a step of the lesson is done', async () => {
    await press('F9', /Ready push button/);
    await press('Tab', /Step combo box/);
    await press('Tab', /Back push button/);
    await press('Tab', /Forward push button/);
    await press('Tab', /start square/, /Press H/);
    await press('s', /Pick one up, then turn it/);
    await press('Tab', /Z5, 5 squares/);
    await press('Return', VERDICT);
    await press('r', /This step is done/);
  });
});
