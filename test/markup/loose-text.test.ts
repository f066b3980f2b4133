import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { looseText } from '../../src/markup/loose-text.js';

const PROSE = 'This board needs JavaScript.\n';

describe('text beside prose', () => {
  it('keeps a hand that stands in a block of its own', () => {
    const blocks = ['blue: I1\n', '....\n.B..\n'];
    assert.equal(looseText([PROSE, ...blocks, PROSE]), blocks.join(''));
  });

  it('keeps a row with a typo, for the parser to name', () => {
    assert.equal(looseText([PROSE, '....\n', '..x.\n']), '....\n..x.\n');
  });

  it('is nothing if there is only prose', () => {
    assert.equal(looseText([PROSE, '...\n', 'Sorry: really.\n']), '');
  });
});
