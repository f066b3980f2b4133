import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { svgOf } from '../../src/editor/preview.js';
import { renderSvg } from '../../src/draw/index.js';

const position = '(;GM[Blokus Duo]PB[Ann]PW[Bob]GN[The final];B[e10,f10];W[j5]LB[a1:Q])';

describe('the editor’s picture', () => {
  it('is renderSvg’s, for a diagram', () => {
    const options = { trial: 'c3,d3', caption: 'A corner' };
    const text = '..../.B../BB..';
    assert.equal(svgOf({ mode: 'diagram', position: text, ...options }), renderSvg(text, options));
  });

  it('counts a record as the element does, under its players’ names', () => {
    const svg = svgOf({ mode: 'diagram', position, show: 'scores' });
    assert.match(svg, /Advanced scoring.*In the lead: Ann/s);
  });

  it('shows a replay’s end, with its title and markup, in the board’s language', () => {
    const svg = svgOf({ mode: 'replay', position, lang: 'es' });
    assert.match(svg, /xml:lang="es".*<title>The final<.*j5.*>Q</s);
  });
});
