import { unlessThrown } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { SgfError } from './file.js';
import { type Markup, MARKUP_IDS, markupIn, type MoveMark, moveMarkIn } from './markup.js';
import { isMoveName, isSetupName } from './names.js';
import { cut, type GameRecord } from './record.js';
import { gameAfter, isFilled, movesIn, setupSize } from './step.js';
import type { Path, SgfNode } from './tree.js';

/** A game has at most 84 moves. Only a contrived file comes near these. */
const MAX_STOPS = 500;
const MAX_NODES = 5000;
const MAX_SETUP_PIECES = 1000;

/** The most that `variationsAfter` lists. */
const MAX_VARIATIONS = 500;

/** The most that is shown of the comments at one stop. A download keeps them whole. */
const MAX_COMMENT_LENGTH = 10_000;

/** One position along a line: a move or a setup, with the nodes that only remark on it. */
export interface Stop {
  /** A `remark` is a variation that has no move. */
  readonly kind: 'start' | 'move' | 'setup' | 'remark';
  readonly game: Game;
  /** The move that led here, if one did. */
  readonly move?: Move;
  /** How many moves the line has made so far. */
  readonly moveCount: number;
  readonly comment: string;
  readonly mark?: MoveMark;
  /** Whether the stop before leads to others too. */
  readonly hasVariations: boolean;
  /** Leads to the node that holds the move or the setup. */
  readonly path: Path;
  /** That node, and the remarks after it. What follows the stop hangs from the last of them. */
  readonly nodes: readonly SgfNode[];
}

/** The stops along a path, and what is wrong if it breaks off. The first stop is the start. */
export interface Line {
  readonly record: GameRecord;
  /** The path that was asked for. Past its end the line takes the first variation at each fork. */
  readonly path: Path;
  readonly stops: readonly Stop[];
  readonly error?: string;
}

export const isMainLine = (path: Path): boolean => !path.some(Boolean);

/** The line through a path's end. With no path it is the main line. */
export function lineOf(record: GameRecord, path: Path = []): Line {
  const { root, start } = record;
  const nodes = withRemarks(root);
  const bare: Stop = {
    kind: 'start',
    game: start,
    moveCount: 0,
    comment: commentIn(nodes),
    hasVariations: false,
    path: [],
    nodes,
  };
  const stops = [bare];
  try {
    stops[0] = { ...bare, game: gameThrough(nodes, start) };
    let setupPieces = 0;
    for (let [last] = stops; endOf(last).children.length;) {
      const way = wayFrom(last, path);
      setupPieces += setupSize(way.nodes[way.nodes.length - 1]);
      if (stops.length > MAX_STOPS || setupPieces > MAX_SETUP_PIECES) throw tooLong();
      stops.push((last = stopAfter(last, way)));
    }
  } catch (error) {
    if (error instanceof SgfError) return { record, path, stops, error: error.message };
    throw error;
  }
  return { record, path, stops, error: isMainLine(path) ? record.error : undefined };
}

const tooLong = () =>
  new SgfError(
    `A line has at most ${MAX_STOPS} steps and ${MAX_NODES} nodes, and sets up at most ${MAX_SETUP_PIECES} pieces.`,
  );

/** It is asked of every variation, of which there may be very many, so it builds nothing. */
function isStep({ properties }: SgfNode): boolean {
  for (const [id, values] of properties) {
    if ((isMoveName(id) || isSetupName(id)) && values.some(isFilled)) return true;
  }
  return false;
}

/** A node and the remarks that follow it, up to the next step or fork. */
function withRemarks(node: SgfNode): SgfNode[] {
  const nodes = [node];
  while (node.children.length === 1 && !isStep(node.children[0]) && nodes.length <= MAX_NODES) {
    nodes.push((node = node.children[0]));
  }
  return nodes;
}

const endOf = ({ nodes }: Stop): SgfNode => nodes[nodes.length - 1];

/** The path to each of a stop's `nodes`. */
export const pathsOf = ({ path, nodes }: Stop): Path[] =>
  nodes.map((_, count) => [...path, ...Array<number>(count).fill(0)]);

