import { expect } from '@open-wc/testing';
import { setClock } from './clock.js';
import {
  accessibilityFaults,
  activate,
  headline,
  notice,
  pack,
  shared,
  solveAll,
  visit,
} from './puzzles.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  findAll,
  movesOf,
  setHidden,
  settle,
  textOf,
} from './reader.js';

const PACK = `pack: Small <i>ones</i>
chapter: First
puzzle: One
text: Any corner.
blue: I1
..
..
puzzle: Two
blue: I1 I2
...
...
chapter: Then
puzzle: Three
red: V3
..
..`;

const dated = (...dates) =>
  dates
    .map(
      (date, index) => `puzzle: No ${index + 1}\ndate: ${date}\nblue: I1\n${'.'.repeat(index + 2)}`,
    )
    .join('\n');

const options = (board) => findAll(board, 'option').map((option) => option.textContent);
const chosen = (board) => find(board, 'select').selectedOptions[0].textContent;

describe('a pack', () => {
  it('shows its titles as text, and goes by chooser, arrows, goTo() and `step`', async () => {
    const board = await pack(PACK);
    expect([textOf(board, '.caption-line'), textOf(board, '.pack-text')]).to.eql([
      'Small <i>ones</i>',
      'Any corner.',
    ]);
    expect(findAll(board, 'optgroup').map(({ label }) => label)).to.eql(['First', 'Then']);
    expect(await accessibilityFaults(board)).to.eql([]);
    await click(board, '.puzzleAfter');
    Object.assign(find(board, 'select'), { value: '3' }).dispatchEvent(new Event('change'));
    expect(board.game.turn).to.equal('red');
    board.goTo(1);
    board.goTo(1);
    board.step = 'end';
    await settle(board);
    expect(detailsOf(board, 'step')).to.eql([2, 3, 1, 3].map((step) => ({ step, steps: 3 })));
    expect(chosen(board)).to.equal('3. Three');
  });

  it('lists how each puzzle went in its statistics', async () => {
    const board = await pack(PACK);
    await solveAll(board, ['a1']);
    board.goTo(2);
    await settle(board);
    board.play('a1');
    await click(board, '.puzzleBefore');
    await activate(board, '.statistics', '.results');
    const cells = findAll(board, '.results :is(th, td)').map(({ textContent }) => textContent);
    expect(cells.join()).to.match(/^One,no hints,✓ 0:\d\d,Two,no hints,begun$/);
    expect(await accessibilityFaults(board)).to.eql([]);
  });

  it('keeps each puzzle’s progress and the place, also when the writer adds a puzzle', async () => {
    const first = await pack(PACK);
    await solveAll(first, ['a1']);
    expect([headline(first), notice(first)]).to.eql(['Solved!', 'Solved: 1 of 3.']);
    await activate(first, '.onward');
    first.play('a1');
    first.remove();
    const board = await pack(PACK.replace('puzzle: One', 'puzzle: New\nblue: I2\n..\npuzzle: One'));
    expect(options(board)).to.eql(['1. New', '2. One ✓', '3. Two', '4. Three']);
    expect([chosen(board), movesOf(board)]).to.eql(['3. Two', ['a1']]);
  });

  it('with dates opens at the newest, and keeps back what is to come', async () => {
    const text = dated('2027-01-30', '2027-01-31', '2027-02-01');
    setClock('2027-01-31T12:00');
    const board = await pack(text);
    board.goTo(3);
    await solveAll(board, ['a1']);
    expect([options(board), chosen(board)]).to.eql([['1. No 1', '2. No 2 ✓'], '2. No 2 ✓']);
    expect(textOf(board, '.outlook')).to.equal('The next puzzle appears on February 1, 2027.');
    setClock('2027-02-01T12:00');
    expect(chosen(await pack(text))).to.equal('3. No 3');
  });

  it('with dates has moved on for a reader who comes back to a solved tab the next day', async () => {
    setClock('2027-01-31T12:00');
    const board = await pack(dated('2027-01-31', '2027-02-01'));
    await solveAll(board, ['a1']);
    setHidden(true);
    setClock('2027-02-01T08:00');
    setHidden(false);
    await settle(board);
    expect(chosen(board)).to.equal('2. No 2');
  });

  it('with nothing out yet says when, and opens on that day', async () => {
    setClock('2027-01-31T12:00');
    const board = await pack(dated('2027-02-01'));
    expect([board.game, textOf(board, '.question')]).to.eql([
      undefined,
      'The first puzzle appears on February 1, 2027.',
    ]);
    setClock('2027-02-01T00:01');
    setHidden(false);
    expect(board.play('a1')).to.equal(true);
  });

  it('with dates has a streak, a calendar and late solves, as the daily has', async () => {
    const text = dated('2027-01-03', '2027-01-10', '2027-01-20', '2027-01-29', '2027-02-05');
    let board;
    for (const day of ['2027-01-19', '2027-01-20', '2027-01-31']) {
      board?.remove();
      setClock(`${day}T12:00`);
      await solveAll((board = await pack(text)), ['a1']);
    }
    expect(notice(board)).to.equal('Streak: 3 puzzles. Solved: 3 of 4.');
    expect((await shared(board))[2]).to.match(/🔥 3$/);
    await activate(board, '.statistics', '.counts');
    expect(findAll(board, '.days button').map((day) => day.className)).to.eql([
      'dayOpen',
      'daySolved',
      'daySolved',
      'daySolved',
    ]);
    expect(await accessibilityFaults(board)).to.eql([]);
    await activate(board, '[data-key="2027-01-03"]');
    await solveAll(board, ['a1']);
    expect([headline(board), notice(board)]).to.eql([
      'Solved late',
      'Streak: 3 puzzles. Solved: 4 of 4.',
    ]);
  });

  it('shares a link to the puzzle that was solved, which outlives new titles and order', async () => {
    const board = await pack(PACK, 'step="3"');
    await solveAll(board, ['a1,a2,b1']);
    visit((await shared(board)).at(-1));
    board.remove();
    localStorage.clear();
    const other = await pack(dated('2020-01-01'));
    const edited = await pack(
      `puzzle: New\nblue: I2\n..\n${PACK.replace(/^pack.*/, '').replace('Three', 'Last')}`,
    );
    expect([chosen(other), chosen(edited)]).to.eql(['1. No 1', '4. Last']);
  });

  it('opens the puzzle of a linked date, but none that is still to come', async () => {
    setClock('2027-01-31T12:00');
    const text = dated('2027-01-30', '2027-01-31', '2027-02-01');
    visit('?blokus=2027-01-30');
    expect(chosen(await pack(text))).to.equal('1. No 1');
    visit('?blokus=2027-02-01');
    const board = await pack(text);
    expect([chosen(board), /not out yet/.test(notice(board))]).to.eql(['2. No 2', true]);
  });

  it('is shown as on the day that `date` names', async () => {
    setClock('2027-01-30T12:00');
    const board = await pack(dated('2027-01-30', '2027-01-31', '2027-02-01'), 'date="2027-01-31"');
    expect([options(board).length, chosen(board)]).to.eql([2, '2. No 2']);
  });

  it('sketches the pieces that its text names, as a lesson does', async () => {
    const board = await pack('puzzle: A\ntext: I2 & <b>V3</b>\nblue: I2\n..');
    const lesson = await boardWith('mode="lesson"', '<pre>step: A\ntext: Find X5.\n...</pre>');
    expect(textOf(board, '.pack-text')).to.equal('I2 & <b>V3</b>');
    expect([findAll(board, '.pack-text svg').length, findAll(lesson, '.task svg').length]).to.eql([
      2, 1,
    ]);
  });

  it('goes between two puzzles that have one position', async () => {
    const board = await pack('puzzle: A\nblue: I1\n..\npuzzle: B\nblue: I1\n..');
    await activate(board, '.puzzleAfter');
    expect(chosen(board)).to.equal('2. B');
  });

  it('names a fault’s puzzle and line, and the mode that it needs', async () => {
    const message = (board) => detailsOf(board, 'loaderror')[0].message;
    expect(message(await pack(PACK.replace('I1 I2', 'I1 Q7')))).to.match(
      /^Puzzle 2 \("Two"\), line 9: /,
    );
    expect(message(await boardWith('', `<pre>${dated('2027-01-01')}</pre>`))).to.match(
      /Add mode="puzzle"/,
    );
  });
});
