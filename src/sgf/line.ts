import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Branch } from './branches.js';
import { type Markup, markupIn, type Verdict, verdictIn } from './markup.js';
import { SgfError } from './node.js';
import { gameAfter, movesIn, setupSize } from './step.js';
import type { GameTree } from './tree.js';

/** A game has at most 84 moves. Only a file of endless setups comes near these. */
const MAX_STOPS = 500;
const MAX_SETUP_PIECES = 1000;

/** The most that `variationsAt` lists. */
const MAX_VARIATIONS = 500;

/**
 * A way through a tree: `path[0]` picks the variation that leads to stop 1, and so on. Where it
 * says nothing, the first is taken, so `[]` is the main line.
 */
export type Path = readonly number[];

/** One position along a line. */
export interface Stop {
  /** A `remark` is a variation that has no move. */
  readonly kind: 'start' | 'move' | 'setup' | 'remark';
  readonly game: Game;
  /** The move that led here, if one did. */
  readonly move?: Move;
  /** How many moves the line has made so far. */
  readonly moveCount: number;
  readonly comment: string;
  readonly verdict?: Verdict;
  /** How many variations lead from the stop before, this one included. */
  readonly variationCount: number;
  readonly branch: Branch;
}

/** The stops along a path, and what is wrong if it breaks off. The first stop is the start. */
export interface Line {
  readonly path: Path;
  readonly stops: readonly Stop[];
  readonly error?: string;
}

export function lineOf(tree: GameTree, path: Path = []): Line {
  const { first, start } = tree;
  const bare: Stop = {
    kind: 'start',
    game: start,
    moveCount: 0,
    comment: first.comment,
    variationCount: 1,
    branch: first,
  };
  const stops = [bare];
  try {
    // A root that holds a move is the branch after the start.
    if (!movesIn(first.node).length) stops[0] = { ...bare, game: gameAt(first, start) };
    let setupPieces = 0;
    for (let [last] = stops; last.branch.children.length;) {
      const { children } = last.branch;
      const branch = children[path[stops.length - 1]] ?? children[0];
      setupPieces += setupSize(branch.node);
      if (stops.length > MAX_STOPS || setupPieces > MAX_SETUP_PIECES) {
        throw new SgfError(
          `A line has at most ${MAX_STOPS} steps, and sets up at most ${MAX_SETUP_PIECES} pieces.`,
        );
      }
      stops.push((last = stopAfter(last, branch)));
    }
  } catch (error) {
    if (error instanceof SgfError) return { path, stops, error: error.message };
    throw error;
  }
  return { path, stops, error: path.some(Boolean) ? undefined : tree.error };
}

const gameAt = ({ turnBefore, node, turnAfter }: Branch, before: Game): Game =>
  [turnBefore, node, turnAfter].reduce(
    (game, each) => (each ? gameAfter(each, game) : game),
    before,
  );

function stopAfter(before: Stop, branch: Branch): Stop {
  const game = gameAt(branch, before.game);
  const moves = movesIn(branch.node).length;
  return {
    kind: moves ? 'move' : setupSize(branch.node) ? 'setup' : 'remark',
    game,
    move: moves ? game.lastMove : undefined,
    moveCount: before.moveCount + moves,
    comment: branch.comment,
    verdict: verdictIn(branch.node.properties),
    variationCount: before.branch.children.length,
    branch,
  };
}

/** What the record draws on the board at a stop. */
export const markupAt = ({ branch, game }: Stop): Markup[] =>
  branch.markup ? markupIn(branch.markup.properties, game.position) : [];

/** One of the ways to a stop from the stop before. */
export interface Variation {
  readonly path: Path;
  readonly isCurrent: boolean;
  /** Undefined if it cannot be played. */
  readonly stop?: Stop;
}

/**
 * The variations that the record gives for the stop at `index`, or none if it gives only one way.
 * The index may be that of the step at which the line broke off.
 */
export function variationsAt({ path, stops }: Line, index: number): Variation[] {
  const before = stops[index - 1];
  if (!before || before.branch.children.length < 2) return [];
  const shared = Array.from({ length: index - 1 }, (_, at) => path[at] ?? 0);
  let setupPieces = 0;
  return before.branch.children
    .slice(0, MAX_VARIATIONS)
    .filter(
      (branch, choice) => (setupPieces += setupSize(branch.node)) <= MAX_SETUP_PIECES || !choice,
    )
    .map((branch, choice) => ({
      path: [...shared, choice],
      isCurrent: choice === (path[index - 1] ?? 0),
      stop: stopIfLegal(before, branch),
    }));
}

function stopIfLegal(before: Stop, branch: Branch): Stop | undefined {
  try {
    return stopAfter(before, branch);
  } catch {
    return undefined;
  }
}
