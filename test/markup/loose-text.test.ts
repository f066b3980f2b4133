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

  it('keeps a first row with several typos, but not a short sentence, beside a large board', () => {
    const rows = Array(9).fill('.........\n');
    assert.equal(looseText(['..xo.....\n', ...rows]), `..xo.....\n${rows.join('')}`);
    assert.equal(looseText(['Needs scripts.\n', ...rows]), rows.join(''));
  });

  it('is nothing if there is only prose', () => {
    assert.equal(looseText([PROSE, '...\n', 'Sorry: really.\n']), '');
  });
});
