import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parseSgf } from '../../src/sgf/index.js';
import { changesIn, cornersOf, gamesAlong, isWithin, movesOf, reachOf, rowOf } from './facts.js';

const { deepEqual, equal, ok } = assert;
const record = parseSgf(readFileSync('demo/annotated.blksgf', 'utf8'));
const end = record.game;

/** Each comment, with the game after its move. */
function commentsUnder(node, moves = []) {
  return node.children.flatMap((child) => {
    const line = [...moves, (child.properties.get('B') ?? child.properties.get('W'))[0]];
    const game = gamesAlong(line, { variant: 'duo' }).at(-1);
    return [...(child.comment ? [{ node: child, game }] : []), ...commentsUnder(child, line)];
  });
}

const movesAfter = (game, color) =>
  end.moves.slice(game.moves.length).filter((move) => move.color === color);

/** By the words of the comment that they check. */
const CHECKS = {
  'five-square piece, leaning towards the middle. It opens seven corners': (game) => {
    deepEqual([game.lastMove.squares.length, changesIn(game).opened.length], [5, 7]);
  },
  'covers three of its corners': (game) => equal(changesIn(game).taken.length, 3),
  "covers blue's corner at f7": (game) => deepEqual(changesIn(game).taken, ['f7']),
  "The cross can lie only one way, so it goes early, while there is room. It covers two of yellow's":
    (game) => deepEqual([game.lastMove.piece, changesIn(game).taken.length], ['X5', 2]),
  'round the east end too. Blue has two ideas': (game, { children }) => {
    ok(game.lastMove.squares.includes('k8') && game.position.colorAt('j8') === 'blue');
    equal(children.length, 2);
  },
  "covers yellow's corner at j10, which led north": (game) => {
    deepEqual(changesIn(game).taken, ['j10']);
    const fromThere = movesOf(game.previous, 'yellow').filter((m) => m.squares.includes('j10'));
    ok(fromThere.some(({ squares }) => squares.some((square) => rowOf(square) > 12)));
  },
  "Only one new corner, but it is at b4, behind yellow's line": (game) => {
    deepEqual(changesIn(game).opened, ['b4']);
    equal(game.position.colorAt('b5'), 'yellow');
  },
  "caps yellow's run up the east side": (game) => {
    deepEqual(changesIn(game).taken, ['k13', 'm13']);
    const later = movesAfter(game, 'yellow').flatMap((move) => move.squares);
    ok(later.every((square) => rowOf(square) < 12));
  },
  'Blue had no move in this corner of the board, and b4 is still open': (game) => {
    const squares = movesOf(game.previous, 'blue').flatMap((move) => move.squares);
    ok(game.lastMove.squares.every((square) => isWithin(square, 'j1', 'n4')));
    ok(!squares.some((square) => isWithin(square, 'j1', 'n4')));
    ok(cornersOf(game, 'blue').includes('b4'));
  },
  "comes through the gap, and now takes room in yellow's half": ({ lastMove }) => {
    ok(lastMove.squares.includes('b4') && lastMove.squares.every((square) => rowOf(square) <= 7));
  },
  "five-square piece on a fence, which covers blue's corners at e1 and e3": (game) => {
    deepEqual([game.lastMove.squares.length, changesIn(game).taken], [5, ['e1', 'e3']]);
  },
  'fill the north, which yellow could no longer reach': (game) => {
    const reach = reachOf(game.previous, 'yellow');
    ok(reach.length && !game.lastMove.squares.some((square) => reach.includes(square)));
  },
  'only 13 moves': (game) => equal(game.previous.legalMoves().length, 13),
  "Yellow's last move": (game) => deepEqual(movesAfter(game, 'yellow'), []),
  "Blue has 28 squares left and yellow 37. Six of the squares that blue placed are behind yellow's":
    (game) => {
      deepEqual([game.over, game.scores], [true, [28, 37]]);
      const squares = game.moves.flatMap((move) => (move.color === 'blue' ? move.squares : []));
      equal(squares.filter((square) => rowOf(square) <= 4).length, 6);
    },
  'The single square opens corners too, but it gets rid of one square instead of five': (game) => {
    ok(game.lastMove.piece === 'I1' && changesIn(game).opened.length > 1);
    equal(end.moves[game.moves.length - 1].squares.length, 5);
  },
};

describe('the annotated game', () => {
  it('is legal to its end', () => deepEqual([record.error, end.over], [undefined, true]));

  for (const { node, game } of commentsUnder(record.root)) {
    it(`is right to say "${node.comment}"`, () => {
      const words = Object.keys(CHECKS).find((each) => node.comment.includes(each));
      ok(words, 'This comment has no check.');
      CHECKS[words](game, node);
    });
  }
});
