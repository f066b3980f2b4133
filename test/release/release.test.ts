/** What the first release promised. Its own build wrote the JSON files here: never change them. */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { manifest } from '../../scripts/manifest.mjs';
import { ENGLISH } from '../../src/element/strings.js';
import { dailyPuzzle, randomPuzzle } from '../../src/puzzle/index.js';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const released = read('names.json');
const { exports } = read('../../package.json');
const missing = (names, present) => names.split(' ').filter((name) => !present.includes(name));

describe('the released names', () => {
  it('of the package’s paths remain', () => {
    assert.deepEqual(missing(released.paths, Object.keys(exports)), []);
  });

  for (const [entry, names] of Object.entries(released.entries)) {
    it(`of the entry ${entry} remain`, async () => {
      const source = exports[entry].default.replace('./dist/lib', '../../src');
      assert.deepEqual(missing(names, Object.keys(await import(source))), []);
    });
  }

  const [element] = manifest().modules[0].declarations;
  for (const kind of ['attributes', 'members', 'events', 'cssParts', 'cssProperties']) {
    it(`of the element’s ${kind} remain`, () => {
      const names = element[kind].map(({ name }) => name);
      assert.deepEqual(missing(released[kind], names), []);
    });
  }

  it('of the strings remain', () => {
    assert.deepEqual(missing(released.strings, Object.keys(ENGLISH)), []);
  });
});

it('released dates and seeds keep their puzzles and solutions', async () => {
  for (const [options, digest] of read('puzzles.json')) {
    const { position, solution } = await (options.date ? dailyPuzzle : randomPuzzle)(options);
    const hash = createHash('sha1').update(`${position}\n${solution.join(' ')}`);
    assert.equal(hash.digest('hex').slice(0, 8), digest, JSON.stringify(options));
  }
});
