import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, parsePosition, PositionError } from '../../src/engine/index.js';
import { anyRows, anyRules, playAtRandom } from './random-game.js';

const CLEAN = 'turn: blue\nblue: L4 T4\n.....\n..#YY\nB....\nBB..R';

test('a position has its size, squares, pieces and hands', () => {
  const position = parsePosition(CLEAN);
  assert.equal(String(position), CLEAN);
  assert.deepEqual([position.width, position.height, position.turn], [5, 4, 'blue']);
  assert.deepEqual(
    ['a1', 'E3', 'c3', 'z99', 'é1', ''].map((square) => position.colorAt(square)),
    ['blue', 'yellow', undefined, undefined, undefined, undefined],
  );
  assert.deepEqual(position.pieces.map((move) => move.piece).sort(), ['I1', 'I2', 'V3']);
  assert.deepEqual([position.listed, position.hand('blue')], [['blue'], ['L4', 'T4']]);
  assert.equal(position.hand('yellow').length, 20);
});

for (const [habit, text] of Object.entries({
  'lower case': CLEAN.toLowerCase(),
  'upper case': CLEAN.toUpperCase(),
  indentation: CLEAN.replace(/^/gm, '\t  '),
  'spaces between squares': CLEAN.replace(/[.#BYR]/g, '$& '),
  'blank lines': `\n\n${CLEAN.replaceAll('\n', '\n \n')}\n`,
  CRLF: CLEAN.replaceAll('\n', '\r\n'),
  CR: CLEAN.replaceAll('\n', '\r'),
  slashes: CLEAN.replaceAll('\n', ' / '),
  'spaces for line breaks': CLEAN.replaceAll('\n', ' '),
  'its rows on one line': 'turn: blue\nblue: L4 T4\n..... ..#YY  B.... BB..R',
  'curly quotes around it': `“${CLEAN.replaceAll('\n', '/')}”`,
  'no-break spaces': CLEAN.replace(/ |^/gm, '\u00a0'),
  'invisible characters': `\ufeff${CLEAN.replaceAll('#', '\u200b#')}`,
  ellipses: CLEAN.replaceAll('...', '…'),
  'commas in a hand': CLEAN.replace('L4 T4', 'T4, L4,'),
  'labels after the grid': '...../..#YY/B..../BB..R/blue :L4 T4/turn:blue',
})) {
  test(`position text with ${habit} reads the same`, () =>
    assert.equal(String(parsePosition(text)), CLEAN));
}

test('a hand may be all, none, or use short names', () => {
  assert.equal(
    String(parsePosition('green: 1 2 o f n p u w x y/red: None/blue: ALL/B.')),
    'blue: all\nred: none\ngreen: I1 I2 O4 F5 N5 P5 U5 W5 X5 Y5\nB.',
  );
});

test('the turn defaults to the first colour that can move', () => {
  assert.equal(Game.start({ position: 'blue: none/...' }).turn, 'yellow');
  assert.equal(Game.start({ position: 'turn: red/...', first: 'green' }).turn, 'red');
});

test('a fault names its line and its cause', () => {
  for (const [text, line, message] of [
    ['...\n\n..', 3, /has 2 squares, but the first has 3/],
    ['.... ... B...', 1, /has 3 squares, but the first has 4/],
    ['...\n.x.', 2, /"x" is not a square/],
    ['.😀.', 1, /"😀" is not a square/],
    ['...\nBBB\nBBB', 2, /blue group at a2 is no piece/],
    ['R..\n..R', 2, /red group at c1 uses I1 twice/],
    ['blue: I1\nB.', 1, /I1 is used twice: it is already on the board/],
    ['..\nblue: X x5', 2, /X5 is used twice: it is already in this hand/],
    ['blue: L\n..', 1, /"L" is not a piece/],
    ['turn: pink\n..', 1, /"pink" is not a colour/],
    ['red: all\nred: none\n..', 2, /"red" is given twice/],
    ['__proto__: all\n..', 1, /"__proto__" is not a label/],
    ['.'.repeat(27), 1, /at most 26/],
    ['.\n'.repeat(27), 27, /at most 26/],
    ['turn: blue', undefined, /no rows/],
    [' '.repeat(1e6), undefined, /at most 20000 characters/],
  ]) {
    assert.throws(() => parsePosition(text), { name: 'PositionError', line, message });
  }
});

const anyGame = fc
  .tuple(anyRules, anyRows, fc.nat(), fc.nat(30))
  .map(([rules, rows, seed, moves]) =>
    playAtRandom(Game.start({ ...rules, position: rows.join('/') }), seed, moves),
  );

test('the text of any position gives the same position and the same moves', () => {
  const movesOf = (game) => game.legalMoves().map(String);
  fc.assert(
    fc.property(anyGame, (game) => {
      const copy = Game.start({ ...game.rules, position: String(game.position) });
      assert.equal(String(copy.position), String(game.position));
      assert.deepEqual(movesOf(copy), movesOf(game));
    }),
    { seed: 2, numRuns: 150 },
  );
});

test('spoilt text is read or causes a PositionError, and nothing else', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'.#BYRG:/ \n1I,é😀'), maxLength: 4 });
  fc.assert(
    fc.property(fc.nat(CLEAN.length), fc.nat(3), letters, (at, cut, added) => {
      try {
        Game.start({ position: CLEAN.slice(0, at) + added + CLEAN.slice(at + cut) }).legalMoves();
      } catch (error) {
        assert.ok(error instanceof PositionError, error);
      }
    }),
    { seed: 2, numRuns: 2000 },
  );
});
