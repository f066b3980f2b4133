import { expect } from '@open-wc/testing';
import { solvingEnding } from '../../src/computer/exact.js';
import { atOnce } from '../../src/engine/slices.js';
import {
  boardWith,
  click,
  clickLabel,
  detailsOf,
  find,
  findAll,
  focused,
  movesOf,
  placeByClicks,
  placeByDragging,
  settle,
  textOf,
  until,
} from './reader.js';

const notice = (board) => textOf(board, '.notice');

async function expectDone(board, praise, button = 'Next') {
  expect(textOf(board, '.notice.good')).to.match(praise);
  await clickLabel(board, button);
}

describe('the lesson', function () {
  this.timeout(200_000);

  it('teaches the rules by doing, mistakes included, and ends in a practice game', async () => {
    const board = await boardWith('mode="lesson"');
    await click(board, 'L4');
    expect(find(board, '.next')).to.equal(null);
    await click(board, '.turn');
    await click(board, 'a1');
    expect(movesOf(board)).to.have.length(1);
    await clickLabel(board, 'Try again');
    await click(board, 'L4');
    await click(board, '.turn');
    await expectDone(board, /turned and flipped/);

    await placeByClicks(board, 'c3,d3,c4');
    expect(notice(board)).to.match(/must cover a marked start square/);
    await click(board, 'a1');
    await expectDone(board, /corner of its own/);

    await placeByDragging(board, 'b2,c2,b3,c3');
    expect(notice(board)).to.match(/never along a side\. Cover one of the dots\.$/);
    expect([find(board, '[part=fault]'), find(board, '[part=corner]')]).to.not.include(null);
    await click(board, 'd2');
    await expectDone(board, /meet at corners/);

    await placeByClicks(board, 'c4,c5,c6');
    expect(notice(board)).to.match(/^That piece shares no side with red\./);
    expect(find(board, '.next')).to.equal(null);
    await clickLabel(board, 'Try again');
    await placeByClicks(board, 'c4,d4,d5,d6');
    await expectDone(board, /only for your own colour/);

    await clickLabel(board, 'Pass');
    expect(notice(board)).to.match(/you must place it/);
    await placeByClicks(board, 'b3,c3,b4');
    await clickLabel(board, 'Pass');
    await expectDone(board, /game ends/);

    await click(board, 'O4');
    expect([find(board, '.tray [aria-pressed=true]'), board.play('a4')]).to.eql([null, false]);
    await clickLabel(board, '2');
    expect(notice(board)).to.match(/^That counts the pieces/);
    await clickLabel(board, '9');
    expect(detailsOf(board, 'answer').slice(-2)).to.eql([
      { step: 6, correct: false, tries: 1 },
      { step: 6, correct: true, tries: 2 },
    ]);
    await expectDone(board, /fewest squares/);

    await placeByClicks(board, 'a20');
    await until(() => movesOf(board).length === 4);
    expect(board.game.scores).to.eql([]);
    expect(detailsOf(board, 'illegalmove').map(({ reason }) => reason)).to.eql([
      'no-start-square',
      'touches-side',
    ]);
    await click(board, '.forward');
    expect(textOf(board, '.bar small')).to.equal('Playing well · 1 of 8');
    expect(detailsOf(board, 'step').at(-1)).to.eql({ step: 8, steps: 24 });
    await click(board, '.back');
    expect(movesOf(board)).to.have.length(4);
  });

  it('has a second chapter that can be finished', async () => {
    const board = await boardWith('mode="lesson" step="8"');
    const anyMove = () => placeByClicks(board, board.game.legalMoves().at(-1));
    for (const [move, praise] of [
      ['c4,d4,d5,e5,e6', /middle/],
      ['c3,d3,d4,e4,d2', /More open corners/],
      ['d4,e4,f4', /gone for good/],
    ]) {
      await placeByClicks(board, move);
      await expectDone(board, praise);
    }
    await anyMove();
    await anyMove();
    await expectDone(board, /Late gaps/);
    await placeByClicks(board, 'c1');
    expect(notice(board)).to.match(/That piece was to go last/);
    await clickLabel(board, 'Try again');
    await placeByClicks(board, 'c4,d4,d5');
    await anyMove();
    await expectDone(board, /playing it last/);
    await clickLabel(board, '−8');
    await expectDone(board, /earns 15/);
    while (!board.game.over) await anyMove();
    await expectDone(board, /add up both/);
    await anyMove();
    await expectDone(board, /scores for nobody/, 'Next chapter');
    expect(textOf(board, '.bar small')).to.equal('Find the move · 1 of 8');
  });

  for (const piece of ['I1', 'X5']) {
    it(`takes a turn of ${piece}, and says why nothing seems to happen`, async () => {
      const board = await boardWith('mode="lesson"');
      await click(board, piece);
      await click(board, '.turn');
      await expectDone(board, /^This piece looks the same when it is turned\. Any piece/);
    });
  }

  it('ends by offering a whole game', async () => {
    const board = await boardWith('mode="lesson" step="23"');
    while (!find(board, '.toGame')) {
      board.play(atOnce(solvingEnding(board.game)).line[0]);
      await settle(board);
      await until(() => find(board, '.toGame, .turn'));
    }
    expect(detailsOf(board, 'answer')).to.eql([{ step: 23, correct: true, tries: 1 }]);
    await expectDone(board, /try a whole game/, 'Play a game');
    await placeByClicks(board, 'e10');
    await until(() => movesOf(board).length === 2);
    expect(board.game.scores).to.have.length(2);
  });

  it('lists its steps by chapter, and the list keeps the focus through every kind', async () => {
    const board = await boardWith('mode="lesson" step="6"');
    const list = find(board, '.heading select');
    expect(
      findAll(board, 'optgroup').map(({ label, children }) => [label, children.length]),
    ).to.eql([
      ['The rules', 7],
      ['Playing well', 8],
      ['Find the move', 8],
      ['Your turn', 1],
    ]);
    list.focus();
    for (const [step, title] of [
      [7, 'A practice game'],
      [16, 'Build a wall'],
      [1, 'These 21 pieces are yours'],
    ]) {
      Object.assign(list, { value: step }).dispatchEvent(new Event('change'));
      await settle(board);
      expect([textOf(board, '.bar b'), focused(board) === list]).to.eql([title, true]);
      expect(detailsOf(board, 'step').at(-1)).to.eql({ step, steps: 24 });
    }
    await click(board, '.forward');
    expect(list.selectedOptions[0].text).to.equal('Start on a corner');
    await settle(Object.assign(board, { controls: 'none' }));
    expect(find(board, 'select')).to.equal(null);
  });

  it('tells the writer of a step that cannot be done, and still opens', async () => {
    const board = await boardWith(
      'mode="lesson"',
      '<pre>step: A\n...\nstep: B\ndone: all L4\nblue: I2/...</pre>',
    );
    expect(detailsOf(board, 'loaderror')).to.eql([
      { message: 'Step 2 cannot be done: L4 is not in hand.' },
    ]);
    expect(textOf(board, '.bar b')).to.equal('A');
  });

  it('points at the dots only where covering one is the goal', async () => {
    const board = await boardWith('mode="lesson" step="10"');
    board.play('f1,g1,h1');
    await settle(board);
    expect(notice(board)).to.equal('The piece must touch blue, corner to corner.');
  });

  it('keeps a quiz’s board as it is, even if pieces would fit', async () => {
    const board = await boardWith(
      'mode="lesson" position="step: Quiz&#10;done: answer 1&#10;choices: 1, 2&#10;blue: I1/../.."',
    );
    await click(board, 'I1');
    await click(board, 'a1');
    expect([board.play('a1'), movesOf(board)]).to.eql([false, []]);
  });

  it('praises a finished game, and then starts over', async () => {
    const board = await boardWith(
      'mode="lesson"',
      '<pre>step: Play\ndone: play\npraise: A whole game!\nvariant: duo\nblue: I2/yellow: none/..</pre>',
    );
    expect(textOf(board, '.task')).to.equal('');
    await placeByClicks(board, 'a1,b1');
    expect(textOf(board, '.task')).to.equal('A whole game!');
    await clickLabel(board, 'Start over');
    expect(movesOf(board)).to.eql([]);
  });

  it('keeps apart two games that have the same start', async () => {
    const game = 'done: play\nvariant: duo\nblue: I1 I2/yellow: none/.../B../BB.';
    const open = () =>
      boardWith('mode="lesson" storage-key="key"', `<pre>step: A\n${game}\nstep: B\n${game}</pre>`);
    const board = await open();
    await placeByClicks(board, 'b3');
    await click(board, '.bar .forward');
    expect(movesOf(board)).to.eql([]);
    await placeByClicks(board, 'b3,c3');
    board.remove();
    const reloaded = await open();
    expect(movesOf(reloaded)).to.eql(['b3,c3']);
    await click(reloaded, '.bar .back');
    expect(movesOf(reloaded)).to.eql(['b3']);
  });

  it('says in every kind of step that the place cannot be kept, and starts afresh', async () => {
    localStorage.setItem('key', '{"broken');
    const board = await boardWith('mode="lesson" storage-key="key"');
    for (const step of [7, 'end', 2]) {
      board.goTo(step);
      await settle(board);
      expect(textOf(board, '.alert'), String(step)).to.match(/^Progress cannot be kept/);
    }
    await click(board, '.alert button');
    await click(board, '.sheet .startAfresh');
    expect(find(board, '.alert')).to.equal(null);
    expect(JSON.parse(localStorage.getItem('key')).entries.lesson).to.eql({ step: 2 });
  });

  it('opens at the step that the first release stored', async () => {
    localStorage.setItem('key', '{"blokusBoard":1,"entries":{"lesson":{"step":15}}}');
    const board = await boardWith('mode="lesson" storage-key="key"');
    expect(textOf(board, '.bar b')).to.equal('Three players');
  });

  it('runs an author’s steps, whose markup stays text', async () => {
    const board = await boardWith(
      'mode="lesson"',
      `<pre>
        step: Read &lt;b>this&lt;/b>
        text: No task here.
        ...
        step: Reach
        text: Cover c3.
        done: cover c3
        retry: Too short.
        red: I2 V3
        ....
        ....
        ....
        R...
      </pre>`,
    );
    expect(textOf(board, '.bar b')).to.equal('Read <b>this</b>');
    expect(find(board, '.notice.good'), 'a bar with no praise beside it').to.equal(null);
    await clickLabel(board, 'Next');
    await placeByClicks(board, 'b2,c2');
    await clickLabel(board, 'Try again');
    await placeByClicks(board, 'b2,c2,c3');
    expect(notice(board)).to.equal('Well done.');
  });
});
