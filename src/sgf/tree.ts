import { adoptGame, isGame } from '../engine/adopt.js';
import type { Game } from '../engine/game.js';
import type { MoveList } from '../engine/move.js';
import { gamesAfter } from '../engine/play-on.js';
import type { Rules } from '../engine/rules.js';
import { atOnce, type Work } from '../engine/slices.js';
import { type Branch, cut, findingBranches } from './branches.js';
import { moveProperties, nodesOf } from './from-game.js';
import { chainOf, type Properties, SgfNode } from './node.js';
import { type GameRecord, ownScoring, readingRoot, recordFrom } from './record.js';

/** A record or a game, ready to be walked with `lineOf`, annotated, or written by `toSgf`. */
export interface GameTree extends GameRecord {
  /** The start, with every move and variation below it. */
  readonly first: Branch;
  /** The game's name, or else its event. Empty if the record gives neither. */
  readonly title: string;
}

export interface TreeOptions {
  /** By default the record's own: what it names, or else Pentobi's, which counts the bonuses. */
  readonly scoring?: Rules['scoring'];
  /** Added to the main line. If one is illegal, those before it are, and `error` names it. */
  readonly moves?: MoveList;
}

/** A record's text, a record or a game, of any build. */
export type TreeSource = string | Pick<GameRecord, 'root'> | Game;

const MAX_NAME_LENGTH = 200;

/** Throws an `SgfError` if text is no usable record. */
export function* readingTree(source: TreeSource, options: TreeOptions = {}): Work<GameTree> {
  const root = typeof source === 'string' ? yield* readingRoot(source) : rootOf(source);
  const scoring = options.scoring ?? ownScoring(root);
  let record = yield* recordFrom(root, { scoring });
  if (options.moves && !record.error) record = yield* appending(record, options.moves);
  const { GN, EV } = record.headers;
  return {
    ...record,
    names: record.names.map((name) => cut(name, MAX_NAME_LENGTH)),
    title: cut(GN?.trim() || EV?.trim() || '', MAX_NAME_LENGTH),
    first: yield* findingBranches(record.root),
  };
}

export const treeOf = (source: TreeSource, options?: TreeOptions): GameTree =>
  atOnce(readingTree(source, options));

const rootOf = (source: Pick<GameRecord, 'root'> | Game): SgfNode =>
  isGame(source) || !source?.root ? nodesOf(adoptGame(source)) : source.root;

function* appending(record: GameRecord, moves: MoveList): Work<GameRecord> {
  const added: Properties[] = [];
  let { game, error } = record;
  try {
    for (game of gamesAfter(game, moves, true)) {
      if (game.lastMove) added.push(moveProperties(game.lastMove, game.rules));
    }
  } catch (fault) {
    error = (fault as Error).message;
  }
  if (!added.length) return { ...record, error };
  const copies = yield* copyingMainLine(record.root);
  copies[copies.length - 1].children = chainOf(added);
  return { ...record, root: copies[0], game, error };
}

/** New nodes for the main line, which may be changed. They share the variations with the old. */
export function* copyingMainLine(root: SgfNode): Work<SgfNode[]> {
  const copies: SgfNode[] = [];
  for (let node = root; node; node = node.children[0]) {
    const copy = new SgfNode(node.properties, [...node.children], node.line, node.column);
    if (copies.length) copies[copies.length - 1].children[0] = copy;
    if (copies.push(copy) % 1000 === 0) yield;
  }
  return copies;
}
