import { adoptGame, isGame } from '../engine/adopt.js';
import { type Cell, cellOf, columnOf, rowOf, squareOf } from '../engine/cells.js';
import { quote, unlessThrown } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { parseMove } from '../engine/move.js';
import { shapeOf } from '../engine/pieces.js';
import type { Position } from '../engine/position.js';
import { colorsOf, type Rules } from '../engine/rules.js';
import { atOnce, type Work } from '../engine/slices.js';
import { isSgf } from './file.js';
import { moveMarkIn } from './markup.js';
import {
  colorIdOf,
  colorNamed,
  editionOf,
  isMoveName,
  isSetupName,
  nameIds,
  RULES_ID,
} from './names.js';
import { type GameRecord, ownScoring, parseCollection, treeOf } from './record.js';
import { isFilled, movesIn } from './step.js';
import { type Properties, SgfNode, type SgfValues } from './tree.js';

export interface SgfOptions {
  /** One for each player, in an array or with commas between. They replace those of a record. */
  readonly names?: readonly string[] | string;
}

type WritableRecord = Pick<GameRecord, 'root' | 'start'>;

/** A record or a file's text, a game, or a position or its text. Any build may have made it. */
export type SgfSource = WritableRecord | Game | Position | string;

/**
 * Writes a record with all that it holds, or a game with its rules, start and moves. An array of
 * them becomes one file with several games.
 */
export const toSgf = (source: SgfSource | readonly SgfSource[], options?: SgfOptions): string =>
  atOnce(writingSgf(source, options));

export function* writingSgf(
  source: SgfSource | readonly SgfSource[],
  options?: SgfOptions,
): Work<string> {
  const names = namesIn(options);
  const games = [source].flat().flatMap(gamesIn);
  if (!games.length) throw new RangeError('The array is empty, so there is no game to write.');
  let text = '';
  for (const game of games) {
    const top = new SgfNode(headersOf(game, names), game.root.children);
    text += yield* writingTree(top, (node) =>
      standardForm(node.properties, game.start, node === top),
    );
  }
  return text;
}

function gamesIn(source: SgfSource): WritableRecord[] {
  if (typeof source === 'string' && isSgf(source)) return parseCollection(source);
  if (typeof source === 'object' && source && 'root' in source) return [source];
  const game = isGame(source) ? adoptGame(source) : Game.start({ position: source ?? '' });
  return [{ root: treeOf(game), start: game }];
}

function namesIn(options: unknown): readonly unknown[] | undefined {
  const isNames = typeof options === 'string' || Array.isArray(options);
  const names = isNames ? options : (options as SgfOptions | null | undefined)?.names;
  if (typeof names === 'string') return names.split(',').map((name) => name.trim());
  if (Array.isArray(names) || names === undefined || names === null) return names ?? undefined;
  throw new TypeError(`names cannot be ${quote(names)}. Give an array, or text such as Ann,Bob.`);
}

function headersOf(
  { root, start: { rules } }: WritableRecord,
  names?: readonly unknown[],
): Properties {
  const properties = new Map(root.properties).set('GM', [editionOf(rules)]).set('CA', ['UTF-8']);
  nameIds(rules).forEach((id, player) => {
    if (names?.[player]) properties.set(id, [String(names[player])]);
    else if (names) properties.delete(id);
  });
  // A game that was shown or reviewed with another scoring must open with that one again.
  if (rules.scoring !== ownScoring(root)) {
    const others = properties.get(RULES_ID)?.filter((option) => !/^\s*scoring/.test(option)) ?? [];
    properties.set(RULES_ID, [...others, `scoring:${rules.scoring}`]);
  }
  return properties;
}

const NODES_PER_PAUSE = 100;
const CHARACTERS_PER_PAUSE = 20_000;

/**
 * Writes each node to a line, or to several if `rewrite` makes several of it. Indenting variations
 * would make a deep tree's text quadratic.
 */
export function* writingTree(
  root: SgfNode,
  rewrite = (node: SgfNode): Properties[] => [node.properties],
): Work<string> {
  let text = '';
  const pending = [')\n', root, '('];
  for (let next, count = 1; (next = pending.pop()); count++) {
    if (count % NODES_PER_PAUSE === 0) yield;
    if (typeof next === 'string') {
      text += next;
      continue;
    }
    for (const properties of rewrite(next)) {
      text += properties.size ? `;${yield* writingProperties(properties)}\n` : ';\n';
    }
    const { children } = next;
    if (children.length === 1) pending.push(children[0]);
    for (let index = children.length - 1; children.length > 1 && index >= 0; index--) {
      if (index % NODES_PER_PAUSE === 0) yield;
      pending.push(')\n', children[index], '(');
    }
  }
  return text;
}

