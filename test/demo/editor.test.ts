import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { boardOf } from '../../demo/editor/draft.js';
import { Editor } from '../../demo/editor/editor.js';
import { sketching, TOOLS } from '../../demo/editor/tools.js';

const START = { mode: 'diagram', position: '..../..../B...' };

function editorWith(tool, draft = START) {
  const editor = new Editor(draft, () => {});
  editor.chooseTool(TOOLS[tool]);
  return editor;
}

const press = (editor, squares) => squares.split(' ').forEach((square) => editor.press(square));
const textOf = (editor) => editor.draft.position.replaceAll('\n', '/');

describe('the editor', () => {
  it('puts a piece down unconnected, but not along its own colour', () => {
    const editor = editorWith('pieces', { ...START, position: 'blue: I2 V3/..../..../B...' });
    editor.place({ color: 'blue', move: 'b1,c1', reason: 'touches-side' });
    assert.equal(editor.canUndo, false);
    editor.place({ color: 'blue', move: 'c3,d3', reason: 'no-corner' });
    assert.equal(textOf(editor), 'turn: blue/blue: V3/..BB/..../B...');
  });

  it('removes a piece, and blocks and frees a square', () => {
    const editor = editorWith('pieces');
    press(editor, 'a1 b2 c3 c3');
    assert.equal(textOf(editor), '..../.#../....');
  });

  it('lifts a piece into its hand', () => {
    const editor = editorWith('hand', { mode: 'puzzle', position: '.RR./R...', solution: 'a1' });
    press(editor, 'd1 c2');
    assert.deepEqual(editor.draft, { mode: 'puzzle', position: 'turn: red\nred: I2\n....\nR...' });
    assert.equal(editor.color, 'red');
  });

  it('takes no text for the empty board of the variant', () => {
    for (const [variant, size] of Object.entries({ classic: 20, duo: 14 })) {
      const editor = editorWith('pieces', { mode: 'diagram', variant, position: ' \n' });
      press(editor, 'a1');
      assert.equal(editor.sketch.position.width, size);
      assert.match(editor.draft.position, /\n#\.+$/);
    }
  });

  it('offers no pointing at what it cannot read', () => {
    for (const fault of [{ variant: 'trio' }, { position: '.../B.' }]) {
      assert.equal(editorWith('pieces', { ...START, ...fault }).sketch, undefined);
    }
  });

  it('resizes about a1, and removes whole what would stick out', () => {
    const editor = editorWith('pieces', { ...START, position: '.RR./B...' });
    editor.change(sketching(editor.draft, (sketch) => sketch.resize(2, 3)));
    assert.equal(textOf(editor), '../../B.');
  });

  for (const [tool, squares, attribute, value] of [
    ['highlight', 'a1 b2 c3 b2', 'marks', 'a1 c3'],
    ['label', 'a1 b2 a1 c3', 'marks', 'b2=B c3=A'],
    ['area', 'c1 a3 a1 b1 b1 a1', 'marks', 'a1-c3'],
    ['arrow', 'b2 b2 c3 a1', 'marks', 'c3>a1'],
    ['crop', 'b3 c1', 'crop', 'b1-c3'],
  ]) {
    it(`makes ${attribute}="${value}" by pointing`, () => {
      const editor = editorWith(tool);
      press(editor, squares);
      assert.deepEqual(editor.draft, { ...START, [attribute]: value });
    });
  }

  it('adds only legal moves to the sequence', () => {
    const editor = editorWith('moves');
    editor.place({ color: 'blue', move: 'b2,c2' });
    editor.place({ color: 'red', move: 'b3', reason: 'no-start-square' });
    editor.place({ color: 'red', move: 'd3' });
    assert.equal(editor.draft.moves, 'blue:b2,c2 red:d3');
  });

  it('makes a legal move the answer of an exercise', () => {
    const editor = editorWith('answer');
    editor.place({ color: 'blue', move: 'b2,c2' });
    editor.place({ color: 'blue', move: 'b1,c1', reason: 'touches-side' });
    assert.equal(boardOf(editor.draft).done, 'move blue:b2,c2');
  });

  it('undoes and redoes every step, with a run of typing as one', () => {
    const editor = editorWith('highlight');
    press(editor, 'b2');
    for (const caption of ['H', 'Hi']) editor.change({ caption }, 'caption');
    editor.clear();
    const cleared = { mode: 'diagram', caption: 'Hi', position: '....\n....\n....' };
    assert.deepEqual(editor.draft, cleared);
    for (let step = 0; step < 3; step++) editor.undo();
    assert.deepEqual([editor.draft, editor.canUndo], [START, false]);
    for (let step = 0; step < 3; step++) editor.redo();
    assert.deepEqual([editor.draft, editor.canRedo], [cleared, false]);
    editor.undo();
    press(editor, 'c3');
    assert.equal(editor.canRedo, false);
  });

  it('publishes only what a product takes, and keeps the rest for a change back', () => {
    const diagram = { ...START, marks: 'b2', lang: 'es' };
    const editor = editorWith('highlight', diagram);
    editor.chooseProduct('daily');
    const daily = { mode: 'puzzle', puzzle: 'daily', kind: 'mixed', lang: 'es' };
    assert.deepEqual(boardOf(editor.draft), daily);
    editor.chooseProduct('diagram');
    assert.deepEqual(boardOf(editor.draft), diagram);
  });
});
