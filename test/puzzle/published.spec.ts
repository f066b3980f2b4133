import { expect } from '@open-wc/testing';
import { dailyPuzzle } from '../../src/puzzle/index.js';
import { PUBLISHED_KINDS } from './published.js';

describe('a generated puzzle', () => {
  for (const [date, difficulty, kind, digest] of PUBLISHED_KINDS) {
    it(`is the same in this browser as everywhere on ${date}, ${difficulty} ${kind}`, async () => {
      const { position } = await dailyPuzzle({ date, difficulty, kind });
      const hash = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(String(position)));
      expect(new DataView(hash).getUint32(0)).to.equal(parseInt(digest, 16));
    });
  }
});
