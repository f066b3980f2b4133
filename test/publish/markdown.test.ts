import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { parseFragment, serialize } from 'parse5';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import markdownItBlokus from '../../src/publish/markdown-it.js';
import remarkBlokus from '../../src/publish/remark.js';
import { CORNER, RECORD, scratch } from './scratch.js';

const fence = (info, text = CORNER) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
const remark = unified().use(remarkParse).use(remarkBlokus).use(remarkRehype).use(rehypeStringify);
const RENDERERS = {
  'markdown-it': (value, file) => new MarkdownIt().use(markdownItBlokus).render(value, { file }),
  remark: (value, path) => String(remark.processSync({ value, path })),
};

const attributesIn = (html) =>
  Object.fromEntries(
    parseFragment(html).childNodes[0].attrs.map(({ name, value }) => [name, value]),
  );

for (const [name, render] of Object.entries(RENDERERS)) {
  describe(name, () => {
    it('makes a prerendered diagram of a block, with the attributes of its first line', () => {
      const html = render(fence(`Blokus marks=c3>d4 trial = 'c3, d3' caption=“A <b> = c” live`));
      assert.deepEqual(attributesIn(html), {
        mode: 'diagram',
        marks: 'c3>d4',
        trial: 'c3, d3',
        caption: 'A <b> = c',
        live: '',
        position: CORNER,
        style: 'display:block;',
      });
      assert.match(html, /slot="picture".*An arrow goes from c3 to d4/);
    });

    it('takes another mode, and an empty block', () => {
      assert.equal(attributesIn(render(fence('blokus mode=replay', RECORD))).mode, 'replay');
      assert.deepEqual(Object.keys(attributesIn(render(fence('blokus puzzle=daily', '')))), [
        'puzzle',
        'style',
      ]);
    });

    it('finds a block in a quote, and leaves other code alone', () => {
      assert.match(
        render(fence('blokus').replace(/^(?=.)/gm, '> ')),
        /<blockquote>\s*<blokus-board/,
      );
      assert.doesNotMatch(
        render(fence('blokusx') + fence('text blokus') + fence('')),
        /<blokus-board/,
      );
    });

    it('brings a src into the page', (test) => {
      const path = scratch(test, { 'game.blksgf': RECORD });
      const { src, position } = attributesIn(
        render(fence('blokus src=game.blksgf', ''), path('post.md')),
      );
      assert.deepEqual([src, position], [undefined, RECORD]);
    });

    it('fails with the file, line and cause', () => {
      const fails = (block, message) =>
        assert.throws(() => render(`# A\n\n${block}`, 'post.md'), { message });
      fails(fence('blokus', '...\n..'), /^post.md:5: This row has 2/);
      fails(fence('blokus crop=a1'), /^post.md:3: crop cannot be/);
      fails(fence('blokus caption=Two words'), /^post.md:3: "words" is no attribute/);
      fails(fence('blokus onclick=go()'), /"onclick" is no attribute/);
      fails(fence('blokus caption="Open'), /Close every quote/);
    });
  });
}

it('both plugins make the same board', () => {
  const block = fence(
    'blokus show="scores corners" class=wide caption="Ünï &amp; &quot;co&quot; \\*"',
  );
  const [one, other] = Object.values(RENDERERS).map((render) =>
    serialize(parseFragment(render(block).trim())),
  );
  assert.equal(one, other);
});
