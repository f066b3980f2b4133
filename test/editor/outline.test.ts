import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { boardsIn, textOfFile, wholeFile } from '../../src/editor/files.js';
import { Outline } from '../../src/editor/outline.js';
import { parsePack } from '../../src/puzzle/pack.js';

const PACK = readFileSync('demo/starter-pack.txt', 'utf8');

const AS_SAVED = {
  'as it is': PACK,
  'from Windows': `\ufeff${PACK.replaceAll('\n', '\r\n')}`,
  'with old line ends': PACK.replaceAll('\n', '\r'),
  'indented, with no last line end': PACK.replace(/^(?=.)/gm, '  ').trimEnd(),
  'with no blank lines': PACK.replace(/\n+/g, '\n'),
  'spaced out and in capitals': PACK.replace(
    /^(\w+): /gm,
    (_, label) => `${label.toUpperCase()} :  `,
  ).replaceAll('\n', ' \n\n'),
};

const summaryOf = (text) =>
  parsePack(text).puzzles.map((each) => ({ ...each, position: `${each.position}` }));

/** What is left of two texts without the beginning and the end that they share, by whole lines. */
function differenceOf(...texts) {
  const [one, other] = texts.map((text) => text.split(/(?<=\n|\r(?!\n))/));
  while (one.length && one[0] === other[0]) for (const lines of [one, other]) lines.shift();
  while (one.length && one.at(-1) === other.at(-1)) for (const lines of [one, other]) lines.pop();
  return [one, other].map((lines) => lines.map((line) => line.trim()).filter(Boolean));
}

for (const [form, text] of Object.entries(AS_SAVED)) {
  describe(`a pack that is ${form}`, () => {
    const outline = new Outline(text, 'puzzle');
    const { items } = outline;
    const before = summaryOf(text);

    it('is saved byte for byte as it was opened', async () => {
      const [board] = boardsIn(await textOfFile(new Blob([text])));
      const file = wholeFile(board, 'pack');
      assert.equal(file.name, 'pack.txt');
      assert.deepEqual(Buffer.from(await file.arrayBuffer()), Buffer.from(text));
    });

    it('changes only the lines that are edited', () => {
      for (const item of items) assert.equal(outline.changing(item, item.fields), text);
      assert.deepEqual(differenceOf(text, outline.changing(items[3], { date: '2027-01-31' })), [
        [],
        ['date: 2027-01-31'],
      ]);
      const [gone, added] = differenceOf(
        text,
        outline.changing(items[0], { text: 'New:\nwords / more ' }),
      );
      assert.deepEqual([gone.length, added], [2, ['text: New: words / more']]);
      const position = 'red: I1\n..\n.#';
      assert.deepEqual(
        summaryOf(outline.changing(items.at(-1), { position, solution: 'red:a1' })).slice(0, -1),
        before.slice(0, -1),
      );
    });

    it('moves, adds and removes whole puzzles', () => {
      const swapped = new Outline(outline.swapping(items.at(-2), items.at(-1)), 'puzzle');
      assert.deepEqual(
        summaryOf(swapped.changingAll(new Map())).slice(-2),
        before.slice(-2).reverse(),
      );
      assert.equal(swapped.swapping(swapped.items.at(-2), swapped.items.at(-1)), text);
      assert.deepEqual(summaryOf(outline.removing(items[0])), before.slice(1));
      const added = summaryOf(
        outline.adding(items.at(-1), { puzzle: 'Last', position: 'blue: I1\n..\n..' }),
      );
      assert.deepEqual([added.slice(0, -1), added.at(-1).title], [before, 'Last']);
    });
  });
}

describe('a record in another encoding', () => {
  it('is saved as UTF-8, and says so', async () => {
    const bytes = Buffer.from('(;GM[Blokus Duo]CA[ISO-8859-1]PB[Zoë];B[e10])', 'latin1');
    const [board] = boardsIn(await textOfFile(new Blob([bytes])));
    assert.equal(await wholeFile(board, 'x').text(), '(;GM[Blokus Duo]CA[UTF-8]PB[Zoë];B[e10])');
  });
});
