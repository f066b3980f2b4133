import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseSgf, toSgf } from '../../src/sgf/index.js';
import { isSgf } from '../../src/sgf/file.js';
import { gameAfter } from '../../src/sgf/step.js';

const movesOf = ({ moves }) => moves.map((move) => `${move.color}:${move}`).join(' ');

const CLEAN = '(;GM[Blokus]P1[Zoë]\n;1[a20,b20]C[très\n[bien\\]]TE[1]\n;2[t20]BM[2])';

for (const [habit, text] of Object.entries({
  'nothing unusual': CLEAN,
  'a byte-order mark': `\ufeff${CLEAN}`,
  CRLF: CLEAN.replaceAll('\n', '\r\n'),
  'spaces around names': CLEAN.replace(/(GM|P1|TE|(?<=;)\d)\[/g, ' $1\u00a0['),
  'text around the tree': `My game (a good one):\n${CLEAN}\nSent from my phone :)`,
  'upper-case squares': CLEAN.replace('a20,b20', 'B20, A20'),
  'lower-case names': CLEAN.replace('GM[Blokus]', 'gm[ blokus ]').replace('C[', 'c['),
  'old forms': CLEAN.replace('1[a20,b20]', 'BLUE[a20] [b20]').replace('2[t', 'YELLOW[t'),
  'a hidden line end': CLEAN.replace('très', 'tr\\\r\nès'),
  'a hidden carriage return': CLEAN.replace('très', 'tr\\\rès'),
  'an editor’s hyphen and invisible spaces': CLEAN.replace('a20,', 'a\u200b20,').replace(
    'Blokus',
    'Blo\u2011kus',
  ),
  passes: CLEAN.replace('BM[2])', 'BM[2];3[];4[ ])'),
})) {
  test(`a record with ${habit} is read`, () => {
    const { game, root, names, error } = parseSgf(text);
    const [first] = root.children;
    assert.deepEqual([movesOf(game), error], ['blue:a20,b20 yellow:t20', undefined]);
    assert.deepEqual(names, ['Zoë', '', '', '']);
    assert.deepEqual([root.comment, first.comment], ['', 'très\n[bien]']);
    assert.deepEqual([root.mark, first.mark, first.children[0].mark], [undefined, 'good', 'bad']);
    assert.ok(isSgf(text));
  });
}

test('GM sets the players and the variant, and the bonuses count', () => {
  for (const [name, players, variant, names] of [
    ['Blokus', 4, 'classic', ['a', '', 'c', 'd']],
    ['Blokus Three-Player', 3, 'classic', ['a', '', 'c']],
    ['Blokus Two-Player', 2, 'classic', ['', 'w']],
    ['Blokus Duo', 2, 'duo', ['', 'w']],
  ]) {
    const record = parseSgf(`(;GM[${name}]DT[2020-02-03]P1[a]P3[c]P4[d]PW[w])`);
    const rest = { scoring: 'advanced', corners: 'fixed', first: 'blue', sharedTurn: 'rotate' };
    assert.deepEqual(record.game.rules, { players, variant, ...rest });
    assert.deepEqual([record.names, record.headers.DT], [names, '2020-02-03']);
  }
});

test('corners are fixed unless the main line opens on another', () => {
  const { game, error } = parseSgf('(;GM[Blokus];1[a1];2[a20])');
  assert.deepEqual([game.rules.corners, game.moves.length, error], ['any', 2, undefined]);
  assert.equal(parseSgf('(;GM[Blokus];1[j10])').game.rules.corners, 'fixed');
  assert.match(parseSgf('(;GM[Blokus]XRULES[corners:fixed];1[a1])').error, /no-start-square/);
});

test('colours may move out of order, and old Duo records call the second colour green', () => {
  assert.equal(movesOf(parseSgf('(;GM[Blokus];3[t1];3[s2,r2])').game), 'red:t1 red:r2,s2');
  assert.equal(
    movesOf(parseSgf('(;GM[Blokus Duo];BLUE[e10];GREEN[j5])').game),
    'blue:e10 yellow:j5',
  );
});

test('a setup adds and removes pieces, and sets the turn', () => {
  const { game } = parseSgf('(;GM[Blokus]A1[j10][c3,c4]A3[k10]PL[3];3[l11,m11])');
  assert.deepEqual([game.scores, game.turn], [[-86, -89, -86, -89], 'green']);
  assert.equal(parseSgf('(;GM[Blokus Duo]AB[e10];AE[e10])').game.position.hand('blue').length, 21);
  const { position } = parseSgf('(;GM[Blokus Duo];B[e10];AB[e9]AE[e10])').game;
  assert.deepEqual([position.colorAt('e9'), position.colorAt('e10')], ['blue', undefined]);
});

test('a setup may be as loose as Pentobi allows', () => {
  for (const [setup, pieces] of [
    ['AB[e10][f10,g10]', 'e10 f10,g10'],
    ['AE[e10]', ''],
    ['AB[e10]AE[e10]', ''],
    ['AB[a1,b1];AE[a1][a33]', 'a1,b1'],
  ]) {
    const { game, error } = parseSgf(`(;GM[Blokus Duo]${setup})`);
    assert.deepEqual([game.position.pieces.join(' '), error], [pieces, undefined]);
    assert.equal(parseSgf(toSgf(game)).game.position.pieces.join(' '), pieces);
  }
});

test('bytes are read in the encoding that CA names, and otherwise as UTF-8', () => {
  const nameIn = (ca, encoding) =>
    parseSgf(Buffer.from(`(;GM[Blokus Duo]${ca}PB[Zoë];B[e10])`, encoding)).names[0];
  assert.equal(nameIn('CA[ISO-8859-1]', 'latin1'), 'Zoë');
  assert.equal(nameIn('C[See; CA[ISO-8859-1\\]]', 'utf8'), 'Zoë');
  assert.throws(() => nameIn('', 'latin1'), /cannot be read as "UTF-8". Save it as UTF-8/);
  assert.throws(() => nameIn('CA[Klingon]', 'utf8'), /"Klingon". Save it as UTF-8/);
});

test('any node gives its game from the one before', () => {
  const { root, start, game } = parseSgf('(;GM[Blokus](;1[a20];2[t20])(;1[a19,a20])(;1[b2]))');
  assert.equal(gameAfter(root, start), start);
  assert.equal(movesOf(game), 'blue:a20 yellow:t20');
  assert.equal(movesOf(gameAfter(root.children[1], start)), 'blue:a19,a20');
  assert.throws(() => gameAfter(root.children[2], start), {
    name: 'SgfError',
    message: /^Line 1, column 43: Move 1, blue "b2", cannot be played .*: The first piece/,
  });
});

test('an illegal step ends the main line, and is named with its place', () => {
  for (const [step, message] of [
    ['1[a19,b19]', /Move 2, blue "a19,b19", cannot be played .touches-side.: blue may touch blue/],
    ['2[t20,u20]', /Move 2, yellow .*off-board/],
    ['2[resign]', /"resign" is not a move/],
    ['A2[a20]', /yellow setup piece "a20" .*occupied/],
    ['A1[j10]', /blue setup piece "j10" .*piece-used/],
    ['AE[here]', /"here" is not a move/],
    ['PL[5]', /"5" is not a colour/],
  ]) {
    const { game, error } = parseSgf(`(;GM[Blokus];1[a20]\n  ;${step};3[t1])`);
    assert.equal(movesOf(game), 'blue:a20');
    assert.match(error, /^Line 2, column 3: /);
    assert.match(error, message);
  }
  assert.match(parseSgf('(;GM[Blokus Duo];3[e10])').error, /"3" is not a colour of this game/);
});

test('text that is no usable record is refused, with the place and the cause', () => {
  for (const [text, message] of [
    ['(;GM[Blokus];1[a20', /^Line 1, column 14: The record is cut off: "]"/],
    ['(;GM[Blokus]C[a\\]', /cut off: "]"/],
    ['(;GM[Blokus]\r\n;1[a20]', /^Line 2, column 8: The record is cut off: "\)"/],
    ['(;GM[Blokus];BL', /cut off/],
    ['(;GM[Blokus];1 a20)', /column 14: "1" is out of place/],
    ['(;GM[Blokus](1[a20]))', /column 14: "1\[" is out of place/],
    ['(;GM[Blokus];[a20])', /column 14: "\[" is out of place/],
    ['(;GM[Blokus Trigon])', /column 2: The game "Blokus Trigon" cannot be read/],
    ['(;GM[1]SZ[19];B[pd])', /The game "1" cannot be read/],
    ['(;1[a20])', /names no game/],
    ['(;GM[Blokus]XRULES[scoring:best])', /scoring cannot be "best"/],
    ['(;GM[Blokus]XRULES[__proto__:1])', /"__proto__" is no option/],
    ['(;GM[Blokus]XBOARD[../.])', /This row has 1/],
    [`(;GM[Blokus]C${'[]'.repeat(10_000)})`, /column 2: A node has at most 10000 values/],
    [`(;GM[Blokus]${';'.repeat(400_000)})`, /at most 400000 nodes/],
    ['(', /no game record/],
    [`(;GM[Blokus]C[${'x'.repeat(5 * 2 ** 20)}])`, /at most 5 MB/],
  ]) {
    assert.throws(() => parseSgf(text), { name: 'SgfError', message });
    assert.ok(isSgf(text));
  }
  for (const text of ['', 'turn: blue\n..#\nB..', 'GM']) assert.ok(!isSgf(text));
});

test('any property name is only a name', () => {
  const { root, headers } = parseSgf('(;GM[Blokus]__proto__[a]constructor[b]constructor[c])');
  assert.deepEqual(headers, { GM: 'Blokus', __PROTO__: 'a', CONSTRUCTOR: 'b' });
  assert.deepEqual(root.properties.get('CONSTRUCTOR'), ['b', 'c']);
});

test('no depth, width or length overflows the stack', () => {
  const many = 130_000;
  for (const body of [
    `${'(;'.repeat(many)}1[a20]${')(;)'.repeat(many)}`,
    `${';'.repeat(many)}1[a20]`,
    `(;1[a20])${'(;)'.repeat(many)}`,
    `C[${'\\]x'.repeat(many * 8)}];1[a20]`,
  ]) {
    assert.equal(movesOf(parseSgf(toSgf(parseSgf(`(;GM[Blokus]${body})`))).game), 'blue:a20');
  }
});
