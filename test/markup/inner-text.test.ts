import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { format } from 'prettier';
import { parsePosition, PIECES } from '../../src/engine/index.js';
import { looseText } from '../../src/markup/inner-text.js';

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

describe('text that Prettier has formatted', () => {
  async function formatted(text) {
    const html = await format(`<blokus-board>\n${text}\n</blokus-board>`, { parser: 'html' });
    return looseText([/>([^]*)<\/blokus-board/.exec(html)[1]]);
  }

  it('is the same position at any size, with any hands', async () => {
    for (const size of [2, 3, 5, 8, 9, 13, 14, 20]) {
      for (const count of [0, 1, 11, 15, 18, 20]) {
        const hand = PIECES.slice(1, count + 1).join(' ');
        const rows = Array(size).fill('.'.repeat(size)).join('\n').replace('.', 'B');
        const text = count ? `blue: ${hand}\nyellow: ${hand}\nturn: yellow\n${rows}` : rows;
        assert.equal(String(parsePosition(await formatted(text))), String(parsePosition(text)));
      }
    }
  });

  it('is refused with the cause where its lines cannot be found again', async () => {
    for (const text of [
      'B . .\n. . .\n. . .',
      `${PROSE}...\n...\nB..`,
      'step: One\ntext: Read this.\nstep: Two\ntext: And this.',
      'pack: Week\npuzzle: One\nblue: I1\n..\n..',
    ])
      assert.match((await formatted(text)).message, /lost its line breaks/);
  });

  it('may have a colon in a title', () => {
    const lesson = 'step: The first step: corners\ntext: When you are done: go on.\n';
    assert.equal(looseText([lesson]), lesson);
  });
});