function* writingProperties(properties: Properties): Work<string> {
  let text = '';
  for (const [name, values] of properties) {
    text += name;
    for (const [index, value] of values.entries()) {
      text += `[${values.raw?.[index] ?? (yield* escaping(value))}]`;
    }
  }
  yield;
  return text;
}

function* escaping(value: string): Work<string> {
  let text = '';
  for (let from = 0; from < value.length; from += CHARACTERS_PER_PAUSE) {
    if (from) yield;
    text += value.slice(from, from + CHARACTERS_PER_PAUSE).replace(/[\\\]]/g, '\\$&');
  }
  return text;
}

/**
 * A node's properties as the format spells them, since Pentobi reads less than we do. It takes no
 * passes, one move a node, and no piece that one node both removes and adds, so a node may become
 * several. What cannot be read stays as it is, and so does a pass that is marked good or bad, since
 * the mark would mean nothing without it.
 */
function standardForm(properties: Properties, start: Game, isRoot: boolean): Properties[] {
  const { rules, position } = start;
  const nodes = [new Map<string, SgfValues>()];
  const [node] = nodes;
  const add = (id: string, values: readonly string[]) =>
    values.length && node.set(id, [...(node.get(id) ?? []), ...values]);
  const isMarkedPass = !!moveMarkIn(properties) && !movesIn({ properties }).length;
  let hasMove = false;
  for (const [id, values] of properties) {
    if (isMoveName(id)) {
      if (!values.some(isFilled) && !isMarkedPass) continue;
      if (hasMove) nodes.push(new Map());
      nodes[nodes.length - 1].set(standardId(id, rules), [
        isMarkedPass ? '' : standardMove(values.join()),
      ]);
      hasMove = true;
    } else if (id === 'AE') {
      add(id, values.filter((text) => isWorthRemoving(text, position)).map(standardMove));
    } else if (isSetupName(id)) {
      add(`A${standardId(id[1], rules)}`, values.filter(isFilled).map(standardMove));
    } else if (id === 'PL') {
      add(
        id,
        values
          .slice(0, 1)
          .filter(isFilled)
          .map((value) => standardId(value, rules)),
      );
    } else {
      node.set(id, values);
    }
  }
  return isRoot ? nodes : [...splitRemovals(node), ...nodes];
}

function standardId(id: string, rules: Rules): string {
  const color = colorNamed(id, rules);
  return color && colorsOf(rules).includes(color) ? colorIdOf(color, rules) : id;
}

/** Undefined for text that names no squares. */
function cellsNamed(text: string): Cell[] | undefined {
  const cells = unlessThrown(() => parseMove(text).squares.map(cellOf));
  return cells?.every((cell) => cell >= 0) ? cells.sort((a, b) => a - b) : undefined;
}

const standardMove = (text: string): string => cellsNamed(text)?.map(squareOf).join() ?? text;

const pieceOf = (text: string) => shapeOf(cellsNamed(text) ?? [])?.piece;

/** Removing squares that could be no piece on the board does nothing here, and is an error in Pentobi. */
function isWorthRemoving(text: string, { width, height }: Position): boolean {
  const cells = cellsNamed(text);
  if (!cells) return isFilled(text);
  return !!shapeOf(cells) && cells.every((cell) => columnOf(cell) < width && rowOf(cell) < height);
}

/** Moves to a node of their own the removals of pieces that the node adds somewhere else. */
function splitRemovals(node: Map<string, SgfValues>): Properties[] {
  const removed = node.get('AE');
  if (!removed) return [];
  const added = new Set(
    [...node].flatMap(([id, all]) => (id !== 'AE' && isSetupName(id) ? all : [])),
  );
  const pieces = new Set([...added].map(pieceOf));
  const isMoved = (text: string) => !added.has(text) && pieces.has(pieceOf(text));
  if (!removed.some(isMoved)) return [];
  const others = removed.filter((text) => !isMoved(text));
  if (others.length) node.set('AE', others);
  else node.delete('AE');
  return [new Map([['AE', removed.filter(isMoved)]])];
}
