import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { BUNDLE, openPage, OTHER_ORIGIN, respond } from '../support/pages.js';
import { OPENED } from './games.js';
import {
  boardWith,
  detailsOf,
  find,
  findAll,
  movesOf,
  pause,
  placeByClicks,
  settle,
  textOf,
  until,
} from './reader.js';

const script = (src, more = '') => `<script src="${src}" ${more}></script>`;
const inline = (code) => script(respond(code, { type: 'js' }));
const MARKUP = '<blokus-board><pre>....\n....\n....</pre></blokus-board>';

/** Lists whatever goes wrong in a page. */
const WATCH = inline(`window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation', 'loaderror'])
    addEventListener(type, (event) => faults.push(type + (event.message ?? event.violatedDirective ?? event.detail?.message)));`);

async function boardsOf(frame) {
  const boards = [...frame.contentDocument.querySelectorAll('blokus-board')];
  await until(() => boards.every((board) => board.shadowRoot && find(board, '.board')));
  return boards;
}

describe('a page that loads the script', () => {
  const late = `setTimeout(() => document.head.append(Object.assign(document.createElement('script'), { src: '${BUNDLE}' })), 300)`;
  const pauseInPre = script(respond('', { type: 'js', delay: 200 }));
  for (const [how, html] of Object.entries({
    'in the head': script(BUNDLE) + MARKUP,
    'in the head, and stalls inside the <pre>':
      script(BUNDLE) + MARKUP.replace('\n..', `\n..${pauseInPre}`),
    async: script(BUNDLE, 'async') + MARKUP,
    deferred: script(BUNDLE, 'defer') + MARKUP,
    twice: script(BUNDLE) + MARKUP + script(BUNDLE, 'type="module"'),
    'long after the markup': MARKUP + inline(late),
    'from another origin': script(OTHER_ORIGIN + BUNDLE) + MARKUP,
  })) {
    it(`${how} gets one working board`, async () => {
      const frame = await openPage(WATCH + html);
      const [board] = await boardsOf(frame);
      await placeByClicks(board, 'a3');
      expect([findAll(board, '.board').length, board.game.position.height, movesOf(board)]).to.eql([
        1,
        3,
        ['a3'],
      ]);
      expect([...frame.contentWindow.faults]).to.eql([]);
    });
  }

  it('after setting properties has them take effect, over the attributes', async () => {
    const set = inline(
      `Object.assign(document.querySelector('blokus-board'), { players: 3, allowUndo: false, strings: { colorTurn: '-', playerTurn: 'Go' } })`,
    );
    const [board] = await boardsOf(
      await openPage(`<blokus-board players="2" allow-undo></blokus-board>${set}${script(BUNDLE)}`),
    );
    expect([board.game.rules.players, find(board, '.undo'), textOf(board, '.headline')]).to.eql([
      3,
      null,
      'Go',
    ]);
    board.players = 4;
    expect(board.game.rules.players).to.equal(4);
  });

  it('under a strict policy with Trusted Types runs every mode with no violation', async () => {
    const modes = [
      `position="${OPENED}" computer="yellow"`,
      'puzzle="daily" difficulty="easy"',
      'mode="puzzle" position="blue: I1/../.."',
      `mode="diagram" src="${respond(OPENED)}" marks="c3=A"`,
      'mode="replay" moves="a20"',
      'mode="lesson"',
    ];
    const frame = await openPage(
      WATCH +
        script(BUNDLE) +
        modes.map((mode) => `<blokus-board ${mode}></blokus-board>`).join(''),
      {
        headers: {
          'Content-Security-Policy':
            "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
        },
      },
    );
    const [game, , puzzle, diagram] = await boardsOf(frame);
    await placeByClicks(game, 'c3');
    puzzle.play('a1');
    await until(() => movesOf(game).length === 2);
    expect(find(diagram, '.area').offsetHeight).to.be.above(200);
    expect([...frame.contentWindow.faults]).to.eql([]);
  });

  it('in a sandbox, where storage is blocked, plays on', async () => {
    const reports = [];
    const listen = ({ data }) => reports.push(data);
    addEventListener('message', listen);
    const report = inline(`const board = document.querySelector('blokus-board');
      const middle = (selector) => { const box = board.shadowRoot.querySelector(selector).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; };
      board.addEventListener('move', ({ detail }) => parent.postMessage(detail.move, '*'));
      document.querySelector('[puzzle]').addEventListener('ready', () => setTimeout(() => parent.postMessage([middle('[data-piece=I1]'), middle('#a1')], '*'), 100));`);
    const markup =
      '<blokus-board storage-key="key"></blokus-board><blokus-board puzzle="daily" difficulty="easy"></blokus-board>';
    await openPage(markup + report + script(BUNDLE), { sandbox: 'allow-scripts' });
    await until(() => reports.length);
    for (const point of reports[0]) await mouse.click(...point);
    await until(() => reports[1] === 'a1');
    removeEventListener('message', listen);
  });
});

describe('src', () => {
  it('lets the last one win', async () => {
    const board = await boardWith(`src="${respond('..', { delay: 400 })}"`);
    board.src = respond('\ufeff...\r\n');
    await until(() => board.game);
    await pause(600);
    expect([board.game.position.width, detailsOf(board, 'loaderror')]).to.eql([3, []]);
  });

  for (const [src, cause] of [
    [respond('', { status: 404 }), /the server answered 404/],
    [respond('<!DOCTYPE html><script>for(;;);</script>', { type: 'html' }), /it is a web page/],
    [respond(' '), /it is empty/],
    [respond('..', { origin: OTHER_ORIGIN }), /does not allow this page to read it/],
  ]) {
    it(`says that ${cause.source}`, async () => {
      const board = await boardWith(`src="${src}"`);
      await until(() => detailsOf(board, 'loaderror').length);
      await settle(board);
      expect(textOf(board, '[part=error]')).to.match(cause);
    });
  }

  it('is loaded after all if the element is moved meanwhile', async () => {
    const board = await boardWith(`src="${respond('..', { delay: 200 })}"`);
    board.parentNode.append(board);
    await until(() => board.game);
  });
});
