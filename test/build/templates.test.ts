import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { minifyTemplates } from '../../scripts/build/templates.mjs';

describe('minified templates', () => {
  for (const [what, source, expected] of [
    [
      'drop CSS comments and spacing',
      "css`\n /* it's */ a > b {\n gap: 0.5em 10.5em;\n }`",
      'css`a>b{gap:.5em 10.5em}`',
    ],
    [
      'keep spaces that CSS needs',
      'css`a :hover { top: calc(1em + ${x} - 2px); }`',
      'css`a :hover{top:calc(1em + ${x} - 2px)}`',
    ],
    ['keep CSS strings', "css`a { content: ', 0.5; '; }`", "css`a{content:', 0.5; '}`"],
    [
      'keep a space between tags',
      'html`<p>\n <b>a</b>\n ${x}\n</p>`',
      'html`<p> <b>a</b> ${x} </p>`',
    ],
    [
      'unquote only simple values',
      'html`<a id="b" class="c ${x}" rel="d"/>`',
      'html`<a id=b class="c ${x}" rel="d"/>`',
    ],
    ['reach nested templates', 'html`${svg`<g\n  x="1"\n></g>`}`', 'html`${svg`<g x=1></g>`}`'],
    ['are ASCII', 'html`×\\`\\\\`', 'html`\\u00d7\\`\\\\`'],
    ['leave other templates alone', 'other`a\n  b`', 'other`a\n  b`'],
  ]) {
    it(what, () => assert.equal(minifyTemplates(source), expected));
  }
});
