import assert from 'node:assert/strict';
import { test } from 'node:test';
import { grading } from '../../src/computer/grade.js';
import { reasonFor } from '../../src/computer/reasons.js';
import { squareOf } from '../../src/engine/cells.js';
import { openCorners } from '../../src/engine/contacts.js';
import { historyOf } from '../../src/engine/history.js';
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
      const reason = reasonFor(before, grade);
      if (!reason) continue;
      const after = reason.replies.reduce((game, move) => game.play(move), before.play(lastMove));
      CHECKS[reason.kind](reason as never, { before, after, ...grade });
      assert.notEqual(grade.best.move, lastMove);
      kinds.add(reason.kind);
    }
  }
  assert.deepEqual([...kinds].sort(), Object.keys(CHECKS).sort());
});
