import { adoptGame, isGame } from '../engine/adopt.js';
import { quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import type { Position } from '../engine/position.js';
import { atOnce, type Work } from '../engine/slices.js';
import { isSgf } from './file.js';
import { nodesOf } from './from-game.js';
import { editionOf, nameIds } from './names.js';
import { SgfNode } from './node.js';
import { type GameRecord, parseSgf } from './record.js';
import { standardForm } from './standard-form.js';
import { writingNodes } from './write-nodes.js';

export interface SgfOptions {
  /** One for each player, in an array or with commas between. They replace those of a record. */
  readonly names?: readonly string[] | string;
}

/** A record or its text, a game, or a position or its text. Any build may have made it. */
export type SgfSource = Pick<GameRecord, 'root' | 'start'> | Game | Position | string;

/** Writes a record with all that it holds, or a game with its rules, start and moves. */
export const toSgf = (source: SgfSource, options?: SgfOptions): string =>
  atOnce(writingSgf(source, options));

export function writingSgf(source: SgfSource, options?: SgfOptions): Work<string> {
  const { root, start } = rootAndStart(source);
  const { rules } = start;
  const properties = new Map(root.properties).set('GM', [editionOf(rules)]).set('CA', ['UTF-8']);
  const names = namesIn(options);
  nameIds(rules).forEach((id, player) => {
    if (names?.[player]) properties.set(id, [String(names[player])]);
    else if (names) properties.delete(id);
  });
  const top = new SgfNode(properties, root.children);
  return writingNodes(top, (node) => standardForm(node.properties, start, node === top));
}

function rootAndStart(source: SgfSource): Pick<GameRecord, 'root' | 'start'> {
  if (typeof source === 'string' && isSgf(source)) return parseSgf(source);
  if (typeof source === 'object' && source && 'root' in source) return source;
  const game = isGame(source) ? adoptGame(source) : Game.start({ position: source ?? '' });
  return { root: nodesOf(game), start: game };
}

function namesIn(options: unknown): readonly unknown[] | undefined {
  const isNames = typeof options === 'string' || Array.isArray(options);
  const names = isNames ? options : (options as SgfOptions | null | undefined)?.names;
  if (typeof names === 'string') return names.split(',').map((name) => name.trim());
  if (Array.isArray(names) || names === undefined || names === null) return names ?? undefined;
  throw new TypeError(`names cannot be ${quote(names)}. Give an array, or text such as Ann,Bob.`);
}
