import { expect } from '@open-wc/testing';
import { hasTouch, setViewport } from '../support/input.js';
import { writerWith } from './writer.js';

const DIAGRAM = { mode: 'diagram', position: '...../...../...../...../B....' };

for (const byTouch of [false, true]) {
  (byTouch && !hasTouch ? describe.skip : describe)(
    `the editor’s board, by ${byTouch ? 'touch' : 'mouse'}`,
    () => {
      beforeEach(() => byTouch && setViewport(390, 720));

      it('puts a piece down unconnected, moves it in one step, and removes it', async () => {
        const writer = await writerWith(DIAGRAM, { byTouch });
        await writer.press('Red');
        await writer.put('I3', 'c3');
        expect(writer.position()).to.equal('...../...../.RRR./...../B....');
        await writer.point('c3');
        await writer.press('Turn');
        await writer.point('e4');
        if (byTouch) await writer.press('Place');
        expect(writer.position()).to.equal('....R/....R/....R/...../B....');
        expect(writer.inputs).to.have.length(2);
        await writer.point('a1');
        await writer.press('Remove');
        expect(writer.position()).to.equal('....R/....R/....R/...../.....');
      });

      it('draws marks and a crop, and takes a mark off again', async () => {
        const writer = await writerWith(DIAGRAM, { byTouch });
        await writer.press('Marks');
        await writer.point('b2', 'c2', 'b2');
        await writer.press('Label');
        await writer.point('a2', 'a3');
        await writer.press('Arrow');
        await writer.choose('Colour', 'red');
        await writer.drag('b4', 'd5');
        await writer.press('Area');
        await writer.point('e1', 'd2');
        await writer.press('Crop');
        await writer.drag('d4', 'a1');
        expect(writer.editor.value).to.eql({
          ...DIAGRAM,
          marks: 'c2 a2=A a3=B red:b4>d5 red:d1-e2',
          crop: 'a1-d4',
        });
      });
    },
  );
}

describe('the editor’s board', () => {
  it('is worked by keys alone', async () => {
    const writer = await writerWith(DIAGRAM);
    (await writer.button('I2')).focus();
    await writer.keys('ArrowRight', 'Enter', 'ArrowRight', 'ArrowUp', 'r', 'Enter');
    expect(writer.position()).to.equal('...B./...B./...B./...../B....');
    await writer.keys('Enter', 'Delete');
    expect(writer.position()).to.equal(DIAGRAM.position);
    await writer.keys('Control+z');
    expect(writer.position()).to.equal('...B./...B./...B./...../B....');
    await writer.press('Block');
    writer.all('.grid')[0].focus();
    await writer.keys('End', 'PageUp', 'Enter', 'ArrowDown', ' ');
    expect(writer.position()).to.equal('...B#/...B#/...B./...../B....');
  });

  it('takes a piece that is dragged from the tray, and then across the board', async () => {
    const writer = await writerWith(DIAGRAM);
    await writer.drag('I3', 'c3');
    expect(writer.position()).to.equal('...../...../.BBB./...../B....');
    await writer.drag('c3', 'd5');
    expect(writer.position()).to.equal('..BBB/...../...../...../B....');
  });

  it('shows a trial that breaks a rule, but plays only legal moves', async () => {
    const writer = await writerWith(DIAGRAM);
    await writer.press('Moves');
    await writer.put('I3', 'c5');
    await writer.sees('The piece must touch blue, corner to corner.');
    await writer.point('c2');
    await writer.press('Trial', 'Blue');
    await writer.put('I2', 'b3');
    expect(writer.editor.value).to.eql({ ...DIAGRAM, moves: 'blue:b2,c2,d2', trial: 'blue:b3,c3' });
  });

  it('takes a piece into its hand, and chooses others', async () => {
    const writer = await writerWith(DIAGRAM);
    await writer.press('Hand');
    await writer.point('a1');
    await writer.press('X5');
    expect(writer.position()).to.match(/^blue: I1 X5\/[./]+$/);
  });

  for (const [what, attributes, message, mend, mended] of [
    [
      'a mark',
      { marks: 'b2 g6' },
      'A mark reaches beyond the 5×5 board',
      'Remove it',
      { marks: 'b2' },
    ],
    [
      'a crop',
      { crop: 'a1-f2' },
      'The crop reaches beyond',
      'Enlarge the board',
      { position: `${'......\n'.repeat(4)}B.....` },
    ],
    [
      'a move',
      { moves: 'blue:b2,c2 blue:c3,d3,e3' },
      'Move 2 cannot be played. Blue may touch',
      'Remove it',
      { moves: 'blue:b2,c2' },
    ],
    [
      'an answer',
      { done: 'move b2,c2 b1,c1' },
      'A right move cannot be played',
      'Remove it',
      { done: 'move b2,c2' },
    ],
    [
      'a colour',
      { variant: 'duo', position: 'R../..B' },
      'Duo has only',
      'Remove red and green',
      { position: '...\n..B' },
    ],
  ]) {
    it(`shows ${what} that is in conflict on the board, and mends it`, async () => {
      const writer = await writerWith({ ...DIAGRAM, ...attributes });
      await writer.sees(message);
      expect(writer.all('[part=conflict]')).to.have.length(1);
      await writer.press(mend);
      expect(writer.editor.value).to.eql({ ...DIAGRAM, ...attributes, ...mended });
      expect(writer.all('[part=conflict]')).to.eql([]);
    });
  }

  it('shows the pieces that a smaller board would cut, and removes them only when told', async () => {
    const writer = await writerWith({ ...DIAGRAM, position: '..R/..R/B..' });
    await writer.press('Fewer columns');
    await writer.sees('1 piece would not fit on the 2×3 board');
    expect([writer.all('[part=conflict]').length, writer.inputs]).to.eql([1, []]);
    await writer.press('Cancel');
    expect([writer.all('[part=conflict]'), writer.inputs]).to.eql([[], []]);
    await writer.press('Fewer rows', 'Remove it');
    expect([writer.all('[part=conflict]'), writer.position()]).to.eql([[], '.../B..']);
  });

  it('starts a game on the standard board, also for Duo and after Clear', async () => {
    const writer = await writerWith();
    await writer.press('A game to play');
    expect(writer.all('[role=gridcell]')).to.have.length(400);
    await writer.choose('Rules', 'Duo');
    expect(writer.all('[role=gridcell]')).to.have.length(196);
    await writer.press('Fewer rows', 'Clear the board');
    expect(writer.editor.value).to.eql({ mode: 'play', variant: 'duo', computer: 'yellow' });
  });
});
