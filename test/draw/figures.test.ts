import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { renderSvg } from '../../src/draw/index.js';
import { emsOf, wrap } from '../../src/draw/wrap.js';
import { Game, PIECES } from '../../src/engine/index.js';
import { anyRules, playAtRandom } from '../engine/random-game.js';

const descriptionOf = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];
const textsOf = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const hasBoard = (svg) => textsOf(svg).includes('a');

/** Every drawn square of a piece has one face. */
const squaresIn = (svg) => svg.split('m-.36-.36h.72').length - 1;

describe('show="pieces"', () => {
  it('draws all 21 in place of the board, named and grouped by size', () => {
    const svg = renderSvg('', { show: 'pieces' });
    assert.equal(squaresIn(svg), 89);
    assert.deepEqual(textsOf(svg).slice(0, 5), ['1 square', 'I1', '2 squares', 'I2', '3 squares']);
    assert.deepEqual(
      textsOf(svg).filter((text) => !text.includes('square')),
      PIECES,
    );
  });

  it('draws a chosen few, from their names or from a listed hand', () => {
    const svg = renderSvg('', { show: 'red:pieces x, L4' });
    assert.equal(descriptionOf(svg), '2 pieces. 4 squares: L4. 5 squares: X5.');
    assert.equal(renderSvg('red: X5 L4/...', { show: 'pieces' }), svg);
    assert.match(svg, /#e5383b/);
  });

  it('draws the 63 ways to turn them, and the 91 to turn and flip them', () => {
    const waysIn = (show) =>
      textsOf(renderSvg('', { show })).reduce(
        (sum, text) => sum + +(/: (\d)/.exec(text)?.[1] ?? 0),
        0,
      );
    assert.equal(waysIn('pieces turns'), 63);
    assert.equal(waysIn('pieces turns flips'), 91);
    assert.equal(squaresIn(renderSvg('', { show: 'F5 turns flips' })), 40);
    assert.equal(squaresIn(renderSvg('', { show: 'F5 flips' })), 10);
  });
});

describe('show="scores"', () => {
  const scores = (source, options) => renderSvg(source, { show: 'scores', ...options });

  it('counts the leftover squares, and names the owners and the winner', () => {
    const svg = scores('blue: L4 T4/yellow: I2/red: none/green: I5 I2/#', {
      players: 2,
      names: 'Ann',
    });
    assert.equal(
      descriptionOf(svg),
      'Basic scoring: the lowest score wins. Ann (blue and red): 8. ' +
        'Blue: 4 + 4 = 8 squares left: 8. Red: 0 squares left: 0. ' +
        'Player 2 (yellow and green): 9. Yellow: 2 squares left: 2. ' +
        'Green: 2 + 5 = 7 squares left: 7. Winner: Ann.',
    );
    assert.equal(squaresIn(svg), 17);
  });

  it('lists both bonuses', () => {
    const rows = Array(20).fill('.'.repeat(20)).join('/');
    const position = `yellow: none/red: none/green: none/${rows}`;
    let game = Game.start({ scoring: 'advanced', position });
    while (!game.over) game = game.play(game.legalMoves().at(-1));
    assert.match(
      descriptionOf(scores(game)),
      /Blue: \+20\. Every piece placed: \+15\. The single square last: \+5\./,
    );
  });

  it('agrees with the engine, and names no winner before the end', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.constantFrom(9, Infinity), (rules, seed, moves) => {
        const game = playAtRandom(Game.start(rules), seed, moves);
        const names = ['Ann', 'Bob', 'Cy', 'Di'];
        const said = descriptionOf(scores(game, { names })).replaceAll('−', '-');
        const totals = [...said.matchAll(/(?:Ann|Bob|Cy|Di) \(.*?\): ([-+]?\d+)/g)];
        assert.deepEqual(
          totals.map(([, total]) => Number(total)),
          game.scores,
        );
        const winners = /inners?: (.*)/.exec(said)?.[1].match(/[A-Z]\w+/g) ?? [];
        assert.deepEqual(
          winners,
          game.winners.map((player) => names[player]),
        );
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('keeps the board if there is something to see on it', () => {
    assert.equal(hasBoard(scores('')), false);
    assert.equal(hasBoard(scores('', { show: 'scores board' })), true);
    assert.equal(hasBoard(scores('', { marks: 'c3' })), true);
  });
});

describe('show="pass"', () => {
  const verdict = (hands, show = 'pass') =>
    descriptionOf(renderSvg(`${hands}/..RR./...R./.B.../BB.YY`, { show }));

  it('says why a colour must pass', () => {
    assert.match(
      verdict('blue: I5 X5'),
      /Blue holds I5 X5\. Blue must pass: .* its 2 open corners\.$/,
    );
    assert.match(verdict('blue: none', 'blue:pass'), /Blue has no piece left/);
    assert.match(
      descriptionOf(renderSvg('YR/B.', { show: 'pass' })),
      /Blue must pass: it has no open/,
    );
  });

  it('never says so of a colour that can place', () => {
    assert.match(verdict('blue: I5 I2'), /Blue may not pass: I2 still fits\.$/);
  });
});

describe('wrap', () => {
  it('gives capitals and CJK fewer characters a line, and breaks CJK without spaces', () => {
    assert.deepEqual(wrap('mini list  is\nin', 8), ['mini list is in']);
    assert.deepEqual(wrap('MINI LIST IS IN', 6), ['MINI LIST', 'IS IN']);
    assert.deepEqual(wrap('角と角で。つながる', 5), ['角と角', 'で。つな', 'がる']);
  });

  it('loses nothing, and keeps every line within the width', () => {
    const part = fc.constantFrom(' ', 'W', 'word', 'i', '字', '。', 'Ж', 'e\u0301', '🙂', '\n');
    fc.assert(
      fc.property(fc.array(part, { maxLength: 80, size: 'max' }), (parts) => {
        const lines = wrap(parts.join(''), 8);
        assert.equal(lines.join('').replaceAll(' ', ''), parts.join('').replace(/\s/g, ''));
        assert.ok(lines.every((line) => emsOf(line) < 8.001));
      }),
      { seed: 1 },
    );
  });
});
