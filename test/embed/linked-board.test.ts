import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readFragment } from '../../src/embed/link.js';
import { storageKeyFor } from '../../src/embed/linked-board.js';

const keyOf = (fragment, ...stored) => storageKeyFor(readFragment(fragment), stored);

describe('the storage key of a link', () => {
  it('is made of the link, as in every release', () => {
    assert.equal(
      keyOf('variant=duo&caption=Ours'),
      'blokus-link#caption=Ours&variant=duo&mode=play',
    );
  });

  for (const [before, after] of [
    ['puzzle=daily', 'puzzle=daily&theme=dark'],
    ['puzzle=daily&series=Ours', 'puzzle=daily&series=ours&caption=Corners&lang=es&kind=mixed'],
    ['variant=duo&caption=Ourz', 'variant=duo&caption=Ours&no-coordinates'],
    ['mode=lesson&position=step: Onne/..', 'mode=lesson&position=step: One/..'],
    ['mode=puzzle&position=puzzle: A/..', 'mode=puzzle&position=puzzle: B/../puzzle: C/...'],
  ]) {
    it(`stays when ${before} becomes ${after}`, () => {
      assert.equal(keyOf(after, 'other', keyOf(before)), keyOf(before));
      assert.equal(keyOf(after, `${keyOf(before)}/2027-01 `), keyOf(before));
    });
  }

  it('is not that of another game, series or kind of board', () => {
    const stored = ['variant=duo', 'puzzle=daily&series=a', 'mode=lesson'].map((each) =>
      keyOf(each),
    );
    for (const link of ['variant=duo&computer=yellow', 'puzzle=daily', 'mode=puzzle&position=..'])
      assert.equal(keyOf(link, ...stored, 'blokus-board:daily'), keyOf(link));
  });

  it('is the link’s own, or else the nearest, where a reader has several', () => {
    const lesson = (text) => `mode=lesson&position=${text}`;
    const stored = ['step: Open in a corner', 'step: Block thier way'].map((text) =>
      keyOf(lesson(text)),
    );
    assert.equal(keyOf(lesson('step: Open in a corner'), ...stored), stored[0]);
    assert.equal(keyOf(lesson('step: Block their way'), ...stored), stored[1]);
  });
});
