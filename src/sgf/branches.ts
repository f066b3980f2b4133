import type { Work } from '../engine/slices.js';
import { MARKUP_IDS } from './markup.js';
import type { SgfNode } from './node.js';
import { movesIn, setupSize } from './step.js';

/** The most that is shown of the comments at one stop. A download keeps them whole. */
const MAX_COMMENT_LENGTH = 10_000;

/**
 * A move or a setup, together with the nodes around it that only remark on it. A variation with
 * neither is one too.
 */
export interface Branch {
  /** The node that holds the move or the setup. */
  readonly node: SgfNode;
  /** The nearest nodes before and after it that only say whose turn it is. */
  readonly turnBefore?: SgfNode;
  turnAfter?: SgfNode;
  /** The last of its nodes that draws on the board. */
  markup?: SgfNode;
  comment: string;
  /** The first continues the line, and the others are variations. */
  readonly children: Branch[];
}

/** What a variation has said before its first move. */
interface Preface {
  readonly comment: string;
  readonly turn?: SgfNode;
}

const NO_PREFACE: Preface = { comment: '' };
const NODES_PER_PAUSE = 1000;

export const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;

const joined = (first: string, second: string): string =>
  first.length > MAX_COMMENT_LENGTH || !second
    ? first
    : cut(first ? `${first}\n${second}` : second, MAX_COMMENT_LENGTH);

/**
 * Groups a record's nodes into branches. A comment belongs to the move before it, unless it opens
 * a variation: then it belongs to that variation's first move.
 */
export function* findingBranches(root: SgfNode): Work<Branch> {
  const first: Branch = { node: root, comment: '', children: [] };
  const pending: { node: SgfNode; branch: Branch; preface?: Preface }[] = [
    { node: root, branch: first },
  ];
  for (let next, count = 0; (next = pending.pop());) {
    const { node } = next;
    const { properties, children } = node;
    let { branch, preface } = next;
    const turn = properties.has('PL') ? node : undefined;
    const isStep = properties.size && (movesIn(node).length || (node !== root && setupSize(node)));
    if (isStep || (preface && !children.length)) {
      const { comment, turn: turnBefore } = preface ?? NO_PREFACE;
      const child = { node, turnBefore, comment, children: [] };
      branch.children.push(child);
      [branch, preface] = [child, undefined];
    }
    if (preface) {
      preface = { comment: joined(preface.comment, node.comment), turn: turn ?? preface.turn };
    } else if (properties.size) {
      branch.comment = joined(branch.comment, node.comment);
      if (turn && node !== branch.node) branch.turnAfter = turn;
      if (MARKUP_IDS.some((id) => properties.has(id))) branch.markup = node;
    }

    if (children.length > 1) preface ??= NO_PREFACE;
    for (let index = children.length - 1; index >= 0; index--) {
      pending.push({ node: children[index], branch, preface });
      if (++count % NODES_PER_PAUSE === 0) yield;
    }
    if (properties.size || ++count % NODES_PER_PAUSE === 0) yield;
  }
  return first;
}