/** The path to the node from which the next stops hang. */
export const forkAfter = ({ path, nodes }: Stop): Path => [...path, ...nodes.slice(1).map(() => 0)];

/** The way from one stop to the next: any remarks that open a variation, and then a step. */
interface Way {
  readonly path: Path;
  readonly nodes: readonly SgfNode[];
}

const endsWay = (node: SgfNode): boolean => isStep(node) || !node.children.length;

function wayFrom(stop: Stop, wanted: Path): Way {
  const path = [...forkAfter(stop)];
  const nodes: SgfNode[] = [];
  for (let node = endOf(stop); !nodes.length || !endsWay(node);) {
    if (path.length >= MAX_NODES) throw tooLong();
    const choice = wanted[path.length] < node.children.length ? wanted[path.length] : 0;
    path.push(choice);
    nodes.push((node = node.children[choice]));
  }
  return { path, nodes };
}

function stopAfter(before: Stop, way: Way): Stop {
  const [opening, node] = [way.nodes.slice(0, -1), way.nodes[way.nodes.length - 1]];
  const nodes = withRemarks(node);
  const game = gameThrough([...opening, ...nodes], before.game);
  const moves = movesIn(node).length;
  return {
    kind: moves ? 'move' : setupSize(node) ? 'setup' : 'remark',
    game,
    move: moves ? game.lastMove : undefined,
    moveCount: before.moveCount + moves,
    comment: commentIn([...opening, ...nodes]),
    mark: moveMarkIn(node.properties),
    hasVariations: endOf(before).children.length > 1,
    path: way.path,
    nodes,
  };
}

const gameThrough = (nodes: readonly SgfNode[], before: Game): Game =>
  nodes.reduce(
    (game, node) => (isStep(node) || node.properties.has('PL') ? gameAfter(node, game) : game),
    before,
  );

const commentIn = (nodes: readonly SgfNode[]): string =>
  cut(nodes.flatMap((node) => node.comment || []).join('\n'), MAX_COMMENT_LENGTH);

/** Which of a stop's `nodes` draws on the board: the last that has markup, or else the first. */
export const drawingIndex = ({ nodes }: Stop): number =>
  Math.max(
    0,
    nodes.map(({ properties }) => MARKUP_IDS.some((id) => properties.has(id))).lastIndexOf(true),
  );

/** What the record draws on the board at a stop. */
export const markupAt = (stop: Stop): Markup[] =>
  markupIn(stop.nodes[drawingIndex(stop)].properties, stop.game.position);

/** One of the ways on from a stop. */
export interface Variation {
  readonly path: Path;
  /** Undefined if it cannot be played. */
  readonly stop?: Stop;
}

/** The first few hundred ways on from a stop, in the record's order, and how many there are. */
export function variationsAfter(stop: Stop): { variations: Variation[]; count: number } {
  const variations: Variation[] = [];
  const start = forkAfter(stop);
  // The nodes on the way down from the fork, and the child that was taken at each.
  const [nodes, choices] = [[endOf(stop)], [-1]];
  let [count, setupPieces] = [0, 0];
  while (nodes.length) {
    const node = nodes[nodes.length - 1].children[++choices[choices.length - 1]];
    if (!node) {
      nodes.pop();
      choices.pop();
    } else if (!endsWay(node)) {
      nodes.push(node);
      choices.push(-1);
    } else if (++count <= MAX_VARIATIONS && nodes.length < MAX_NODES) {
      setupPieces += setupSize(node);
      if (count > 1 && setupPieces > MAX_SETUP_PIECES) continue;
      const way = { path: [...start, ...choices], nodes: [...nodes.slice(1), node] };
      variations.push({ path: way.path, stop: unlessThrown(() => stopAfter(stop, way)) });
    }
  }
  return { variations, count };
}

/** Whether the line through `path` passes the node that `to` leads to. */
export const passes = (path: Path, to: Path): boolean =>
  to.every((choice, depth) => choice === (path[depth] ?? 0));
