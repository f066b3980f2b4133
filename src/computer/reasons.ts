import { newPlacementList } from '../engine/board.js';
import { type Cell, CORNER_STEPS, SIDE_STEPS, squareOf } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import { openCorners } from '../engine/contacts.js';
import { cornerChanges } from '../engine/gains.js';
import type { Game } from '../engine/game.js';
import { legalMoves } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { handOf, type Piece, sizeOf } from '../engine/pieces.js';
import { ownerOf } from '../engine/rules.js';
import { isUsable } from './future-moves.js';
import type { Continuation, Grade } from './grade.js';

/** Why a move is worse than the best. It is true once the move and then `replies` are played. */
export type Reason = {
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
);

/** Fewer squares than this are not worth a word. */
const LEAST_SHUT_OFF = 6;
const LARGE = 4;

/** A reason that takes more rounds of play to show is too hard to follow. */
const MOST_ROUNDS = 2;

/** The first reason that is true of the board, if any is. One that shows sooner comes first. */
export function reasonFor(game: Game, { tried, best }: Grade): Reason | undefined {
  if (tried.move === best.move) return undefined;
  const isShared = ownerOf(game.rules, tried.move.color) === undefined;
  const betterRounds = roundsAfter(game, best);
  const rounds = roundsAfter(game, tried).slice(0, Math.min(MOST_ROUNDS, betterRounds.length));
  for (const [at, round] of rounds.entries()) {
    const [better] = betterRounds[at].slice(-1);
    for (const find of isShared ? [] : [wayShut, noRoom]) {
      for (const { after, replies } of round) {
        const reason = find(after, better.after, best.move, replies);
        if (reason) return reason;
      }
    }
    const reason = cornerLeftOpen(game, best.move, round[round.length - 1].replies);
    if (reason) return reason;
  }
  return undefined;
}

/** The game after a move and some of its replies. */
interface Stage {
  readonly after: Game;
  readonly replies: readonly Move[];
}

/** Each round starts with a move of the colour that made the first. */
function roundsAfter(game: Game, { move, replies }: Continuation): Stage[][] {
  const rounds: Stage[][] = [];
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

function wayShut(
  after: Game,
  afterBest: Game,
  { color }: Move,
  replies: readonly Move[],
): Reason | undefined {
  const still = connectedTo(after, color);
  const lost = [...connectedTo(afterBest, color)].filter(
    (cell) => isUsable(after, color, cell) && !still.has(cell),
  );
  if (lost.length < LEAST_SHUT_OFF) return undefined;
  return { kind: 'way-shut', color, replies, squares: lost.sort((a, b) => a - b).map(squareOf) };
}

/** The squares that a colour may use and that are joined to one of its corners by others like them. */
function connectedTo(game: Game, color: Color): Set<Cell> {
  const cells = new Set(openCorners(game.position, color, game.rules));
  for (const cell of cells) {
    for (const step of [...SIDE_STEPS, ...CORNER_STEPS]) {
      if (isUsable(game, color, cell + step)) cells.add(cell + step);
    }
  }
  return cells;
}

function noRoom(
  after: Game,
  afterBest: Game,
  best: Move,
  replies: readonly Move[],
): Reason | undefined {
  const { color } = best;
  const { position } = after;
  const list = newPlacementList();
  const starts = [...connectedTo(after, color)];
  const fits = (piece: Piece) =>
    position.board.placements(list, COLORS.indexOf(color), handOf([piece]), starts, 1);
  const stuck = position.hand(color).filter((piece) => sizeOf(piece) >= LARGE && !fits(piece));
  const largestFirst = legalMoves(afterBest.position, color, afterBest.rules).reverse();
  const lost = [best, ...largestFirst].find(({ piece }) => stuck.includes(piece));
  return lost && { kind: 'no-room', color, piece: lost.piece, replies, squares: lost.squares };
}

function cornerLeftOpen(game: Game, best: Move, line: readonly Move[]): Reason | undefined {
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
