import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { UndoHistory } from '../../src/engine/undo-history.js';

describe('an undo history', () => {
  it('goes back and forth, and a new change drops what was undone', () => {
    const history = new UndoHistory();
    history.record('a');
    history.record('b');
    assert.deepEqual(
      [history.undo('c'), history.redo('b'), history.redo('c')],
      ['b', 'c', undefined],
    );
    history.record(history.undo('c'));
    assert.deepEqual([history.canRedo, history.undo('d'), history.undo('b')], [false, 'b', 'a']);
    assert.deepEqual(
      [history.canUndo, history.undo('a'), history.redo('a')],
      [false, undefined, 'b'],
    );
  });

  it('undoes a run of one group as one step, which an undo ends', () => {
    const history = new UndoHistory();
    for (const text of ['', 'h', 'he']) history.record(text, 'caption');
    assert.deepEqual([history.undo('hey'), history.canUndo], ['', false]);
    history.record('', 'caption');
    assert.equal(history.undo('x'), '');
  });
});
