import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { parseFragment } from 'parse5';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { embedCode, iframeCode, markdownCode } from '../../src/editor/code.js';
import { readFragment } from '../../src/embed/link.js';
import forMarkdownIt from '../../src/publish/markdown-it.js';
import forRemark from '../../src/publish/remark.js';

const BOARD = {
  mode: 'diagram',
  caption: 'Zoë’s <b>"best"</b> &amp; `only` \\* move',
  marks: 'a2>c3 b2=A',
  live: '',
  position: 'blue: I2\n\n...\n...\nB..',
};

const nodesUnder = (node) => [node, ...(node.childNodes ?? []).flatMap(nodesUnder)];

function find(html, name) {
  const element = nodesUnder(parseFragment(html)).find(({ tagName }) => tagName === name);
  const attributes = Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));
  return { attributes, text: nodesUnder(element).map(({ value = '' }) => value) };
}

const MARKDOWN = {
  'markdown-it': (text) => new MarkdownIt().use(forMarkdownIt).render(text),
  remark: (text) =>
    unified()
      .use([remarkParse, forRemark])
      .use(remarkRehype, { allowDangerousHtml: true })
      .use(rehypeStringify, { allowDangerousHtml: true })
      .process(text)
      .then(String),
};

describe('the editor’s code gives the board back', () => {
  it('as HTML, also inside Markdown', () => {
    const code = embedCode(BOARD);
    for (const html of [code, new MarkdownIt({ html: true }).render(code)]) {
      const { attributes } = find(html, 'blokus-board');
      assert.deepEqual({ ...attributes, position: BOARD.position }, BOARD);
      assert.equal(find(html, 'pre').text.join(''), `${BOARD.position}\n`);
    }
  });

  it('as an iframe', () => {
    const { attributes } = find(iframeCode(new URL('https://example.com/e.html'), BOARD), 'iframe');
    assert.deepEqual(readFragment(new URL(attributes.src).hash), BOARD);
    assert.equal(attributes.title, BOARD.caption);
  });

  it('in a frame that has room for what stands under the board', () => {
    const heightOf = (more) =>
      find(iframeCode(new URL('https://example.com'), { mode: 'diagram', ...more }), 'iframe')
        .attributes.height;
    assert.deepEqual(
      [{ show: 'corners' }, { live: '' }, { done: 'best' }, { show: 'scores' }].map(heightOf),
      ['400', '640', '640', '640'],
    );
  });

  for (const [name, render] of Object.entries(MARKDOWN)) {
    it(`as a block for ${name}`, async () => {
      const { attributes } = find(await render(markdownCode(BOARD)), 'blokus-board');
      for (const [key, value] of Object.entries(BOARD)) assert.equal(attributes[key], value);
    });
  }
});
