import { IllegalMoveError } from '../engine/check.js';
import { cleanNotation } from '../engine/clean.js';
import { quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { atOnce, type Work } from '../engine/slices.js';
import { checkLength, decodeText } from './file.js';
import { BOARD, EDITIONS, nameIds, RULES } from './names.js';
import { type Properties, SgfError, type SgfNode, withPlace } from './node.js';
import { readingNodes } from './read-nodes.js';
import { gameAfter } from './step.js';

/** A `.blksgf` file, read. */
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

/** Reads Pentobi's `.blksgf`, as text or bytes. Throws an `SgfError` if it is no usable record. */
export function parseSgf(file: string | ArrayBuffer | ArrayBufferView): GameRecord {
  const isBytes = file instanceof ArrayBuffer || ArrayBuffer.isView(file);
  const root = atOnce(readingRoot(isBytes ? decodeText(file) : String(file)));
  return atOnce(recordFrom(root));
}

export function readingRoot(text: string): Work<SgfNode> {
  checkLength(text.length);
  return readingNodes(text);
}

/** Plays the main line of a tree of nodes. `overrides` replace the rules that it gives. */
export function* recordFrom(root: SgfNode, overrides: Partial<Rules> = {}): Work<GameRecord> {
  const following = (corners: Rules['corners']) =>
    followingMainLine(
      root,
      withPlace(root, () => startOf(root.properties, corners, overrides)),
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
    (properties.get(RULES) ?? []).map((option) =>
      cleanNotation(option)
        .trim()
        .split(/\s*:\s*/, 2),
    ),
  );

/** What the record names, or else Pentobi's, which counts the bonuses. */
export const ownScoring = (root: SgfNode): Rules['scoring'] =>
  optionsIn(root.properties).scoring ?? 'advanced';

const lettersOf = (name: string): string =>
  cleanNotation(name.slice(0, 100)).toLowerCase().replace(/[\s-]/g, '');

function startOf(
  properties: Properties,
  corners: Rules['corners'],
  overrides: Partial<Rules>,
): Game {
  const [name] = properties.get('GM') ?? [];
  const edition = EDITIONS.find(([each]) => lettersOf(each) === lettersOf(name ?? ''));
  if (!edition) {
    const fault = name ? `The game ${quote(name)} cannot be read` : 'The record names no game';
    throw new RangeError(
      `${fault}. GM must be one of ${EDITIONS.map(([each]) => each).join(', ')}.`,
    );
  }
  const [, players, variant] = edition;
  const position = properties.get(BOARD)?.[0];
  return Game.start({
    corners,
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
