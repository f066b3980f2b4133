import { groupsOf, squareOf, squaresOf } from '../engine/cells.js';
import type { Color } from '../engine/colors.js';
import { cornerChanges } from '../engine/gains.js';
import type { Game } from '../engine/game.js';
import { isUsable, legalMoves } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { type Piece, sizeOf } from '../engine/pieces.js';
import { ownerOf } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import type { Continuation, MoveGrade } from './grade.js';
import { type Reach, reaching } from './reach.js';

/** Why a move is worse than the best. It is true once the move and then `replies` are played. */
export type MistakeReason = {
  readonly replies: readonly Move[];
  /** What to point at. */
  readonly squares: readonly string[];
} & (
  | {
      /** `color`, the mover, can never get to `squares`. After the better move it still could. */
      readonly kind: 'way-shut';
      readonly color: Color;
    }
  | {
      /** `piece` of `color`, the mover, can never be placed. The better move places it or keeps it a place. */
      readonly kind: 'no-room';
      readonly color: Color;
      readonly piece: Piece;
    }
  | {
      /** `color`, a rival, plays on its open corner `squares[0]`, which the better move covers. */
      readonly kind: 'corner-left-open';
      readonly color: Color;
    }
  | {
      /** After the better move, `color`, a rival, could never get to `squares`. */
      readonly kind: 'way-left-open';
      readonly color: Color;
    }
  | {
      /** `color`, a rival, lays `piece` as the last reply. It covers `squares`, as the better move does. */
      readonly kind: 'place-taken';
      readonly color: Color;
      readonly piece: Piece;
    }
  | {
      /**
       * `color` can play on `count` squares, and as far into the better line on `better`. `squares`
       * are those that the mover lacks, or that the rival has gained.
       */
      readonly kind: 'less-room' | 'rival-room';
      readonly color: Color;
      readonly count: number;
      readonly better: number;
    }
  | {
      /** `color`, the mover, places `count` squares. The better move places `better`, on `squares`. */
      readonly kind: 'smaller-piece';
      readonly color: Color;
      readonly count: number;
      readonly better: number;
    }
);

/** Fewer squares than this in one stretch are not worth a word. */
const LEAST_SHUT_OFF = 6;
const LARGE = 4;

/** Less room than a large piece takes is not worth a word either. */
const LEAST_ROOM = 5;

/** A reason that takes more rounds of play to show is too hard to follow. */
const MOST_ROUNDS = 2;

/** The first reason that is true of the board, if any is. One that shows sooner comes first. */
export function* findingReason(
  game: Game,
  { tried, best }: MoveGrade,
): Work<MistakeReason | undefined> {
  if (tried.move === best.move) return undefined;
  const isShared = ownerOf(game.rules, tried.move.color) === undefined;
  const betterRounds = roundsAfter(game, best);
  const rounds = roundsAfter(game, tried).slice(0, Math.min(MOST_ROUNDS, betterRounds.length));
  for (const [at, round] of rounds.entries()) {
    const [better] = betterRounds[at].slice(-1);
    const reason =
      (isShared ? undefined : yield* ownLoss(round, better.after, best.move)) ??
      cornerLeftOpen(game, best.move, round[round.length - 1].replies) ??
      (at ? undefined : yield* wayLeftOpen(game, tried.move, best.move));
    if (reason) return reason;
  }
  if (isShared) return undefined;
  const [[round], [betterRound]] = [rounds, betterRounds];
  const size = smallerPiece(tried.move, best.move);
  const isMuchSmaller = best.move.squares.length - tried.move.squares.length > 1;
  return (
    (isMuchSmaller ? size : undefined) ??
    placeTaken(game, tried, best.move) ??
    roomLost(game, round[0], betterRound[0]) ??
    size ??
    (round.length === betterRound.length
      ? roomLost(game, round[round.length - 1], betterRound[round.length - 1])
      : undefined)
  );
}

/** A rival's reply that lies where the better move would. */
function placeTaken(game: Game, tried: Continuation, best: Move): MistakeReason | undefined {
  const line = tried.replies.slice(0, MOST_ROUNDS * game.colors.length - 1);
  const at = line.findIndex(({ cells }) => cells.some((cell) => best.cells.includes(cell)));
  const owner = at < 0 ? undefined : ownerOf(game.rules, line[at].color);
  if (owner === undefined || owner === game.player) return undefined;
  const { color, piece, squares } = line[at];
  const shared = squares.filter((square) => best.squares.includes(square));
  return { kind: 'place-taken', color, piece, replies: line.slice(0, at + 1), squares: shared };
}

function smallerPiece(
  { color, squares: { length: count } }: Move,
  { squares }: Move,
): MistakeReason | undefined {
  const better = squares.length;
  return count < better
    ? { kind: 'smaller-piece', color, count, better, replies: [], squares }
    : undefined;
}

