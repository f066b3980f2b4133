import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cellOf } from '../../src/engine/cells.js';
import { Game } from '../../src/engine/index.js';
import { atOnce } from '../../src/engine/slices.js';
import * as edit from '../../src/sgf/edit.js';
import { toSgf } from '../../src/sgf/index.js';
import { lineOf } from '../../src/sgf/line.js';
import { writingPlayed } from '../../src/sgf/played.js';
import { readingCollection, recordOf } from '../../src/sgf/record.js';
import { promoted, withRank } from '../../src/sgf/tree.js';
import { playAtRandom } from '../engine/random-game.js';

const HEAD = '(;GM[Blokus Duo]CA[UTF-8]';
const open = (body, path?) => {
  const record = recordOf(`${HEAD}${body})`);
  return { root: record.root, stops: lineOf(record, path).stops };
};
const bodyOf = (root) => toSgf(recordOf({ root })).replaceAll('\n', '').slice(HEAD.length, -1);
const movesAfter = ({ game }, ...moves) => moves.map((move) => (game = game.play(move)).lastMove);

test('moves follow the record as far as it has them, and then begin a variation', () => {
  const { root, stops } = open(';B[e10];C[Hm];W[j5];B[f8,f9]');
  const known = edit.withLine(root, stops[0], movesAfter(stops[0], 'e10', 'j5'));
  assert.deepEqual([known.root === root, known.path], [true, [0, 0, 0]]);
  const other = edit.withLine(root, stops[0], movesAfter(stops[0], 'e10', 'j5,j6', 'f9,g9'));
  assert.equal(bodyOf(other.root), ';B[e10];C[Hm](;W[j5];B[f8,f9])(;W[j5,j6];B[f9,g9])');
  assert.deepEqual(other.path, [0, 0, 1, 0]);
  assert.equal(bodyOf(root), ';B[e10];C[Hm];W[j5];B[f8,f9]');
});

test('a line is promoted, reordered and deleted', () => {
  const { root, stops } = open('(;B[e10])(;B[e9,e10](;W[j5])(;C[Or];W[j5,j6]))', [1, 1]);
  const { path } = stops[2];
  assert.equal(bodyOf(promoted(root, path)), '(;B[e9,e10](;C[Or];W[j5,j6])(;W[j5]))(;B[e10])');
  assert.equal(
    bodyOf(withRank(root, edit.variationOf(root, path), 0)),
    '(;B[e10])(;B[e9,e10](;C[Or];W[j5,j6])(;W[j5]))',
  );
  assert.equal(bodyOf(edit.withoutStop(root, stops[1], stops[2])), '(;B[e10])(;B[e9,e10];W[j5])');
  assert.equal(bodyOf(edit.withoutStop(root, stops[0], stops[1])), ';B[e10]');
});

test('a mended move keeps its comment, and the later moves that are still legal', () => {
  const { root, stops } = open(';B[e10]C[Mine];W[j5](;B[f8,f9];W[k6,k7])(;B[d11,d12])');
  const mended = edit.withMoveReplaced(
    root,
    stops[0],
    stops[1],
    movesAfter(stops[0], 'e10,e9,d9')[0],
  );
  assert.deepEqual(
    [bodyOf(mended.root), mended.dropped],
    [';B[d9,e9,e10]C[Mine];W[j5](;W[k6,k7])(;B[d11,d12])', 1],
  );
  const [, , before, after] = lineOf(recordOf(mended)).stops;
  const filled = edit.withMoveInserted(mended.root, before, after, movesAfter(before, 'f8')[0]);
  assert.match(bodyOf(filled.root), /\(;B\[f8\];W\[k6,k7\]\)/);
});

test('whichever move is mended, the line can be played, and loses only what it says', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.nat(), (seed, at, choice) => {
      const record = recordOf(playAtRandom(Game.start({ variant: 'duo' }), seed));
      const { stops } = lineOf(record);
      const index = at % (stops.length - 1);
      const moves = stops[index].game.legalMoves();
      const { root, dropped } = edit.withMoveReplaced(
        record.root,
        stops[index],
        stops[index + 1],
        moves[choice % moves.length],
      );
      const line = lineOf(recordOf({ root }));
      assert.deepEqual([line.error, line.stops.length], [undefined, stops.length - dropped]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('an edit of words, marks or markup leaves the rest as it was spelt', () => {
  const rest = 'AP[my\\:app:1];B[e10]XX[a\\:b]';
  const { root, stops } = open(`${rest}C[One]DO[];C[Two]TR[a1]LB[b1:Long one]`);
  const arrow = { kind: 'arrow', cells: ['a1', 'c3'].map(cellOf) };
  assert.equal(edit.ownComment(stops[1]), 'One\nTwo');
  for (const [edited, body] of [
    [edit.withComment(root, stops[1], 'A]'), `${rest}C[A\\]]DO[];TR[a1]LB[b1:Long one]`],
    [edit.withMoveMark(root, [0], 'veryGood'), `${rest}C[One]TE[2];C[Two]TR[a1]LB[b1:Long one]`],
    [
      edit.withMarkup(root, stops[1], arrow),
      `${rest}C[One]DO[];C[Two]TR[a1]LB[b1:Long one]AR[a1:c3]`,
    ],
    [
      edit.withoutMarkup(root, stops[1], { kind: 'label', cells: [cellOf('a1')] }),
      `${rest}C[One]DO[];C[Two]LB[b1:Long one]`,
    ],
  ]) {
    assert.equal(bodyOf(edited), body);
  }
  assert.match(bodyOf(edit.withHeader(root, 'GN', 'Final')), /^AP\[my\\:app:1\]GN\[Final\];/);
});

test('a game that was played on is written into its file, which loses nothing', () => {
  const others = '(;GM[Blokus Trigon];1[x])(;GM[Blo';
  const collection = atOnce(readingCollection(`${HEAD};B[e10];W[j5]C[Kept])${others}`));
  const [, stop] = lineOf(collection.record).stops;
  const text = atOnce(
    writingPlayed({ game: stop.game.play('j5,j6'), origin: { collection, stop } }),
  );
  assert.equal(text.replaceAll('\n', ''), `${HEAD};B[e10](;W[j5,j6])(;W[j5]C[Kept]))${others}`);
});
