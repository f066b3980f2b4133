import type { Refusal } from '../engine/check.js';
import { quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { BOARD, EDITIONS, nameIds, RULES } from './names.js';
import { gameAfter } from './step.js';
import { type Properties, readTree, SgfError, type SgfNode } from './tree.js';

/** The longest record that is read, in characters. */
export const MAX_RECORD_LENGTH = 5 * 2 ** 20;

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

/** Tells a record, even a broken one, from position text. */
export const isSgf = (text: string): boolean => /^\s*\(\s*$|\(\s*;|GM\s*\[/i.test(text);

/** Reads Pentobi's `.blksgf`. Throws an `SgfError` if the text is no usable record. */
export const parseSgf = (text: string): GameRecord => readRecord(String(text), {});

/** Like `parseSgf`, but `overrides` replace the rules that the record gives. */
export function readRecord(text: string, overrides: Partial<Rules>): GameRecord {
  if (text.length > MAX_RECORD_LENGTH) throw new SgfError('A record may be at most 5 MB.');
  const root = readTree(text);
  const follow = (corners: Rules['corners']) =>
    mainLine(
      root,
      root.blaming(() => startOf(root.properties, corners, overrides)),
    );

  // Pentobi fixes the corners. A file that opens on another one was played by the box's rules.
  let line = follow('fixed');
  if ((line.fault?.cause as Refusal | undefined)?.reason === 'no-start-square') {
    const free = follow('any');
    if (free.fault?.message !== line.fault?.message) line = free;
  }
  const { start, game, fault } = line;
  const headers = Object.fromEntries([...root.properties].map(([name, [value]]) => [name, value]));
  const names = nameIds(start.rules).map((id) => headers[id] ?? '');
  return { root, start, game, error: fault?.message, names, headers };
}

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s\p{Pd}]/gu, '');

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
  const options = (properties.get(RULES) ?? []).map((option) => option.trim().split(':'));
  const position = properties.get(BOARD)?.[0];
  return Game.start({
    corners,
    ...Object.fromEntries(options),
    ...overrides,
    players,
    variant,
    position,
  });
}

function mainLine(root: SgfNode, start: Game): { start: Game; game: Game; fault?: SgfError } {
  let game = start;
  try {
    for (let node = root; node; node = node.children[0]) game = gameAfter(node, game);
  } catch (fault) {
    return { start, game, fault: fault as SgfError };
  }
  return { start, game };
}
