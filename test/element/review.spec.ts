import { expect } from '@open-wc/testing';
import { reviewGame } from '../../src/computer/index.js';
import { Game } from '../../src/engine/index.js';
import { parseSgf, toSgf } from '../../src/sgf/index.js';
import { hasPhoneViewport, setViewport } from '../support/input.js';
import { downloadedBy } from './downloads.js';
import { wholeGame } from './games.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  findAll,
  focused,
  movesOf,
  pause,
  placeByClicks,
  pressAll,
  settle,
  spoken,
  textOf,
  until,
} from './reader.js';

/** Small enough to be solved. Yellow's first move loses 3 points, and blue's second 4. */
const POSITION = 'blue: V3 L4 P5/yellow: I2 T4 O4/B...../....../....../....../.....Y';
const MOVES = ['b3,c3,d3,b4,c4', 'e2,e3', 'e4,d5,e5', 'b1,c1,d1,c2'];
const START = Game.start({ variant: 'duo', position: POSITION });

const isDone = (board) => find(board, '.graph') && !find(board, '.mistakes progress');
const marksOf = (board) =>
  findAll(board, '.mistakes div button').map((button) => button.getAttribute('aria-label'));
const pointsOf = (board) => find(board, '.graph polyline')?.points.length ?? 0;
const pictureOf = (board) => find(board, '.grid').getAttribute('aria-label');

async function finished(attributes = '', moves = MOVES) {
  const board = await boardWith(`variant="duo" position="${POSITION}" ${attributes}`);
  moves.forEach((move) => board.play(move));
  await settle(board);
  return board;
}

async function review(board) {
  await click(board, '.review');
  await until(() => isDone(board));
  return board;
}

/** A review that takes many seconds, once it has drawn something. */
async function reviewing() {
  const moves = wholeGame({}).moves.join(' ');
  const board = await boardWith(`mode="replay" step="end" moves="${moves}"`);
  await click(board, '.review');
  await until(() => pointsOf(board) > 0);
  return board;
}

