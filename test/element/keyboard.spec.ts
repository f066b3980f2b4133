import { expect, waitUntil } from '@open-wc/testing';
import { OPENED } from './games.js';
import {
  boardWith,
  find,
  findAll,
  focused,
  heldPiece,
  movesOf,
  pressAll,
  spoken,
} from './reader.js';

async function holding(piece, attributes = `position="${OPENED}"`) {
  const board = await boardWith(attributes);
  find(board, `[data-piece=${piece}]`).focus();
  await pressAll(board, 'Enter');
  return board;
}

describe('the keyboard', () => {
  it('steps through every legal placement of the held piece, and back', async () => {
    const board = await holding('I2');
    const expected = board.game.legalMoves().filter((move) => move.piece === 'I2');
    const seen = [];
    for (let step = 0; step <= expected.length; step++) {
      await pressAll(board, 'n');
      seen.push(/\. (.*)\. This placement is allowed/.exec(spoken(board))[1].replace(' ', ','));
    }
    expect(seen.slice(1)).to.have.members(expected.map(String));
    await pressAll(board, 'Shift+N', ' ');
    expect(movesOf(board)).to.eql([seen.at(-2)]);
  });

  it('offers first the fit that is nearest to the piece', async () => {
    for (const [keys, square] of [
      [['End', 'PageDown', 'ArrowUp'], 't1'],
      [['Home', 'PageDown', 'ArrowUp'], 'a1'],
    ]) {
      const board = await holding('I1', '');
      await pressAll(board, ...keys, 'n', 'Enter');
      expect(movesOf(board)).to.eql([square]);
      board.remove();
    }
  });

  it('speaks where the piece is, why it does not fit, and the move', async () => {
    const board = await holding('I1');
    await pressAll(board, 'ArrowRight');
    expect(spoken(board)).to.equal('b3. Blue may touch blue only at corners, never along a side.');
    await pressAll(board, 'ArrowRight', 'Enter');
    expect(spoken(board)).to.equal('Blue placed I1 on c3. Yellow to play');
  });

  it('labels the squares', async () => {
    const board = await boardWith(`position="#....../${OPENED}"`);
    const labels = ['a1', 'c3', 'd4', 'a8'].map((square) => find(board, `#${square}`).ariaLabel);
    expect(labels).to.eql([
      'a1, blue V3',
      'c3, open corner',
      'd4, empty',
      'a8, not part of the board',
    ]);
  });

  it('keeps the labels in step with the moves and the crop', async () => {
    const board = await boardWith(`mode="diagram" live crop="b2-c3" position="${OPENED}"`);
    const labels = async () => {
      await board.updateComplete;
      return findAll(board, '[role=row]').map((row) =>
        [...row.children].map((each) => each.ariaLabel),
      );
    };
    board.play('c3');
    expect(await labels()).to.eql([
      ['b2, blue V3', 'c2, empty'],
      ['b3, empty', 'c3, blue I1'],
    ]);
    board.undo();
    board.crop = 'a3-c3';
    expect(await labels()).to.eql([['a3, open corner', 'b3, empty', 'c3, open corner']]);
  });

  it('goes on to a piece that fits, not to the namesake of the one just placed', async () => {
    const board = await holding(
      'I5',
      'players="2" position="....##/######/.....#/blue: I5/yellow: I1 I5"',
    );
    await pressAll(board, 'n', 'Enter');
    expect([board.game.turn, focused(board).dataset.piece]).to.eql(['yellow', 'I1']);
  });

  it('puts the piece back on Escape, and the focus with it', async () => {
    const board = await holding('L4');
    expect(focused(board).role).to.equal('grid');
    await pressAll(board, 'Escape');
    expect([heldPiece(board), focused(board).dataset.piece]).to.eql([undefined, 'L4']);
  });

  it('jumps between the open corners, and with a piece between those where it fits', async () => {
    const board = await boardWith('position="blue: I2 I5/.#.../#..../..B../...../....#"');
    const after = async (key, pattern) => {
      await pressAll(board, key);
      await waitUntil(() => pattern.test(spoken(board)), `${key} did not say ${pattern}`, {
        timeout: 10_000,
      });
    };
    find(board, '[role=grid]').focus();
    await after('Shift+C', /^Corner 4 of 4 is d4\.$/);
    await after('c', /^Corner 1 of 4 is b2\.$/);
    expect(focused(board).getAttribute('aria-activedescendant')).to.equal('b2');

    find(board, '[data-piece=I2]').focus();
    await pressAll(board, 'Enter');
    await after('Shift+C', /^Corner 3 of 3 is d4\. It fits there in 2 ways/);
    await after('n', /^Fit 2 of 6\. d4 /);
    await pressAll(board, 'Enter');
    await after('l', /^Blue placed I2 on d4 \w\d\.$/);
  });

  it('says the score in points where they count, and says it again when asked again', async () => {
    const board = await boardWith('variant="duo" scoring="advanced" names="Ann, Bo" moves="e10"');
    find(board, '[role=grid]').focus();
    await pressAll(board, 's');
    expect(spoken(board)).to.equal('Ann: −88 points. Bo: −89 points. Bo to play yellow');
    const { textContent } = find(board, '[role=status]');
    await pressAll(board, 's');
    expect(find(board, '[role=status]').textContent).to.equal(`${textContent}\u00a0`);
  });

  it('turns both ways', async () => {
    const board = await holding('L4');
    await pressAll(board, 'PageUp', 'ArrowDown', 'ArrowRight', 'ArrowRight');
    const before = spoken(board);
    await pressAll(board, 'r');
    expect(spoken(board)).to.not.equal(before);
    await pressAll(board, 'Shift+R');
    expect(spoken(board)).to.equal(before);
  });

  it('moves between rows of the tray, which is one tab stop', async () => {
    const board = await boardWith();
    find(board, '[data-piece=I1]').focus();
    await pressAll(board, 'ArrowDown');
    expect(focused(board).offsetTop).to.be.above(find(board, '[data-piece=I1]').offsetTop);
    await pressAll(board, 'Tab');
    expect(focused(board).textContent.trim()).to.equal('Turn');
  });

  it('gives the focus to the menu and takes it back', async () => {
    const board = await boardWith();
    find(board, '.menu').focus();
    await pressAll(board, 'Enter');
    expect(focused(board).closest('.sheet')).not.to.equal(null);
    await pressAll(board, 'Escape');
    expect(focused(board)).to.equal(find(board, '.menu'));
  });
});
