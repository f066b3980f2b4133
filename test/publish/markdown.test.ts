import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { defaultSchema } from 'hast-util-sanitize';
import MarkdownIt from 'markdown-it';
import markdownItAttrs from 'markdown-it-attrs';
import { parseFragment, serialize } from 'parse5';
import rehypeStringify from 'rehype-stringify';
import remarkHtml from 'remark-html';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import markdownItBlokus from '../../src/publish/markdown-it.js';
import remarkBlokus, { withBoards } from '../../src/publish/remark.js';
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

    it('takes a bare switch, braces and no-break spaces', () => {
      const info =
        'blokus\u00a0autoplay\u00a0moves=c3 caption="a\u00a0{b} #c" class=a {#opening .wide loop}';
      const { autoplay, loop, id, caption, class: classes } = attributesIn(render(fence(info)));
      assert.deepEqual(
        [autoplay, loop, id, caption, classes],
        ['', '', 'opening', 'a\u00a0{b} #c', 'a wide'],
      );
    });

    it('writes nothing that a minifier would change the meaning of', () => {
      const written = attributesIn(
        render(fence('blokus controls=none autoplay=false loop="False"')),
      );
      assert.deepEqual(Object.keys(written), ['mode', 'data-controls', 'position', 'style']);
      assert.equal(written['data-controls'], 'none');
    });

    it('fails on a puzzle that has no solution', () => {
      const pack = `puzzle: A\nblue: O4\n${CORNER}\npuzzle: B\ndate: 2999-01-01\nblue: I5\n${CORNER}`;
      assert.throws(() => render(fence('blokus mode=puzzle', pack), 'post.md'), {
        message: 'post.md:8: Puzzle 2 ("B"): The puzzle has no solution.',
      });
    });

    it('warns of what readers would see a note about', (test) => {
      const warn = test.mock.method(console, 'warn', () => {});
      render(fence('blokus date=2027-01-01'), 'post.md');
      assert.match(warn.mock.calls[0].arguments[0], /^post.md:1: date has no effect/);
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

const FOR_SANITISERS =
  /<span style="display:none">[^<]*<\/span><rp[^>]*>|<\/rp>|<br [^>]*>(?=<\/blokus)/g;

it('both plugins make the same board', () => {
  const block = fence(
    'blokus show="scores corners" class=wide caption="Ünï &amp; &quot;co&quot; \\*"',
  );
  const [one, other] = Object.values(RENDERERS).map((render) =>
    serialize(parseFragment(render(block).trim())).replace(FOR_SANITISERS, ''),
  );
  assert.equal(one, other);
});

describe('markdown-it in a site builder', () => {
  const markdown = new MarkdownIt().use(markdownItAttrs).use(markdownItBlokus);

  it('keeps what markdown-it-attrs has taken from the first line', () => {
    const { id, class: classes } = attributesIn(markdown.render(fence('blokus class=a {#b .c}')));
    assert.deepEqual([id, classes], ['b', 'a c']);
  });

  it('finds a src and the true line from the path that VitePress passes', (test) => {
    const body = `${fence('blokus src=corner.txt', '')}${fence('blokus', '...\n..')}`;
    const path = scratch(test, {
      'guide/a.md': `---\r\ntitle: A\r\n---\r\n${body}`,
      'guide/corner.txt': CORNER,
    });
    assert.throws(() => markdown.render(body, { path: path('guide/a.md') }), {
      message: /guide.a\.md:9: This row/,
    });
  });

  it('leaves nothing that a template would take for an expression', () => {
    const html = markdown.render(fence('blokus caption="{{ b }}"'));
    assert.doesNotMatch(html, /\{/);
    assert.equal(attributesIn(html).caption, '{{ b }}');
  });
});

describe('remark with a sanitiser', () => {
  const render = (options, info) =>
    String(
      unified()
        .use(remarkParse)
        .use(remarkBlokus)
        .use(remarkHtml, options)
        .processSync(fence(info)),
    );

  it('leaves the text alternative, and no coordinates in sight', () => {
    const seen = render({}, 'blokus caption=Look').replace(/<rp>.*?<\/rp>|<[^>]*>/g, '');
    assert.equal(seen.trim(), 'Blokus board, 4 by 4. Blue has V3 on a1 b1 b2.Look');
  });

  it('keeps the board, but no style, under the schema', () => {
    const html = render(
      { sanitize: withBoards(defaultSchema) },
      'blokus moves=c3 autoplay style=color:red',
    );
    assert.deepEqual(attributesIn(html), {
      mode: 'diagram',
      moves: 'c3',
      autoplay: '',
      position: CORNER,
    });
    assert.doesNotMatch(html, /style=|slot=/);
  });
});
