/** What each release promised. Its own build wrote the JSON files in its folder: never change them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { manifest } from '../../scripts/manifest.mjs';
import { ENGLISH } from '../../src/element/strings.js';
import * as puzzles from '../../src/puzzle/index.js';
import { digestOf } from './digest.js';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const { exports } = read('../../package.json');
const [element] = manifest().modules[0].declarations;
const missing = (names, present) => names.split(' ').filter((name) => !present.includes(name));

for (const release of ['e54df2b', 'f296541']) {
  describe(`the names of release ${release}`, () => {
    const released = read(`${release}/names.json`);

    it('of the package’s paths remain', () => {
      assert.deepEqual(missing(released.paths, Object.keys(exports)), []);
    });

    for (const [entry, names] of Object.entries(released.entries)) {
      it(`of the entry ${entry} remain`, async () => {
        const source = exports[entry].default.replace('./dist/lib', '../../src');
        assert.deepEqual(missing(names, Object.keys(await import(source))), []);
      });
    }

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

  it(`the dates and seeds of release ${release} keep their puzzles and solutions`, async () => {
    for (const [options, digest] of read(`${release}/puzzles.json`))
      assert.equal(await digestOf(puzzles, options), digest, JSON.stringify(options));
  });
}
