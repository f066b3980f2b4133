import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Autolinker } from 'autolinker';
import fc from 'fast-check';
import { find } from 'linkifyjs';
import MarkdownIt from 'markdown-it';
import { readFragment, writeFragment } from '../../src/embed/link.js';
import { attributeOf, SETTING_NAMES } from '../../src/markup/settings.js';
import { RELEASED_LINKS } from './released-links.js';

const PAGE = 'https://example.com/blokus/shared.html';

const markdown = new MarkdownIt({ linkify: true, typographer: true });

/** Each gives the links that it finds in a message. */
const LINKERS = {
  linkifyjs: (message) => find(message).map(({ href }) => href),
  Autolinker: (message) => Autolinker.parse(message, {}).map((match) => match.getAnchorHref()),
  'markdown-it': (message) =>
    markdown
      .parseInline(message, {})[0]
      .children.filter(({ type }) => type === 'link_open')
      .map((token) => token.attrGet('href')),
};

const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...'.#B/\n *_~-()[]!?,;:&=+%\'"') }),
);
const boards = fc.record(
  {
    mode: fc.constantFrom('puzzle', 'diagram'),
    caption: text.filter((each) => each.trim()),
    position: text.map((each) => `B${each}...`),
    live: fc.constant(''),
  },
  { requiredKeys: ['mode', 'position'], noNullPrototype: true },
);

describe('a link', () => {
  it('from the release has the same attributes', () => {
    for (const { fragment, attributes } of RELEASED_LINKS) {
      assert.deepEqual(readFragment(fragment), attributes);
    }
  });

  for (const [name, linksIn] of Object.entries(LINKERS)) {
    it(`comes whole out of a message, through ${name}`, () => {
      const messages = fc.constantFrom('%', 'Try %.', '(see %)', '%, or *not*', 'Is it %?');
      const survives = fc.property(boards, messages, (board, message) => {
        const links = linksIn(message.replace('%', () => `${PAGE}#${writeFragment(board)}`));
        assert.deepEqual(
          links.map((link) => readFragment(new URL(link).hash)),
          [board],
        );
      });
      const examples = RELEASED_LINKS.map(({ attributes }) => [attributes, '%']);
      fc.assert(survives, { seed: 1, numRuns: 200, examples });
    });
  }

  it('cannot name a file, a storage key or an attribute of HTML', () => {
    const fragment =
      '#server=/a&src=a.txt&SRC=a.txt&storage-key=k&onclick=f()&style=top:0&id=a&__proto__=1';
    assert.deepEqual(readFragment(`${fragment}&mode=diagram`), { mode: 'diagram' });
  });

  it('can name every other attribute of a board', () => {
    const left = SETTING_NAMES.map(attributeOf).filter(
      (name) => !(name in readFragment(`${name}=1`)),
    );
    assert.deepEqual(left.sort(), ['seat', 'server', 'src', 'storage-key']);
  });

  it('may be typed by hand', () => {
    assert.deepEqual(readFragment('Mode=diagram&live&loop=False&crop=&position=.../B..'), {
      mode: 'diagram',
      live: '',
      position: '.../B..',
    });
  });

  it('is the same in whatever order its attributes were given', () => {
    assert.equal(
      writeFragment({ series: 'a', puzzle: 'daily' }),
      writeFragment({ mode: 'puzzle', puzzle: 'daily', series: 'a' }),
    );
  });
});
