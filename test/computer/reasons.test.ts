import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gradingMove } from '../../src/computer/grade.js';
import { reaching } from '../../src/computer/reach.js';
import { findingReason } from '../../src/computer/reasons.js';
import { squareOf } from '../../src/engine/cells.js';
import { historyOf } from '../../src/engine/game.js';
import { Game } from '../../src/engine/index.js';
import { legalMoves, openCorners } from '../../src/engine/legal.js';
import { playOn } from '../../src/engine/play-on.js';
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

const roomOf = (game, color) => {
  const own = game.withTurn(color);
  return new Set(own.turn === color ? own.legalMoves().flatMap((move) => move.squares) : []);
};

function checkRoom({ kind, color, count, better, squares, replies }, { before, after, best }) {
  const afterBest = playOn(before, [best.move, ...best.replies.slice(0, replies.length)]);
  const [room, betterRoom] = [after, afterBest].map((game) => roomOf(game, color));
  const [more, less] = kind === 'less-room' ? [betterRoom, room] : [room, betterRoom];
  assert.deepEqual(
    [count, better, color === best.move.color],
    [room.size, betterRoom.size, kind === 'less-room'],
  );
  assert.ok(more.size >= less.size + 5);
  assert.ok(squares.length && squares.every((square) => more.has(square) && !less.has(square)));
}

const CHECKS = {
  'place-taken'({ color, piece, squares, replies }, { best }) {
    const reply = replies.at(-1);
    assert.deepEqual([reply.color, reply.piece, color === best.move.color], [color, piece, false]);
    assert.ok(
      squares.length &&
        squares.every((each) => reply.squares.includes(each) && best.move.squares.includes(each)),
    );
  },
  'less-room': checkRoom,
  'rival-room': checkRoom,
  'smaller-piece'({ count, better }, { tried, best }) {
    assert.deepEqual([count, better], [tried.move.squares.length, best.move.squares.length]);
    assert.ok(count < better);
  },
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
      const grade = atOnce(gradingMove(before, lastMove, { steps: 80 }));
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
  const grade = atOnce(gradingMove(game, 'g10,g11', { best, steps: 300 }));
  const reason = atOnce(findingReason(game, grade));
  assert.equal(reason.kind, 'way-shut');
  const after = reason.replies.reduce((each, move) => each.play(move), game.play('g10,g11'));
  CHECKS['way-shut'](reason, { after, ...grade });
});

test('holes that go out of reach because the single square is spent are no way that was shut', () => {
  const game = playOn(
    Game.start({ players: 3 }),
    `b18,c18,a19,b19,a20 s1,t1,s2,r3,s3 a1,b1,b2,b3,c3 s17,s18,s19,t19,t20 e18,d19,e19,f19,g19
    p4,q4,o5,p5,o6 d4,d5,e5,e6,f6 p14,p15,q15,q16,r16 f15,f16,g16,h16,f17 n7,n8,m9,n9,m10
    h6,g7,h7,i7,h8 n15,m16,n16,o16,n17 i17,i18,j18,i19,j19 l11,k12,l12,l13,l14 i9,j9,j10,k10,l10
    o18,p18,o19,p19,q19 e13,f13,g13,h13,e14 f11,g11,h11,i11,j11 n10,m11,n11,o11,p11
    q10,q11,q12,r12,q13 k16,k17,l17,m17,m18 i15,j15,k15,j16,j17 o7,p7,p8,o9,p9 o12,m13,n13,o13,m14
    b11,c11,d11,b12,d12 e8,d9,e9,f9,e10 r4,r5,q6,r6,s6 r8,s8,s9,s10,s11 c13,b14,c14,c15,d15
    k18,k19,l19,m19,n19 t7,t8,t9,t10,t11 k20,l20,m20,n20`,
  );
  const [tried, best] = [
    'a9,b9,c9,a10 c6,d6,c7,d7,c8 s12,s13,q14,r14,s14 l15 d8 a3,a4,b4,c4,b5',
    'a6,a7,a8,a9,a10 b6,d6,b7,c7,d7 s12,r13,s13,t13,t14 l15 b4,c4,b5,c5 l4,k5,l5,m5,m6',
  ].map((line) => {
    const [move, ...replies] = playOn(game, line).moves.slice(game.moves.length);
    return { move, replies };
  });
  assert.notEqual(atOnce(findingReason(game, { tried, best } as never))?.kind, 'way-shut');
});
