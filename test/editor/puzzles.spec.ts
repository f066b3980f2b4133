import { expect, waitUntil } from '@open-wc/testing';
import { solve } from '../../src/puzzle/index.js';
import { parsePack } from '../../src/puzzle/pack.js';
import { writerWith } from './writer.js';

describe('making a puzzle', () => {
  it('asks for a hand, shows where solutions differ, and counts as it changes', async () => {
    const writer = await writerWith({ mode: 'puzzle', position: '.../.../B..' });
    await writer.sees('Which pieces is the reader to place?');
    await writer.press('I2');
    await writer.sees('2 solutions');
    await writer.press('Show the solutions', 'Next solution');
    await writer.sees('Solution 2 of 2');
    expect(writer.all('[part=differing]')).to.have.length(1);
    await writer.point('b3');
    await writer.sees('Exactly one solution, graded easy');
    await writer.point('c2');
    await writer.sees('No solution');
  });

  it('makes it unique around the solution that the writer laid', async () => {
    const writer = await writerWith();
    await writer.press('A puzzle', 'Solution');
    await writer.put('I3', 'd2');
    await writer.put('O4', 'f3');
    await writer.press('Make it unique');
    await writer.sees('Exactly one solution');
    const { solutions } = await solve(writer.editor.value.position);
    expect(solutions.map((moves) => moves.join(' '))).to.eql(['c2,d2,e2 f3,g3,f4,g4']);

    await writer.press('Block');
    await writer.point('g4');
    await writer.sees('Your solution no longer works.');
  });

  it('names a move of another colour, for which a reader’s board would refuse it', async () => {
    const position = 'blue: I1 I2/..../..../....';
    const writer = await writerWith({ mode: 'puzzle', position, moves: 'blue:a1 yellow:d3' });
    await writer.sees('Move 2 cannot be played.');
    await writer.press('Remove it');
    expect(writer.editor.value.moves).to.equal('blue:a1');
  });

  it('starts from a generated one', async () => {
    const writer = await writerWith();
    await writer.press('A puzzle', 'Start from a generated puzzle');
    await writer.choose('Difficulty', 'Easy');
    await writer.press('Generate');
    await writer.sees('Exactly one solution');
    expect((await solve(writer.editor.value.position)).solutions).to.have.length(1);
  });
});

describe('making a pack', () => {
  const PACK = 'puzzle: One\nblue: I2\n.#.\n...\nB..\n\npuzzle: Two\nblue: I2\n...\n...\nB..\n';

  it('lists, orders and dates its puzzles, and shows a day that is to come', async () => {
    const writer = await writerWith({ mode: 'puzzle', position: PACK });
    await writer.sees('1. One Exactly one solution, graded easy');
    await writer.sees('2. Two 2 solutions');
    await writer.type('Title', 'My col');
    await writer.press('Move puzzle 2 up');
    await writer.choose('The first on', '2099-01-29');
    await writer.press('Give dates');
    const { title, puzzles } = parsePack(writer.editor.value.position);
    expect([title, ...puzzles.map((each) => `${each.title} ${each.date}`)]).to.eql([
      'My col',
      'Two 2099-01-29',
      'One 2099-02-05',
    ]);

    await writer.choose('On the day', '2099-02-06');
    await waitUntil(() => writer.all('blokus-board')[0]?.game);
    expect(String(writer.all('blokus-board')[0].game.position)).to.include('.#.');

    await writer.press('Add a puzzle');
    expect((await writer.fieldOf('Appears on')).value).to.equal('2099-02-12');
  });
});