describe('a review', () => {
  it('marks the moves that lost most, and says why', async () => {
    const board = await review(await finished());
    expect(marksOf(board)).to.eql([
      'Move 2: Yellow played I2. This loses 3 points.',
      'Move 3: Blue played V3. This loses 4 points.',
    ]);
    await click(board, '.mistakes div :first-of-type');
    expect(textOf(board, '.notice')).to.equal('This loses 3 points. The dashed place is better.');
    await click(board, '.mistakes div button:last-of-type');
    expect(textOf(board, '.notice')).to.equal(
      'This loses 4 points. After yellow’s T4, blue has no room left for L4. The dashed L4 is better.',
    );
    expect(spoken(board)).to.contain('Better is L4 on a1 b1 c1 a2.');
    expect(findAll(board, '[part=better], [part=mistake]')).to.have.length(2);

    await click(board, '.whyWorse');
    expect(textOf(board, '.notice')).to.equal('Now blue has no room left for L4.');
    expect(pictureOf(board)).to.match(/T4 on b1 c1 d1 c2.*Highlighted: a1 b1 c1 a2/);
  });

  it('opens on the reader’s own first mistake, and offers Why only with a reason', async () => {
    const board = await finished();
    board.computer = 'yellow';
    await review(board);
    expect(textOf(board, '.headline')).to.equal('Blue played V3. 3 / 4');
    expect(marksOf(board).map((label) => label.slice(0, 6))).to.eql(['Move 3', 'Move 2']);
    const isWhyOff = () => find(board, '.whyWorse').hasAttribute('aria-disabled');
    expect(isWhyOff()).to.equal(false);
    await click(board, '.mistakes div button:last-of-type');
    expect(isWhyOff()).to.equal(true);
  });

  it('gives each player an accuracy, and says how', async () => {
    const board = await review(await finished());
    expect(textOf(board, '.accuracy')).to.equal('Accuracy Blue 80% Yellow 85%');
    await click(board, '.accuracy');
    expect(textOf(board, '.notice')).to.match(/^Accuracy is the average .* 10 points or more/);
  });

  it('does not land the last piece again when it closes', async () => {
    const board = await finished();
    expect(findAll(board, '.dropped')).to.have.length(1);
    await click(await review(board), '.leave');
    expect([!!find(board, '.result'), findAll(board, '.dropped').length]).to.eql([true, 0]);
  });

  it('leaves the page where it is as it opens and closes', async () => {
    const board = await boardWith(
      `mode="replay" step="end" variant="duo" position="${POSITION}" moves="${MOVES.join(' ')}"
      style="width: 360px; margin-bottom: 2000px"`,
    );
    scrollTo(0, 120);
    for (const button of ['.review', '.leave']) {
      find(board, button).click();
      await until(() => !find(board, button));
      await pause(100);
      expect(scrollY).to.equal(120);
    }
  });

  it('fills the graph in the colour of only one side at a time', async () => {
    const board = await review(
      await boardWith(
        'mode="replay" step="end" variant="duo" position="blue: I1 I3/yellow: I2/##...##/BB#####/B#####Y" moves="c3"',
      ),
    );
    const areas = findAll(board, '.graph .lead');
    const range = (step) => Array.from({ length: 100 / step }, (_, index) => index * step + 0.3);
    const sidesAt = (x) =>
      areas.filter((area) => range(1).some((y) => area.isPointInFill(new DOMPoint(x, y))));
    const sides = range(2).map(sidesAt);
    expect(new Set(sides.flat()).size, 'the lead changes hands').to.equal(2);
    expect(Math.max(...sides.map(({ length }) => length))).to.equal(1);
  });

  it('steps through the better line, and through the game', async () => {
    const board = await review(await finished());
    expect(focused(board).className).to.equal('graph');
    await pressAll(board, 'ArrowUp', 'ArrowUp', 'ArrowDown');
    expect(find(board, '.graph').getAttribute('aria-valuenow')).to.equal('3');
    await click(board, '.betterLine');
    expect(pictureOf(board)).to.contain('L4 on a1 b1 c1 a2').and.not.contain('V3');
    expect(textOf(board, '.notice')).to.equal('This is the better move.');
    await click(board, '.forward');
    expect(textOf(board, '.headline')).to.equal('Yellow could play T4. 2 / 3');
    expect(textOf(board, '.notice')).to.match(/go on with the better move\.$/);
    await click(board, '.graph');
    expect(find(board, '.graph').getAttribute('aria-valuetext')).to.equal(
      'Move 2: Blue should end about 4 points ahead.',
    );
    expect(textOf(board, '#leads')).to.match(/^Move 1: Blue .* Move 4: Blue and Yellow share/);
  });

  it('sets the reader’s own mistakes again, unheard by the page, and takes any good move', async () => {
    const board = await finished();
    board.computer = 'yellow';
    const heard = board.events.length;
    await click(await review(board), '.tryAgain');
    expect(textOf(board, '.bar b')).to.equal('Find a better move, 1 of 1');
    await placeByClicks(board, MOVES[2]);
    await until(() => find(board, '.tryAgain.main'));
    expect(textOf(board, '.notice')).to.equal('That ends 4 points worse than the best move.');
    expect(textOf(board, '.bar small')).to.equal('In place of move 3');
    await click(board, '.tryAgain');
    await placeByClicks(board, 'a1,b1,a2');
    await until(() => find(board, '.onward'));
    expect(movesOf(board)).to.eql(MOVES);
    await click(board, '.onward');
    await click(board, '.leave');
    expect([!!find(board, '.result'), board.events.length]).to.eql([true, heard]);
    await click(board, '.review');
    expect(marksOf(board)).to.have.length(2);
  });

  it('knows its own best move, and leaves no answer for a screen reader to come upon', async () => {
    const board = await review(await finished());
    await click(board, '.mistakes div button:last-of-type');
    await click(board, '.tryAgain');
    expect(spoken(board)).to.equal('Find a better move, 1 of 2. Move 3 of the game is marked.');
    await placeByClicks(board, 'a1,b1,c1,a2');
    await until(() => find(board, '.onward'));
    expect(textOf(board, '.notice')).to.equal('Yes! That is the best move that the review found.');
    await click(board, '.leave');
    await click(board, '.leave');
    expect(spoken(board)).to.equal('');
  });

  it('outlasts a bad attribute, after which the board is ready again', async () => {
    const board = await review(await finished());
    for (const level of ['none', 'easy']) await settle(Object.assign(board, { level }));
    expect([marksOf(board).length, detailsOf(board, 'ready').length]).to.eql([2, 2]);
  });

  it('is left, unheard by the page, when a script steps its replay', async () => {
    const board = await reviewing();
    board.goTo(1);
    await settle(board);
    expect([find(board, '.graph'), detailsOf(board, 'ready').length]).to.eql([null, 1]);
  });

  it('gives way to a new game', async () => {
    const board = await review(await finished());
    board.reset();
    await settle(board);
    expect([find(board, '.graph'), movesOf(board)]).to.eql([null, []]);
  });

  it('downloads what reviewGame makes, but leaves the writer’s opening unmarked', async () => {
    const download = async (board) => downloadedBy(() => click(board, '.download'));
    const board = await review(await finished());
    const game = MOVES.reduce((before, move) => before.play(move), START);
    expect(await download(board)).to.equal(toSgf(await reviewGame(game)));
    board.parentElement.remove();
    const opened = await finished(`moves="${MOVES[0]} ${MOVES[1]}"`, MOVES.slice(2));
    const text = await download(await review(opened));
    expect(text.match(/B\[[^\]]*\](?=[^;]*BM)|W\[[^\]]*\](?=[^;]*BM)/g)).to.eql(['B[e4,d5,e5]']);
  });

  it('takes a replay’s variation, and keeps the rest of the record', async () => {
    const [first, second, third, fourth] = MOVES;
    const record = toSgf(START).replace(
      /\)\s*$/,
      `;B[${first}](;W[d2,e2]C[Sound.])(;W[${second}];B[${third}]C[Hm.];W[${fourth}]))`,
    );
    const board = await boardWith('mode="replay" step="2"', `<pre>${record}</pre>`);
    await click(board, '.variations button:last-of-type');
    await click(board, '.menu');
    await review(board);
    expect(marksOf(board)).to.have.length(2);
    const text = await downloadedBy(() => click(board, '.download'));
    expect(parseSgf(text).game.moves.map(String)).to.eql(MOVES);
    expect(text).to.contain('C[Sound.]').and.contain('Hm.\n\nThis loses 4 points.');
    await pressAll(board, 'End', 'Escape');
    expect([movesOf(board), findAll(board, '.moves button').length]).to.eql([[first, second], 5]);
    expect(detailsOf(board, 'ready')).to.have.length(1);
  });

  it('fills in as it works, stops, and goes on from there', async () => {
    const board = await reviewing();
    await click(board, '.stopReview');
    const count = pointsOf(board);
    await pause(500);
    expect(pointsOf(board)).to.equal(count);
    await click(board, '.resumeReview');
    await until(() => pointsOf(board) !== count);
    expect(pointsOf(board)).to.be.above(count);
  });

  it('does no work once the board is removed', async () => {
    const board = await reviewing();
    board.remove();
    let updates = 0;
    board.addController({ hostUpdate: () => updates++ });
    await pause(700);
    expect(updates).to.equal(0);
  });

  it('is left out by controls', async () => {
    const board = await finished('controls="restart download"');
    expect([!!find(board, '.newGame.main'), find(board, '.review')]).to.eql([true, null]);
  });

  it('fits a phone held either way, and passes axe', async function () {
    if (!hasPhoneViewport) this.skip();
    const board = await review(await finished());
    for (const button of ['.mistakes div button:last-of-type', '.tryAgain']) {
      await click(board, button);
      await expect(board).to.be.accessible();
      for (const [width, height] of [
        [667, 300],
        [320, 553],
      ]) {
        await setViewport(width, height);
        expect(board.offsetHeight).to.be.at.most(height);
      }
    }
  });
});
