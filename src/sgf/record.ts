import { adoptGame, isGame } from '../engine/adopt.js';
import { IllegalMoveError } from '../engine/check.js';
import { cleanNotation } from '../engine/clean.js';
import { quote, unlessThrown } from '../engine/errors.js';
import { Game, historyOf } from '../engine/game.js';
import type { MoveList } from '../engine/move.js';
import { gamesAfter } from '../engine/play-on.js';
import { withoutPiece } from '../engine/position.js';
import { type Rules, variantOf } from '../engine/rules.js';
import { atOnce, type Work } from '../engine/slices.js';
import { decodeText, SgfError } from './file.js';
import { MARKUP_IDS, MOVE_MARK_IDS } from './markup.js';
import {
  BOARD_ID,
  colorIdOf,
  editionOf,
  EDITIONS,
  isMoveName,
  nameIds,
  RULES_ID,
} from './names.js';
import { readingTrees, type Trees } from './read.js';
import { gameAfter, moveProperties, movesIn } from './step.js';
import { chainOf, copyOf, type Properties, SgfNode, withNode, withPlaceInErrors } from './tree.js';

/** One game of a `.blksgf` file. */
export interface GameRecord {
  /** The tree of moves and variations. */
  readonly root: SgfNode;
  /** The game before the root: the rules and the bare board. */
  readonly start: Game;
  /** The end of the main line, or the game before its first illegal move. */
  readonly game: Game;
  /** What is wrong with the main line, and where, if anything is. */
  readonly error?: string;
  /** One for each player, empty if the record gives none. */
  readonly names: string[];
  /** The first value of each of the root's properties, such as `GM` and `DT`. */
  readonly headers: Record<string, string>;
}

const PENTOBI_SCORING = 'advanced';

type RecordFile = string | ArrayBuffer | ArrayBufferView;

const textOf = (file: RecordFile): string =>
  file instanceof ArrayBuffer || ArrayBuffer.isView(file) ? decodeText(file) : String(file);

/** Reads the first game of a `.blksgf`, as text or bytes. Throws an `SgfError` if it is unusable. */
export const parseSgf = (file: RecordFile): GameRecord =>
  atOnce(recordFrom(atOnce(readingTrees(textOf(file), 1)).roots[0]));

/** Reads every game of a file. Throws an `SgfError` if any of them is unusable. */
export function parseCollection(file: RecordFile): GameRecord[] {
  const { roots, unread } = atOnce(readingTrees(textOf(file)));
  if (unread) throw unread.fault;
  return roots.map((root) => atOnce(recordFrom(root)));
}

/** A record's text, a record or a game, of any build. */
export type RecordSource = string | Pick<GameRecord, 'root'> | Game;

export interface RecordOptions {
  /** Replaces the record's own. */
  readonly scoring?: Rules['scoring'];
  /** Added to the main line. If one is illegal, those before it are, and `error` names it. */
  readonly moves?: MoveList;
}

/** A record that is ready to be walked with `lineOf` and edited. Throws as `parseSgf` does. */
export function* readingRecord(
  source: RecordSource,
  { scoring, moves }: RecordOptions = {},
): Work<GameRecord> {
  const root =
    typeof source === 'string' ? (yield* readingTrees(source, 1)).roots[0] : rootOf(source);
  const record = yield* recordFrom(withoutMoveInRoot(root), scoring && { scoring });
  return moves && !record.error ? withMovesAtEnd(record, moves) : record;
}

export const recordOf = (source: RecordSource, options?: RecordOptions): GameRecord =>
  atOnce(readingRecord(source, options));

/** The games of a file, of which one has been played through. */
export interface Collection extends Trees {
  /** Which of the `roots` that is. */
  readonly index: number;
  readonly record: GameRecord;
}

/** The options apply to the game at `index`. */
export function* readingCollection(
  source: string | Game,
  options?: RecordOptions,
  index = 0,
): Work<Collection> {
  const trees =
    typeof source === 'string' ? yield* readingTrees(source) : { roots: [rootOf(source)] };
  const root = trees.roots[index];
  if (root) return { ...trees, index, record: yield* readingRecord({ root }, options) };
  const { length } = trees.roots;
  const count = length > 1 ? `${length} games` : 'one game';
  throw (
    trees.unread?.fault ?? new SgfError(`There is no game ${index + 1}. The file has ${count}.`)
  );
}

/** The game's name, or else its event. Empty if the record gives neither. */
export const titleOf = ({ root: { properties } }: Pick<GameRecord, 'root'>): string =>
  cut(properties.get('GN')?.[0].trim() || properties.get('EV')?.[0].trim() || '', MAX_NAME_LENGTH);

const MAX_NAME_LENGTH = 200;

/** The players' names as they are shown, each empty if the record gives none. */
export const playerNamesOf = ({ root: { properties } }: Pick<GameRecord, 'root'>): string[] =>
  nameIds({ players: editionIn(properties)?.players ?? 2 }).map((id) =>
    cut(properties.get(id)?.[0] ?? '', MAX_NAME_LENGTH),
  );

export const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;

const rootOf = (source: Pick<GameRecord, 'root'> | Game): SgfNode =>
  isGame(source) || !source?.root ? treeOf(adoptGame(source)) : source.root;

/** Gives a root's move a node of its own, so that it can have variations like any other. */
function withoutMoveInRoot(root: SgfNode): SgfNode {
  if (!movesIn(root).length) return root;
  const isOfMove = (id: string) =>
    isMoveName(id) || ['C', ...MOVE_MARK_IDS, ...MARKUP_IDS].includes(id);
  const part = (wanted: boolean) =>
    new Map([...root.properties].filter(([id]) => isOfMove(id) === wanted));
  return copyOf(root, {
    properties: part(false),
    children: [copyOf(root, { properties: part(true) })],
  });
}