/** The squares that a colour could cover if it were to move now. */
const roomOf = ({ position, rules }: Game, color: Color): Set<string> =>
  new Set(legalMoves(position, color, rules).flatMap((move) => move.squares));

/**
 * The colour whose room differs most, to the mover's cost, between the two moves. That is no reason
 * if the worse move makes up for it in the room of the others.
 */
function roomLost(
  game: Game,
  { after, replies }: AfterReplies,
  { after: afterBest }: AfterReplies,
): MistakeReason | undefined {
  const costs = game.colors
    .filter((color) => ownerOf(game.rules, color) !== undefined)
    .map((color) => {
      const [room, better] = [roomOf(after, color), roomOf(afterBest, color)];
      const isOwn = ownerOf(game.rules, color) === game.player;
      const [more, less] = isOwn ? [better, room] : [room, better];
      const squares = [...more].filter((each) => !less.has(each) && !after.position.colorAt(each));
      const kind = isOwn ? 'less-room' : 'rival-room';
      const reason: MistakeReason = {
        kind,
        color,
        count: room.size,
        better: better.size,
        replies,
        squares,
      };
      return { reason, cost: more.size - less.size };
    })
    .sort((a, b) => b.cost - a.cost);
  const [{ reason, cost }] = costs;
  const total = costs.reduce((sum, each) => sum + each.cost, 0);
  return cost >= LEAST_ROOM && total > 0 && reason.squares.length ? reason : undefined;
}

/** The game after a move and some of its replies. */
interface AfterReplies {
  readonly after: Game;
  readonly replies: readonly Move[];
}

/** Each round starts with a move of the colour that made the first. */
function roundsAfter(game: Game, { move, replies }: Continuation): AfterReplies[][] {
  const rounds: AfterReplies[][] = [];
  let after = game;
  for (const [count, next] of [move, ...replies]
    .slice(0, MOST_ROUNDS * game.colors.length)
    .entries()) {
    if (next.color === move.color) rounds.push([]);
    after = after.play(next);
    rounds[rounds.length - 1].push({ after, replies: replies.slice(0, count) });
  }
  return rounds;
}

/** Squares, or else a large piece, that the mover loses in a round and keeps the better way. */
function* ownLoss(
  round: readonly AfterReplies[],
  afterBest: Game,
  best: Move,
): Work<MistakeReason | undefined> {
  const { color } = best;
  const kept = yield* reaching(afterBest, color);
  const placeable = [best, ...legalMoves(afterBest.position, color, afterBest.rules).reverse()];
  let noRoom: MistakeReason | undefined;
  for (const { after, replies } of round) {
    const reach = yield* reaching(after, color);
    const squares = cutOff(after, color, reach, kept);
    if (squares) return { kind: 'way-shut', color, replies, squares };
    const stuck = after.position
      .hand(color)
      .filter((piece) => sizeOf(piece) >= LARGE && !reach.pieces.has(piece));
    const lost = placeable.find(({ piece }) => stuck.includes(piece));
    noRoom ??= lost && {
      kind: 'no-room',
      color,
      piece: lost.piece,
      replies,
      squares: lost.squares,
    };
  }
  return noRoom;
}

function* wayLeftOpen(game: Game, tried: Move, best: Move): Work<MistakeReason | undefined> {
  const [after, afterBest] = [game.play(tried), game.play(best)];
  for (const color of game.colors) {
    const owner = ownerOf(game.rules, color);
    if (owner === undefined || owner === game.player) continue;
    const [left, open] = [yield* reaching(afterBest, color), yield* reaching(after, color)];
    const squares = cutOff(afterBest, color, left, open);
    if (squares) return { kind: 'way-left-open', color, replies: [], squares };
  }
  return undefined;
}

/**
 * The squares that a colour might use in `game`, but that only the `wider` reach gets to.
 * Scattered holes alone are no way: they go out of reach whenever a small piece is spent.
 */
function cutOff(game: Game, color: Color, reach: Reach, wider: Reach): string[] | undefined {
  const cells = [...wider.cells].filter(
    (cell) => isUsable(game.position, color, cell) && !reach.cells.has(cell),
  );
  const isWay = groupsOf(cells).some(({ length }) => length >= LEAST_SHUT_OFF);
  return isWay ? squaresOf(cells) : undefined;
}

function cornerLeftOpen(game: Game, best: Move, line: readonly Move[]): MistakeReason | undefined {
  const { taken } = cornerChanges(game, best);
  for (const [at, { color, cells }] of line.entries()) {
    const corner = taken
      .find((each) => each.color === color)
      ?.cells.find((cell) => cells.includes(cell));
    if (corner === undefined) continue;
    const replies = line.slice(0, at + 1);
    return { kind: 'corner-left-open', color, replies, squares: [squareOf(corner)] };
  }
  return undefined;
}
