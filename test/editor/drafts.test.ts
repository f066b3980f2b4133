import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Draft } from '../../src/editor/drafts/draft.js';
import { Shelf } from '../../src/editor/drafts/shelf.js';

/** A `Storage` that holds at most `room` characters in an item. */
function storageWith(items = {}, room = Infinity) {
  return {
    items,
    get length() {
      return Object.keys(items).length;
    },
    key: (index) => Object.keys(items)[index],
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (text.length > room) throw new Error('Full.');
      items[key] = text;
    },
  };
}

const shelfOn = (storage) => new Shelf('key', () => storage);
const captionsOn = (shelf) => shelf.drafts.map(({ value }) => value.caption).sort();

function edit(shelf, draft, caption) {
  draft.change({ caption });
  shelf.save(draft);
}

describe('a draft', () => {
  it('undoes and redoes after it was stored just as it did before', () => {
    const text = fc.option(fc.string({ unit: fc.constantFrom('a', 'b', '\n', '😀', '😁') }), {
      nil: undefined,
    });
    const acts = fc.array(
      fc.oneof(fc.constantFrom('undo', 'redo'), fc.record({ position: text, marks: text })),
      { maxLength: 30 },
    );
    const property = fc.property(acts, (list) => {
      const [steady, reloaded] = [new Draft({}), new Draft({})];
      for (const act of list) {
        for (const draft of [steady, reloaded])
          void (typeof act === 'string' ? draft.travel(act) : draft.change(act));
        reloaded.restore(reloaded.toText());
        assert.deepEqual(reloaded.value, steady.value);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('stores a hundred edits of a long text in little more than the text', () => {
    const draft = new Draft({ position: '.'.repeat(100_000) });
    for (let count = 1; count <= 100; count++)
      draft.change({ position: `${count}`.padEnd(100_000, '.') });
    assert.ok(draft.toText().length < 110_000);
  });
});

describe('the shelf', () => {
  it('follows another tab, whose Undo it can use', () => {
    const storage = storageWith();
    const one = shelfOn(storage);
    const draft = one.open({ caption: 'a' });
    const other = shelfOn(storage);
    edit(other, other.drafts[0], 'b');
    one.refresh();
    assert.equal(draft.value.caption, 'b');
    draft.travel('undo');
    assert.equal(draft.value.caption, 'a');
  });

  it('keeps both when two tabs edit one draft unaware of each other', () => {
    const storage = storageWith();
    const one = shelfOn(storage);
    const draft = one.open({ caption: 'a' });
    const other = shelfOn(storage);
    edit(other, other.drafts[0], 'b');
    edit(one, draft, 'c');
    assert.deepEqual(captionsOn(one), ['b', 'c']);
    assert.deepEqual(captionsOn(shelfOn(storage)), ['b', 'c']);
  });

  it('opens a link once, and anew when the first has been edited', () => {
    const shelf = shelfOn(storageWith());
    const draft = shelf.open({ caption: 'a' });
    assert.equal(shelf.open({ caption: 'a' }), draft);
    edit(shelf, draft, 'b');
    shelf.open({ caption: 'a' });
    assert.deepEqual(captionsOn(shelf), ['a', 'b']);
  });

  it('gives up the history before the work, and then says what is unsaved', () => {
    const storage = storageWith({}, 400);
    const shelf = shelfOn(storage);
    const draft = shelf.open({ caption: 'a'.repeat(200) });
    edit(shelf, draft, 'b'.repeat(200));
    assert.deepEqual([shelf.unsaved, captionsOn(shelfOn(storage))], [[], ['b'.repeat(200)]]);
    edit(shelf, draft, 'c'.repeat(500));
    assert.deepEqual(shelf.unsaved, [draft]);
  });

  it('leaves alone what it cannot read, and an earlier release’s draft until it is saved', () => {
    const items = {
      'key:draft/1': '{"blokusDraft":2}',
      'key:draft/2': '{',
      'key-draft': '#caption=a',
    };
    assert.deepEqual(captionsOn(shelfOn(storageWith(items, 0))), ['a']);
    assert.equal(Object.keys(items).length, 3);
    assert.deepEqual(captionsOn(shelfOn(storageWith(items))), ['a']);
    assert.deepEqual([items['key:draft/1'], items['key-draft']], ['{"blokusDraft":2}', undefined]);
  });
});