function withMovesAtEnd(record: GameRecord, moves: MoveList): GameRecord {
  const added: Properties[] = [];
  let { root, game, error } = record;
  try {
    for (game of gamesAfter(game, moves, true)) {
      if (game.lastMove) added.push(moveProperties(game.lastMove, game.rules));
    }
  } catch (fault) {
    error = (fault as Error).message;
  }
  const toEnd: number[] = [];
  for (let node = root; (node = node.children[0]);) toEnd.push(0);
  if (added.length) root = withNode(root, toEnd, () => ({ children: chainOf(added) }));
  return { ...record, root, game, error };
}

/** Plays the main line of a tree of nodes. `overrides` replace the rules that it gives. */
function* recordFrom(root: SgfNode, overrides: Partial<Rules> = {}): Work<GameRecord> {
  const following = (corners: Rules['corners']) =>
    followingMainLine(
      root,
      withPlaceInErrors(root, () => startOf(root.properties, corners, overrides)),
    );

  // Pentobi fixes the corners. A file that opens on another one was played by the box's rules.
  let line = yield* following('fixed');
  const cause = line.fault?.cause;
  if (cause instanceof IllegalMoveError && cause.reason === 'no-start-square') {
    const free = yield* following('any');
    if (free.fault?.message !== line.fault?.message) line = free;
  }
  const { start, game, fault } = line;
  const headers = Object.fromEntries([...root.properties].map(([name, [value]]) => [name, value]));
  const names = nameIds(start.rules).map((id) => headers[id] ?? '');
  return { root, start, game, error: fault?.message, names, headers };
}

/** The options that the private property names. */
const optionsIn = (properties: Properties): Partial<Rules> =>
  Object.fromEntries(
    (properties.get(RULES_ID) ?? []).map((option) =>
      cleanNotation(option)
        .trim()
        .split(/\s*:\s*/, 2),
    ),
  );

/** What the record names, or else Pentobi's, which counts the bonuses. */
export const ownScoring = (root: SgfNode): Rules['scoring'] =>
  optionsIn(root.properties).scoring ?? PENTOBI_SCORING;

const lettersOf = (name: string): string =>
  cleanNotation(name.slice(0, 100)).toLowerCase().replace(/[\s-]/g, '');

/** Whether a root's game and rules are ones that can be played here. */
export const isPlayable = ({ properties }: SgfNode): boolean =>
  !!unlessThrown(() => startOf(properties, 'fixed', {}));

/** The edition that `GM` names, unless it is none of ours. */
const editionIn = (properties: Properties) =>
  EDITIONS.find(({ name }) => lettersOf(name) === lettersOf(properties.get('GM')?.[0] ?? ''));

function startOf(
  properties: Properties,
  corners: Rules['corners'],
  overrides: Partial<Rules>,
): Game {
  const [name] = properties.get('GM') ?? [];
  const edition = editionIn(properties);
  if (!edition) {
    const fault = name ? `The game ${quote(name)} cannot be read` : 'The record names no game';
    throw new RangeError(
      `${fault}. GM must be one of ${EDITIONS.map((each) => each.name).join(', ')}.`,
    );
  }
  const { players, variant } = edition;
  const position = properties.get(BOARD_ID)?.[0];
  return Game.start({
    corners,
    scoring: PENTOBI_SCORING,
    ...optionsIn(properties),
    ...overrides,
    players,
    variant,
    position,
  });
}

function* followingMainLine(
  root: SgfNode,
  start: Game,
): Work<{ start: Game; game: Game; fault?: SgfError }> {
  let game = start;
  for (let node = root, count = 1; node; node = node.children[0], count++) {
    if (node.properties.size || count % 1000 === 0) yield;
    try {
      if (node.properties.size) game = gameAfter(node, game);
    } catch (fault) {
      if (fault instanceof SgfError) return { start, game, fault };
      throw fault;
    }
  }
  return { start, game };
}

/** The tree of a game: its rules and start, then its moves. */
export function treeOf(game: Game): SgfNode {
  const { rules, turn, previous, lastMove } = game;
  const steps = game.moves.map((move) => moveProperties(move, rules));
  if (turn && lastMove && previous?.play(lastMove).turn !== turn) {
    steps.push(new Map([['PL', [colorIdOf(turn, rules)]]]));
  }
  return new SgfNode(rootProperties(historyOf(game)[0]), chainOf(steps));
}

/** All that Pentobi understands is written in its terms, and only the rest in private ones. */
function rootProperties({ rules, position, colors, turn }: Game): Map<string, string[]> {
  const options = Object.entries(rules).filter(
    ([name]) => name !== 'players' && name !== 'variant',
  );
  const root = new Map([
    ['GM', [editionOf(rules)]],
    ['CA', ['UTF-8']],
    [RULES_ID, options.map((option) => option.join(':'))],
  ]);

  const { width, height, layout, listed, pieces } = position;
  const size = variantOf(rules).size;
  if (width !== size || height !== size || layout.blocked.length || listed.length) {
    root.set(BOARD_ID, [String(pieces.reduce(withoutPiece, position))]);
  }
  for (const color of colors) {
    const own = pieces.filter((move) => move.color === color);
    if (own.length) root.set(`A${colorIdOf(color, rules)}`, own.map(String));
  }
  if (turn && (pieces.length || turn !== 'blue' || turn !== rules.first)) {
    root.set('PL', [colorIdOf(turn, rules)]);
  }
  return root;
}
