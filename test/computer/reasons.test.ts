import assert from 'node:assert/strict';
import { test } from 'node:test';
import { grading } from '../../src/computer/grade.js';
import { reaching } from '../../src/computer/reach.js';
import { findingReason } from '../../src/computer/reasons.js';
import { squareOf } from '../../src/engine/cells.js';
import { openCorners } from '../../src/engine/contacts.js';
import { historyOf } from '../../src/engine/history.js';
import { Game } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { withPiece } from '../../src/engine/position.js';
import { seededRandom } from '../../src/engine/random.js';
import { atOnce } from '../../src/engine/slices.js';
import { playedGame } from './games.js';

/** The moves that a colour gets to in some runs of play, with nobody else moving. */
function movesMet({ position: start, rules }, color) {
  const random = seededRandom(1);
  const met = new Set<ReturnType<typeof legalMoves>[number]>();
  for (let run = 0; run < 5; run++) {
    for (let position = start, moves; (moves = legalMoves(position, color, rules)).length;) {
      for (const move of moves) met.add(move);
      position = withPiece(position, moves[random(random(moves.length) + 1)]);
    }
  }
  return [...met];
}

const CHECKS = {
  'way-shut'({ color, squares }, { after, tried }) {
    assert.equal(color, tried.move.color);
    assert.ok(squares.length >= 6 && squares.every((square) => !after.position.colorAt(square)));
    const covered = new Set(movesMet(after, color).flatMap((move) => move.squares));
    assert.ok(squares.every((square) => !covered.has(square)));
  },
  'no-room'({ color, piece, squares }, { before, after, tried }) {
    assert.equal(color, tried.move.color);
    assert.ok(squares.length >= 4 && after.position.hand(color).includes(piece));
    assert.ok(squares.every((square) => !before.position.colorAt(square)));
    assert.ok(movesMet(after, color).every((move) => move.piece !== piece));
  },
  'way-left-open'({ color, squares }, { before, tried, best }) {
    assert.notEqual(color, tried.move.color);
    assert.ok(squares.length >= 6 && squares.every((square) => !before.position.colorAt(square)));
    const covered = new Set(
      movesMet(before.play(best.move), color).flatMap((move) => move.squares),
    );
    assert.ok(squares.every((square) => !covered.has(square)));
  },
  'corner-left-open'({ color, squares: [square], replies }, { before, tried, best }) {
    assert.notEqual(color, tried.move.color);
    assert.ok(openCorners(before.position, color, before.rules).map(squareOf).includes(square));
    assert.ok(best.move.squares.includes(square));
    assert.ok(replies.at(-1).color === color && replies.at(-1).squares.includes(square));
  },
};

test('every reason that is given is true of the board, and each kind is given', () => {
  const kinds = new Set();
  const setUps = [{ variant: 'duo' }, { variant: 'duo' }, { variant: 'duo' }, { players: 3 }];
  for (const [seed, rules] of setUps.entries()) {
    for (const { previous: before, lastMove } of historyOf(playedGame(rules, 2, seed)).slice(8)) {
      const grade = atOnce(grading(before, lastMove, { steps: 80 }));
      const reason = atOnce(findingReason(before, grade));
      if (!reason) continue;
      const after = reason.replies.reduce((game, move) => game.play(move), before.play(lastMove));
      CHECKS[reason.kind](reason as never, { before, after, ...grade });
      assert.notEqual(grade.best.move, lastMove);
      kinds.add(reason.kind);
    }
  }
  assert.deepEqual([...kinds].sort(), Object.keys(CHECKS).sort());
});

test('a reach holds every move that a colour gets to', () => {
  for (const game of historyOf(playedGame({ variant: 'duo' }, 2, 0)).slice(8)) {
    const { cells, pieces } = atOnce(reaching(game, 'blue'));
    for (const move of movesMet(game, 'blue')) {
      assert.ok(pieces.has(move.piece) && move.cells.every((cell) => cells.has(cell)));
    }
  }
});

test('a reach passes only the gaps that the pieces in hand can pass', () => {
  const reach = (hand) => {
    const game = Game.start({ position: `blue: ${hand}/####../####../###.##/##.###/BB####` });
    return [...atOnce(reaching(game, 'blue')).cells].map(squareOf);
  };
  assert.deepEqual(reach('O4'), []);
  assert.deepEqual(reach('I1 O4'), ['c2'], 'the single square passes one gap, not two');
});

test('a way is shut although empty squares still join it, if no piece can follow them', () => {
  const moves = `j4,i5,j5,k5,j6 f8,g8,e9,f9,e10 h7,i7,h8,g9,h9 d6,b7,c7,d7,e7 f10,d11,e11,f11,e12
    e3,e4,f4,e5,f5 f2,g2,g3,h3,i3 d1,e1,b2,c2,d2 i10,h11,i11,g12,h12 a8,a9,a10,b10,c10 e6,f6,g6,f7
    a3,a4,b4,c4,a5 b3,c3,d3,d4,d5`.split(/\s+/);
  const start = Game.start({ variant: 'duo', corners: 'any' });
  const game = moves.reduce((before, move) => before.play(move), start);
  const best = game.play('g10,h10,g11').lastMove;
  const grade = atOnce(grading(game, 'g10,g11', { best, steps: 300 }));
  const reason = atOnce(findingReason(game, grade));
  assert.equal(reason.kind, 'way-shut');
  const after = reason.replies.reduce((each, move) => each.play(move), game.play('g10,g11'));
  CHECKS['way-shut'](reason, { after, ...grade });
});
