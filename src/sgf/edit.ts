/** What a writer, a review or a reader who plays on does to a record. Each edit gives a new root. */
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { SgfError } from './file.js';
import { drawingIndex, forkAfter, pathsOf, type Stop, variationsAfter } from './line.js';
import {
  type Markup,
  MARKUP_IDS,
  markupIn,
  MOVE_MARK_IDS,
  MOVE_MARKS,
  type MoveMark,
  propertyOf,
} from './markup.js';
import { isMoveName } from './names.js';
import { gameAfter, moveProperties } from './step.js';
import {
  chainOf,
  copyOf,
  nodeAt,
  nodesAlong,
  type Path,
  type Properties,
  SgfNode,
  withNode,
  withoutNode,
  withProperties,
} from './tree.js';

/** An edited tree, and the way to the node that the edit was about. */
export interface Edited {
  readonly root: SgfNode;
  readonly path: Path;
}

/**
 * Plays moves on from a stop. They follow the record for as long as it has them, and the rest
 * become its last variation there. The path leads to the last of them.
 */
export function withLine(root: SgfNode, from: Stop, moves: readonly Move[]): Edited {
  const [move, ...later] = moves;
  if (!move) return { root, path: from.path };
  const known = variationsAfter(from).variations.find(({ stop }) => stop?.move === move)?.stop;
  if (known) return withLine(root, known, later);
  const fork = forkAfter(from);
  const added = chainOf(moves.map((each) => moveProperties(each, from.game.rules)));
  return {
    root: withNode(root, fork, ({ children }) => ({ children: [...children, ...added] })),
    path: [...fork, nodeAt(root, fork).children.length, ...later.map(() => 0)],
  };
}

/** After an earlier move has changed: how many later ones no longer fitted, and are gone. */
export interface Mended extends Edited {
  readonly dropped: number;
}

/** Puts another move in the place of a stop's, which was made after `before`. */
export function withMoveReplaced(root: SgfNode, before: Stop, stop: Stop, move: Move): Mended {
  const [node] = stop.nodes;
  const others = [...node.properties].filter(([id]) => !isMoveName(id));
  const properties = new Map([...moveProperties(move, before.game.rules), ...others]);
  return mended(root, before, stop.path, properties, node.children);
}

/** Puts a move that was left out between two stops. */
export const withMoveInserted = (root: SgfNode, before: Stop, stop: Stop, move: Move): Mended =>
  mended(root, before, stop.path, moveProperties(move, before.game.rules), [stop.nodes[0]]);

/** Gives a node new properties, and hangs from it all of `later` that can still be played. */
function mended(
  root: SgfNode,
  before: Stop,
  path: Path,
  properties: Properties,
  later: readonly SgfNode[],
): Mended {
  const { children, dropped } = legalPart(later, gameAfter(new SgfNode(properties), before.game));
  return { root: withNode(root, path, () => ({ properties, children })), path, dropped };
}

/** Takes out whatever cannot be played after a stop, and keeps the rest. */
export const withoutIllegal = (root: SgfNode, stop: Stop): SgfNode =>
  withNode(root, forkAfter(stop), ({ children }) => legalPart(children, stop.game));

/** The nodes that can still be played from a game. What follows one that cannot takes its place. */
function legalPart(nodes: readonly SgfNode[], start: Game) {
  const children: SgfNode[] = [];
  const pending = nodes.map((node) => ({ node, before: start, into: children })).reverse();
  let dropped = 0;
  for (let next; (next = pending.pop());) {
    const { node } = next;
    let { before, into } = next;
    try {
      before = gameAfter(node, before);
      const kept = copyOf(node, { children: [] });
      into.push(kept);
      into = kept.children;
    } catch (fault) {
      if (!(fault instanceof SgfError)) throw fault;
      dropped++;
    }
    for (const child of [...node.children].reverse()) pending.push({ node: child, before, into });
  }
  return { children, dropped };
}

/** The path to the first node of the variation that a path ends in. Undefined if it passes no fork. */
export function variationOf(root: SgfNode, path: Path): Path | undefined {
  const forks = nodesAlong(root, path.slice(0, -1)).map(({ children }) => children.length > 1);
  return path.length && forks.includes(true)
    ? path.slice(0, forks.lastIndexOf(true) + 1)
    : undefined;
}

/** Removes a stop and all that follows it, with any remarks that only led up to it. */
export function withoutStop(root: SgfNode, before: Stop, { path }: Stop): SgfNode {
  const first = Math.max(forkAfter(before).length + 1, variationOf(root, path)?.length ?? 0);
  return withoutNode(root, path.slice(0, first));
}

/** The comment that `withComment` replaces. Unlike a stop's `comment`, it is never cut short. */
export const ownComment = ({ nodes }: Stop): string =>
  nodes.flatMap((node) => node.comment || []).join('\n');

export const withComment = (root: SgfNode, stop: Stop, text: string): SgfNode =>
  pathsOf(stop).reduce(
    (tree, path, index) => withProperties(tree, path, { C: text && !index ? [text] : [] }),
    root,
  );

/** Marks a move as good or bad, or with no mark as neither. */
export function withMoveMark(root: SgfNode, path: Path, mark?: MoveMark): SgfNode {
  const changes = Object.fromEntries(MOVE_MARK_IDS.map((id): [string, string[]] => [id, []]));
  if (mark) changes[MOVE_MARKS[mark].id] = [MOVE_MARKS[mark].value];
  return withProperties(root, path, changes);
}

export function withMarkup(root: SgfNode, stop: Stop, markup: Markup): SgfNode {
  const path = pathsOf(stop)[drawingIndex(stop)];
  const [id, values] = propertyOf(markup);
  const old = nodeAt(root, path).properties.get(id) ?? [];
  return withProperties(root, path, { [id]: [...new Set([...old, ...values])] });
}

/** Rubs out one of the things that `markupAt` gives. */
export function withoutMarkup(root: SgfNode, stop: Stop, { kind, cells }: Markup): SgfNode {
  const path = pathsOf(stop)[drawingIndex(stop)];
  const { properties } = nodeAt(root, path);
  const changes = MARKUP_IDS.flatMap((id) => {
    const drawsIt = (value: string) =>
      markupIn(new Map([[id, [value]]]), stop.game.position).some(
        (each) => each.kind === kind && `${each.cells}` === `${cells}`,
      );
    const values = properties.get(id) ?? [];
    return values.some(drawsIt) ? [[id, values.filter((value) => !drawsIt(value))]] : [];
  });
  return withProperties(root, path, Object.fromEntries(changes));
}

/** Sets one fact about the game, such as `GN`, `DT` or a name. Empty text removes it. */
export const withHeader = (root: SgfNode, id: string, text: string): SgfNode =>
  withProperties(root, [], { [id]: text ? [text] : [] });
