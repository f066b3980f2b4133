import { adoptGame, isGame } from '../engine/adopt.js';
import { quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import type { Position } from '../engine/position.js';
import { atOnce, type Work } from '../engine/slices.js';
import { isSgf } from './file.js';
import { editionOf, nameIds, RULES_ID } from './names.js';
import { type GameRecord, ownScoring, parseCollection, treeOf } from './record.js';
import { standardForm } from './standard-form.js';
import { type Properties, SgfNode } from './tree.js';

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
