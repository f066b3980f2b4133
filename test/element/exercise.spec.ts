import { expect } from '@open-wc/testing';
import {
  boardWith,
  clickLabel,
  detailsOf,
  find,
  movesOf,
  pause,
  placeByClicks,
  placeByKeys,
  pressAll,
  settle,
  textOf,
  until,
} from './reader.js';

const RACE = 'blue: L4 P5/yellow: V3 V5/B....../B....../BBB..B./...BBB./..YYYB./...Y.YY/.....YY';
const [RIGHT, GREEDY, PUNISHMENT] = ['c1,d1,e1,e2', 'd6,e6,c7,d7,e7', 'a1,b1,c1,a2,a3'];

const diagramWith = (attributes) =>
  boardWith(`mode="diagram" variant="duo" position="${RACE}" ${attributes}`);

const says = (board, words) => until(() => words.test(textOf(board, '.notice')), `${words}`);

describe('an exercise', () => {
  it('punishes a wrong try on the board, and then shows the move if asked', async () => {
    const board = await boardWith('mode="lesson" step="18"');
    expect(find(board, '.other-hand').getAttribute('aria-label')).to.equal(
      'Yellow holds V3 and V5.',
    );
    expect(find(board, '.hint')).to.equal(null);
    await placeByClicks(board, GREEDY);
    await says(board, /^That ends 6 points worse than the best move\.$/);
    expect([movesOf(board), find(board, '.next')]).to.eql([[GREEDY, PUNISHMENT], null]);

    await clickLabel(board, 'Show me');
    await says(board, /This is the move/);
    await clickLabel(board, 'Place');
    await says(board, /yours alone/);
    expect(movesOf(board)).to.eql([RIGHT]);
    await clickLabel(board, 'Next');
    expect(textOf(board, '.bar small')).to.equal('Find the move · 4 of 8');
  });

  it('offers the pieces of the colour to move while it shows a trial of the other', async () => {
    const board = await diagramWith(`done="move ${RIGHT}" trial="yellow:${PUNISHMENT}"`);
    expect(board.play(RIGHT)).to.equal(true);
    await says(board, /Well done/);
  });

  it('gives the writer’s own reply and words, as text', async () => {
    const board = await diagramWith(
      `done="move ${RIGHT}" wrong="g6,e7,f7,g7 | ${GREEDY} b1,c1,b2 - <b>No</b> hurry." praise="Yes."`,
    );
    await placeByClicks(board, GREEDY);
    await says(board, /^<b>No<\/b> hurry\.$/);
    expect(movesOf(board)).to.eql([GREEDY, 'b1,c1,b2']);
    await clickLabel(board, 'Try again');
    await placeByClicks(board, RIGHT);
    await says(board, /^Yes\.$/);
  });

  it('is played to a win against the defence', async () => {
    const board = await diagramWith('done="win"');
    board.play(RIGHT);
    expect(board.play('a2,b2,a3')).to.equal(false);
    await says(board, /Yellow has answered/);
    board.play(GREEDY);
    await says(board, /You win/);
    expect(board.game.winners).to.eql([0]);
    expect(detailsOf(board, 'move').map(({ color }) => color)).to.eql(['blue', 'yellow', 'blue']);
  });

  it('can be missed, tried again and solved by keyboard', async () => {
    const board = await boardWith('mode="lesson" step="18"');
    find(board, '.tray [tabindex="0"]').focus();
    await placeByKeys(board, GREEDY);
    await says(board, /points worse/);
    await pressAll(board, 'Enter');
    await placeByKeys(board, RIGHT);
    await says(board, /yours alone/);
    await pressAll(board, 'Enter');
    expect(textOf(board, '.bar small')).to.equal('Find the move · 4 of 8');
  });

  it('drops an answer that is on its way when the reader starts again', async () => {
    const board = await diagramWith('done="best"');
    board.play(GREEDY);
    await settle(board);
    board.reset();
    await pause(1200);
    expect([movesOf(board), textOf(board, '.notice')]).to.eql([[], 'Find the best move for blue.']);
  });

  it('names what it cannot ask for', async () => {
    const board = await diagramWith('done="place"');
    await until(() => detailsOf(board, 'loaderror').length);
    expect(detailsOf(board, 'loaderror')[0].message).to.match(/Use move, best, win/);
  });
});
