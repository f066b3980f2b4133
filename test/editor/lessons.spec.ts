import { expect, waitUntil } from '@open-wc/testing';
import { Game } from '../../src/engine/index.js';
import { parseLesson } from '../../src/lesson/parse.js';
import { writerWith } from './writer.js';

const BOARD = 'variant: duo\nB....\n.....\n.....\n.....\n....Y\n';

async function writerAtStep(step = '') {
  const writer = await writerWith({ mode: 'lesson', position: `step: One\n${step}${BOARD}` });
  await writer.press('1. One');
  return writer;
}

describe('making a lesson', () => {
  it('takes right moves, wrong tries and replies as they are played', async () => {
    const writer = await writerAtStep();
    await writer.type('Text', 'Go on');
    await writer.choose('The reader', 'finds a move that I give');
    await writer.sees('Play the right move');
    await writer.put('I3', 'c4');
    await writer.press('Wrong');
    await writer.put('I2', 'b4');
    await writer.type('Why I2 at b4 fails', 'Too small - see');
    await writer.press('Play a reply');
    await writer.put('I3', 'c2');
    expect(writer.editor.value.position).to.equal(
      'step: One\nvariant: duo\ntext: Go on\ndone: move b4,c4,d4\nwrong: b4,c4 b2,c2,d2 - Too small - see\nB....\n.....\n.....\n.....\n....Y\n',
    );
    await writer.sees('It can be done.');
  });

  it('writes every goal so that it can be read', async () => {
    const writer = await writerAtStep();
    const labels = [...(await writer.fieldOf('The reader')).options].map(({ text }) => text);
    const kinds = [];
    for (const label of labels) {
      await writer.choose('The reader', label);
      if (label.startsWith('covers')) await writer.point('c3');
      if (label.startsWith('finds a move')) await writer.put('I2', 'b4');
      if (label.startsWith('answers')) {
        await writer.type('The choices, with commas between them', 'a, b');
        await writer.choose('The right one', 'b');
      }
      kinds.push(parseLesson(writer.editor.value.position)[0].goal.kind);
    }
    expect(kinds.join(' ')).to.equal(
      'read turn place cover touch opens blocks all pass answer move best win play',
    );
  });

  it('says when a step cannot be done', async () => {
    const writer = await writerAtStep('done: cover e5\nblue: I2\n');
    await writer.sees('It cannot be done');
    await writer.point('e5', 'c4');
    expect(writer.editor.value.position).to.include('done: cover c4\nmarks: c4\n');
    await writer.sees('It can be done.');
  });

  it('adds and orders steps and chapters, tries the open one, and undoes where it edited', async () => {
    const writer = await writerAtStep();
    await writer.press('Add a step after this');
    await writer.type('Title', 'Two');
    await writer.press('Try');
    await waitUntil(() => writer.all('blokus-board')[0].shadowRoot.textContent.includes('Two'));
    await writer.press('Edit', 'All steps', 'Add a chapter');
    await writer.type('Chapter', 'End');
    await writer.press('Move the chapter up');
    const steps = parseLesson(writer.editor.value.position);
    expect(steps.map(({ chapter, title }) => `${chapter}/${title}`)).to.eql(['/One', 'End/Two']);
    await writer.press('Undo', 'Undo', 'Undo', 'Undo');
    await writer.sees('2 of 2');
    expect((await writer.fieldOf('Title')).value).to.equal('');
  });

  it('gathers exercises in a lesson among the drafts', async () => {
    const writer = await writerWith({ mode: 'replay', caption: 'Final' }, { storageKey: 'test' });
    const game = Game.start({ variant: 'duo' }).play('e10');
    const [small, large] = [game.legalMoves()[0], game.legalMoves().at(-1)];
    const { desk } = writer.all('blokus-editor-game')[0];
    desk.makeExercises([
      { game, right: [large], wrong: [{ moves: [small], comment: 'Too\nsmall.' }] },
    ]);
    await writer.press('A new lesson');
    desk.makeExercises([{ game: game.play(large) }]);
    await writer.press('Exercises from Final', 'Open the lesson');
    const [first, second] = parseLesson(writer.editor.value.position);
    expect(first.goal).to.deep.include({
      right: [large],
      wrong: [{ move: small, replies: [], comment: 'Too small.' }],
    });
    expect([second.goal.kind, second.start.turn]).to.eql(['best', 'blue']);
  });
});
