import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { renderSvg } from '../../src/draw/index.js';
import { parseCrop, parseMarks, parseOverlays } from '../../src/draw/marks.js';
import { outline } from '../../src/draw/pieces.js';
import { cellAt, squareOf } from '../../src/engine/cells.js';
import { moveCovering } from '../../src/engine/check.js';
import { Game, parsePosition } from '../../src/engine/index.js';
import { withPiece } from '../../src/engine/position.js';
import { randomPuzzle } from '../../src/puzzle/index.js';
import { parseSgf } from '../../src/sgf/index.js';

const TEXT = '....RR/....R./....../....../.B..../BB....';
const position = parsePosition(TEXT);
const descriptionOf = (options) => /<desc>(.*)<\/desc>/.exec(renderSvg(TEXT, options))[1];

describe('renderSvg', () => {
  it('is a whole document with nothing that a feed reader strips', () => {
    const svg = renderSvg(position, { marks: 'a6=A c3>d4', trial: 'c3', show: 'hands corners' });
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox=.*<\/svg>$/);
    assert.doesNotMatch(svg, /style|<script| id=|var\(|NaN|undefined/);
  });

  it('describes the pieces, marks and overlays', () => {
    assert.equal(
      descriptionOf({ marks: 'a6=A c3>d4 f1', show: 'corners' }),
      'Blokus board, 6 by 6. Blue has V3 on a1 b1 b2. Red has V3 on e5 e6 f6. A marks a6. ' +
        'An arrow goes from c3 to d4. Highlighted: f1. Open corners of blue: a3 c3.',
    );
  });

  it('gives the engine’s verdict on a trial', () => {
    assert.match(descriptionOf({ trial: 'c2,c3' }), /never along a side\.$/);
    assert.match(descriptionOf({ trial: 'red:d4,d3' }), /Red tries .* is allowed\.$/);
    assert.match(descriptionOf({ trial: 'c3,e3' }), /do not form a piece\.$/);
    assert.match(
      descriptionOf({ trial: 'c3,d3,d4,e3', show: 'gains' }),
      /It opens 4 corners and blocks 1 of red’s\.$/,
    );
  });

  it('leaves out what a crop cuts off', () => {
    assert.doesNotMatch(descriptionOf({ crop: 'a1-c3' }), /Red/);
    assert.match(renderSvg(TEXT, { crop: 'c3-a1' }), /<svg x="0" y="-3" width="3" height="3"/);
  });

  it('plays moves on the empty board, and numbers them', () => {
    const svg = renderSvg('', {
      variant: 'duo',
      moves: 'e10 j5',
      show: 'numbers',
      coordinates: false,
    });
    assert.deepEqual(
      [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text),
      ['1', '2'],
    );
  });

  it('keeps any caption as text', () => {
    const tagsOf = (svg) => new Set(svg.match(/<\/?\w*/g));
    const plain = tagsOf(renderSvg(TEXT, { caption: 'x', marks: 'a6=x' }));
    const markup = fc.constantFrom('<script>', '</title>', '&', '"', ']]>', '\0', '\ud800', ' x');
    fc.assert(
      fc.property(fc.array(markup), (parts) => {
        const svg = renderSvg(TEXT, { caption: `x${parts.join('')}`, marks: 'a6=<b', lang: 'en' });
        assert.deepEqual(tagsOf(svg), plain);
        assert.doesNotMatch(svg, /&(?!#\d+;)|\0|\p{Cs}/u);
      }),
      { seed: 1 },
    );
  });
});

describe('annotations', () => {
  const summary = (text) =>
    parseMarks(text, position).map(({ kind, cells, color, text }) =>
      [kind, cells.map(squareOf), color, text].join(' ').trim(),
    );

  it('reads every kind of mark', () => {
    assert.deepEqual(summary('c3 a1-b2 c3=A red:c3>e5'), [
      'highlight c3',
      'highlight a1,b1,a2,b2',
      'label c3  A',
      'arrow c3,e5 red',
    ]);
  });

  it('reads them as editors change them', () => {
    const clean = summary('c3 a1-b2 c3=A red:c3>e5');
    assert.deepEqual(summary(' C3,\u00a0a1 – B2;\nc3 = A  Red: c3 -> e5 '), clean);
    assert.deepEqual(summary('c3 b2—a1 c3=A red:c3→e5'), clean);
    assert.deepEqual(parseCrop(' F6 – a1', position), parseCrop('a1-f6', position));
    assert.deepEqual(parseOverlays('Red: Corners'), parseOverlays('corners:red'));
  });

  it('names what it cannot read', () => {
    assert.throws(() => summary('c3=long'), /"c3=long" is no mark/);
    assert.throws(() => summary('pink:c3'), /"pink:c3" is no mark/);
    assert.throws(() => summary('g1'), /"g1" is off the 6×6 board/);
    assert.throws(() => summary('a1 '.repeat(2000)), /over 5000 characters/);
    assert.throws(() => parseCrop('a1', position), /Name two corners/);
    assert.throws(() => parseOverlays('edges'), /show cannot be "edges"\. Use corners/);
  });
});

describe('outline', () => {
  it('encloses exactly the cells, holes and all', () => {
    const cell = fc.tuple(fc.nat(4), fc.nat(4)).map(([column, row]) => cellAt(column, row));
    fc.assert(
      fc.property(fc.uniqueArray(cell, { maxLength: 25, size: 'max' }), (cells) => {
        let area = 0;
        for (const loop of outline(cells, 0).match(/[^Mz]+/g) ?? []) {
          const [start, ...lines] = loop.split(/(?=[HV])/);
          const points = [start.split(' ').map(Number)];
          for (const line of lines)
            points.push(points.at(-1).with(+(line[0] === 'V'), +line.slice(1)));
          points.forEach(([x, y], index) => {
            const [nextX, nextY] = points[(index + 1) % points.length];
            area += (x * nextY - nextX * y) / 2;
          });
        }
        assert.equal(area, cells.length);
      }),
      { seed: 1 },
    );
  });
});

describe('renderSvg, given what was plainly meant', () => {
  it('keeps a label that is a sign apart from the next mark', () => {
    assert.match(descriptionOf({ marks: 'a1=- c3' }), /- marks a1\. Highlighted: c3\.$/);
    assert.match(
      descriptionOf({ marks: 'a1=… b2=² c3=:' }),
      /… marks a1\. ² marks b2\. : marks c3/,
    );
  });

  it('cleans marks, crops and overlays as it does all notation', () => {
    const typed = { marks: '“c3\u2011d4 e\u200b1=A”', crop: 'a1\u2212e5', show: '“corners”' };
    const clean = { marks: 'c3-d4 e1=A', crop: 'a1-e5', show: 'corners' };
    assert.equal(renderSvg(TEXT, typed), renderSvg(TEXT, clean));
  });

  it('gives a trial the same colour whether or not a hand is listed', () => {
    for (const hands of ['', 'blue: I5/', 'red: I2/', 'blue: X5/yellow: I1/']) {
      assert.match(renderSvg(`${hands}..../.B../BB..`, { trial: 'c3' }), /Blue tries c3/, hands);
    }
  });

  it('draws a game by its own rules, with its history', () => {
    const game = Game.start({ variant: 'duo' }).play('e10').play('j5');
    const written = renderSvg('', { variant: 'duo', moves: 'e10 j5', show: 'numbers corners' });
    assert.equal(renderSvg(game, { show: 'numbers corners' }), written);
    assert.match(renderSvg(game, { show: 'scores', scoring: 'advanced' }), /Blue: −88/);
  });

  it('plays a puzzle’s solution', async () => {
    const { position, solution } = await randomPuzzle({ seed: 1, difficulty: 'easy' });
    const svg = renderSvg(position, { moves: solution });
    for (const { piece, squares } of solution) {
      assert.ok(svg.includes(`${piece} on ${squares.join(' ')}`));
    }
  });

  it('takes null and undefined as not given', () => {
    const blanks = { caption: null, marks: null, lang: undefined, strings: { blue: undefined } };
    assert.equal(renderSvg(TEXT, blanks), renderSvg(TEXT, null));
  });

  it('outlines pieces that a setup made touch one by one', () => {
    const touching = withPiece(parsePosition('B..'), moveCovering('blue', ['b1', 'c1']));
    assert.equal(/d="([^"]*)" fill="#1f6feb"/.exec(renderSvg(touching))[1].match(/M/g).length, 2);
  });

  it('says what to do with a record', () => {
    const text = '(;GM[Blokus Duo];B[e10])';
    for (const record of [text, parseSgf(text)])
      assert.throws(() => renderSvg(record), /This is a record\. Draw its game/);
  });

  it('names the option that is past its limit', () => {
    assert.throws(() => renderSvg('', { caption: 'x'.repeat(10_001) }), /caption has over 10000/);
    assert.throws(() => renderSvg('', { width: Infinity }), /width cannot be "Infinity"/);
    assert.throws(() => renderSvg('', { lang: 'en_GB' }), /lang cannot be "en_GB"/);
  });
});
