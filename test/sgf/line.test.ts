import assert from 'node:assert/strict';
import { test } from 'node:test';
import { squareOf } from '../../src/engine/cells.js';
import { Game } from '../../src/engine/index.js';
import { parseSgf, toSgf } from '../../src/sgf/index.js';
import { lineOf, markupAt, passes, variationsAfter } from '../../src/sgf/line.js';
import { readingRecord, recordOf, titleOf } from '../../src/sgf/record.js';
import { writingSgf } from '../../src/sgf/write.js';
import { foreignGame } from '../engine/foreign.js';
import { playAtRandom } from '../engine/random-game.js';

const duo = (body, options?) => recordOf(`(;GM[Blokus Duo]${body})`, options);

const label = ({ kind, move, moveCount, comment }) =>
  `${move ? `${moveCount}. ${move}` : kind} ${comment}`.trim();

const variationsAt = (line, index) => variationsAfter(line.stops[index - 1]).variations;

const labels = (tree, path?) => lineOf(tree, path).stops.map(label);

test('only moves are numbered, and a comment that opens a variation goes with its move', () => {
  const tree = duo('C[Hi];B[e10];W[];C[Small](;C[Or else];W[j5,j6])(;W[j5];AB[a1,a2];B[f9,f8,f7])');
  assert.deepEqual(labels(tree), ['start Hi', '1. e10 Small', '2. j5,j6 Or else']);
  const [first, second] = variationsAt(lineOf(tree), 2);
  assert.deepEqual(
    [passes([], first.path), passes([], second.path), label(second.stop)],
    [true, false, '2. j5'],
  );
  assert.deepEqual(labels(tree, second.path).slice(2), ['2. j5', 'setup', '3. f7,f8,f9']);
  assert.deepEqual(
    lineOf(tree).stops.map((stop) => stop.hasVariations),
    [false, false, true],
  );
});

test('variations are listed together, however they are nested, and even with no move', () => {
  const line = lineOf(duo('(;C[a](;B[e10])(;B[e10,e11]))(;C[b])(;B[a1])'));
  assert.deepEqual(
    variationsAt(line, 1).map(({ stop }) => stop && label(stop)),
    ['1. e10 a', '1. e10,e11 a', 'remark b', undefined],
  );
});

test('a root may hold a setup or a move, and a later node the turn', () => {
  assert.deepEqual(labels(duo('B[e10]C[x]')), ['start', '1. e10 x']);
  const { stops } = lineOf(duo('AB[e10];PL[W]'));
  assert.deepEqual(
    [stops.length, stops[0].game.turn, stops[0].game.scores],
    [1, 'yellow', [-88, -89]],
  );
});

test('a line ends before an illegal move, and says why', () => {
  const tree = duo(';B[e10](;W[j5])(;W[a1])');
  assert.equal(lineOf(tree).error, undefined);
  assert.match(lineOf(tree, [0, 1]).error, /^Line 1, column 33: Move 2, yellow "a1"/);
});

test('a record is scored by its own rules, unless others are asked for', () => {
  assert.equal(duo('').game.rules.scoring, 'advanced');
  assert.equal(duo('XRULES[scoring:basic]').game.rules.scoring, 'basic');
  assert.equal(duo('', { scoring: 'basic' }).game.rules.scoring, 'basic');
  assert.equal(parseSgf(toSgf(duo('', { scoring: 'basic' }))).game.rules.scoring, 'basic');
  assert.equal(recordOf(parseSgf('(;GM[Blokus])')).game.rules.scoring, 'advanced');
  assert.equal(recordOf(Game.start()).game.rules.scoring, 'basic');
});

test('any build’s game has a stop for each move', () => {
  const game = playAtRandom(Game.start({ players: 3 }), 1);
  const { stops } = lineOf(recordOf(foreignGame(game)));
  assert.deepEqual(
    stops.slice(1).map(({ move }) => move),
    game.moves,
  );
  assert.deepEqual(stops.at(-1).game.scores, game.scores);
});

test('added moves join the main line and the download, up to one that is illegal', () => {
  const record = parseSgf('(;GM[Blokus Duo](;B[e10])(;B[e10,e11]))');
  const tree = recordOf(record, { moves: 'j5 f9,f8 a1' });
  assert.deepEqual(labels(tree), ['start', '1. e10', '2. j5', '3. f8,f9']);
  assert.match(lineOf(tree).error, /^Move 3: a1/);
  assert.equal(lineOf(tree, [1]).error, undefined);
  assert.equal(parseSgf(toSgf(tree)).game.moves.join(' '), 'e10 j5 f8,f9');
  assert.equal(record.root.children[0].children.length, 0);
});

test('moves that only commas part are shown up to one that is illegal, too', () => {
  const { stops, error } = lineOf(duo('', { moves: 'e10, j5, j6, f9, g9, a1, a2' }));
  assert.deepEqual(
    stops.slice(1).map(({ move }) => `${move}`),
    ['e10', 'j5,j6', 'f9,g9'],
  );
  assert.match(error, /^Move 4: a1,a2 cannot be played/);
});

test('the title, the marks and the markup are read', () => {
  assert.deepEqual(
    [titleOf(duo('EV[Club]GN[ Final ]')), titleOf(duo('EV[Club]'))],
    ['Final', 'Club'],
  );
  assert.deepEqual(
    ['TE[1]', 'TE[2]', 'IT[]', 'DO[]', 'BM[]', 'BM[2]', ''].map(
      (mark) => lineOf(duo(`;B[e10]${mark}`)).stops[1].mark,
    ),
    ['good', 'veryGood', 'interesting', 'doubtful', 'bad', 'veryBad', undefined],
  );
  const [start] = lineOf(duo('LB[A1:Here][b1:]TR[c1]CR[d1]MA[e1][z9]SQ[a2:b3]AR[a1:c3][x]')).stops;
  assert.deepEqual(
    markupAt(start).map(({ kind, cells, text }) => `${text ?? kind} ${cells.map(squareOf)}`),
    ['highlight a2,b2,a3,b3', 'arrow a1,c3', '▲ c1', '● d1', '× e1', 'Her a1'],
  );
});

test('what is shown has limits, and the download has none', () => {
  const comment = 'x'.repeat(1e6);
  const tree = duo(`C[${comment}]${'(;B[e10])'.repeat(600)}`);
  const line = lineOf(tree);
  assert.equal(line.stops[0].comment, `${comment.slice(0, 10_000)}…`);
  assert.deepEqual(
    [variationsAfter(line.stops[0]).count, variationsAt(line, 1).length],
    [600, 500],
  );
  assert.equal(parseSgf(toSgf(tree)).root.comment, comment);
  assert.match(lineOf(duo(';AB[e10];AE[e10]'.repeat(300))).error, /at most 500 steps/);
});

test('reading and writing pause often, whatever makes a record long', () => {
  for (const part of [';', '(;)', ';AB[e10];AE[e10]', ';B[]', '\\]']) {
    const body = part.repeat(100_000 / part.length);
    const text = `(;GM[Blokus Duo]${part === '\\]' ? `C[${body}]` : body})`;
    assert.ok([...readingRecord(text)].length >= 50, part);
    assert.ok(part === '\\]' || [...writingSgf(parseSgf(text))].length >= 3, part);
  }
});
