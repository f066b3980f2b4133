import { expect } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { parseCollection, parseSgf, toSgf } from '../../src/sgf/index.js';
import { writerWith } from './writer.js';

const HEAD = '(;GM[Blokus Duo]CA[UTF-8]';
const opened = (body, more = {}, options?) =>
  writerWith({ mode: 'replay', position: `${HEAD}${body})`, ...more }, options);
const bodyOf = (writer) => writer.editor.value.position.replaceAll('\n', '').slice(HEAD.length, -1);

/** The review of this game is exact and quick. Yellow's first move loses 3 points, blue's second 4. */
const SMALL = {
  mode: 'replay',
  variant: 'duo',
  position: 'blue: V3 L4 P5/yellow: I2 T4 O4/B...../....../....../....../.....Y',
  moves: 'b3,c3,d3,b4,c4 e2,e3 e4,d5,e5 b1,c1,d1,c2',
};

describe('a game in the editor', () => {
  it('is entered by placing pieces, and another move starts a variation', async () => {
    const writer = await writerWith({ mode: 'replay' });
    await writer.press('Duo');
    await writer.put('I1', 'e10');
    await writer.put('I1', 'j5');
    await writer.press('Back');
    await writer.put('X5', 'j5');
    await writer.sees('Variation');
    const mainLine = () =>
      parseSgf(writer.editor.value.position).game.moves.map(({ piece }) => piece);
    expect(mainLine()).to.eql(['I1', 'I1']);
    await writer.press('Make this the main line');
    expect(mainLine()).to.eql(['I1', 'X5']);
    await writer.press('List it later');
    expect(mainLine()).to.eql(['I1', 'I1']);
    await writer.press('Delete from here');
    expect(writer.editor.value.position).to.not.contain('j4');
    await writer.press('Undo');
    await writer.sees('Comment on move 2, yellow’s X5');
  });

  it('takes words, marks and arrows, and leaves the rest as it was', async () => {
    const writer = await opened('AP[my\\:app:1];B[e10]XX[kept];W[j5]');
    await writer.press('Forward', 'Comment');
    expect(writer.inputs).to.eql([]);
    await writer.press('?!');
    await writer.type('Comment on move 1, blue’s I1', 'Hm]');
    await writer.press('Marks', 'Arrow');
    await writer.point('a1', 'c3');
    await writer.press('Title, names and date');
    await writer.type('Yellow is played by', 'Bo');
    await writer.choose('Date', '2026-02-03');
    expect(bodyOf(writer)).to.equal(
      'AP[my\\:app:1]PW[Bo]DT[2026-02-03];B[e10]XX[kept]DO[]C[Hm\\]]AR[a1:c3];W[j5]',
    );
  });

  it('has an early move mended, keeps what still fits, and takes the missing move', async () => {
    const writer = await opened(';B[e10];W[j5];B[f11,f12];W[k6,k7]C[Kept]');
    await writer.press('Forward', 'Change this move');
    await writer.put('X5', 'e10');
    expect(bodyOf(writer)).to.match(/f10,e11\];W\[j5\];W\[k6,k7\]C\[Kept\]$/);
    await writer.sees('1 later move no longer fits');
    await writer.press('Go there');
    await writer.put('I1', 'g11');
    expect(bodyOf(writer)).to.match(/;W\[j5\];B\[g11\];W\[k6,k7\]C\[Kept\]$/);
  });

  it('shows an illegal move as a conflict that can be mended', async () => {
    const writer = await opened(';B[e10];W[a1];W[j5]');
    await writer.press('Take out what cannot be played');
    expect(bodyOf(writer)).to.equal(';B[e10];W[j5]');
  });

  it('is one of several in a file', async () => {
    const writer = await opened(';B[e10]', { names: 'Ana,Bo', moves: 'j5' });
    await writer.press('More games, and Pentobi', 'Add a game');
    await writer.put('I1', 'j5');
    (await writer.fieldOf('Readers see this game first')).click();
    await writer.settle();
    const { position, ...others } = writer.editor.value;
    expect(others).to.eql({ mode: 'replay', 'game-number': '2' });
    expect(
      parseCollection(position).map(({ game, names }) => `${names} ${game.moves.join(' ')}`),
    ).to.eql(['Ana,Bo e10 j5', ', j5']);
    await writer.press('Delete this game');
    expect(writer.editor.value).to.have.keys('mode', 'position');
    await writer.sees('Start');
    expect(parseCollection(writer.editor.value.position)).to.have.length(1);
  });

  it('shows the best moves, takes in the review, and makes an exercise of a mistake', async () => {
    const writer = await writerWith(SMALL);
    await writer.press('Computer', 'Play it');
    await writer.sees('Move 1 of');
    await writer.press('Start', 'Review the game', 'Add the review to the game');
    const { game } = parseSgf(writer.editor.value.position);
    expect(game.moves.join(' ')).to.equal(SMALL.moves);
    expect(game.rules).to.eql(Game.start({ variant: 'duo' }).rules);
    expect(toSgf(writer.editor.value.position).match(/This loses \d/g)).to.have.length(2);
    await writer.press('3. Blue V3', 'Make this an exercise', 'A new lesson');
    const { mode, position } = writer.editor.value;
    expect([mode, position.match(/^(text|done|wrong): .*/gm)]).to.eql([
      'lesson',
      [
        'done: move a1,b1,c1,a2',
        'wrong: e4,d5,e5 - This loses 4 points. After yellow’s T4, blue has no room left for L4.',
      ],
    ]);
  });
});
