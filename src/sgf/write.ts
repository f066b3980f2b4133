import type { Game } from '../engine/game.js';
import { historyOf } from '../engine/history.js';
import { withoutPiece } from '../engine/position.js';
import { variantOf } from '../engine/rules.js';
import { BOARD, EDITIONS, idOf, nameIds, RULES } from './names.js';
import type { GameRecord } from './record.js';
import { type Branch, writeTree } from './tree.js';

export interface SgfOptions {
  /** One for each player. They replace those of a record. */
  readonly names?: readonly string[];
}

/** Writes a record with all that it holds, or a game with its rules, start and moves. */
export function toSgf(source: GameRecord | Game, { names }: SgfOptions = {}): string {
  const [root, { rules }] =
    'root' in source ? [source.root, source.start] : [treeOf(source), source];
  const properties = new Map(root.properties);
  nameIds(rules).forEach((id, player) => {
    if (names?.[player]) properties.set(id, [names[player]]);
    else if (names) properties.delete(id);
  });
  return writeTree({ properties, children: root.children });
}

function treeOf(game: Game): Branch {
  const { rules, turn, previous, lastMove } = game;
  const lineOf = (name: string, value: unknown, children: Branch[]): Branch[] => [
    { properties: new Map([[name, [String(value)]]]), children },
  ];
  const wasHandedOver = lastMove && previous!.play(lastMove).turn !== turn;
  const children = game.moves.reduceRight(
    (rest, move) => lineOf(idOf(move.color, rules), move, rest),
    wasHandedOver ? lineOf('PL', idOf(turn!, rules), []) : [],
  );
  return { properties: rootOf(historyOf(game)[0]), children };
}

/** All that Pentobi understands is written in its terms, and only the rest in private ones. */
function rootOf({ rules, position, colors, turn }: Game): Map<string, string[]> {
  const { players, variant, ...options } = rules;
  const root = new Map([
    ['GM', [EDITIONS.find((each) => each[1] === players && each[2] === variant)![0]]],
    ['CA', ['UTF-8']],
    [RULES, Object.entries(options).map((option) => option.join(':'))],
  ]);

  const { width, height, layout, listed, pieces } = position;
  const size = variantOf(rules).size;
  if (width !== size || height !== size || layout.blocked.length || listed.length) {
    root.set(BOARD, [String(pieces.reduce(withoutPiece, position))]);
  }
  for (const color of colors) {
    const own = pieces.filter((move) => move.color === color);
    if (own.length) root.set(`A${idOf(color, rules)}`, own.map(String));
  }
  if (turn && (pieces.length || turn !== 'blue' || turn !== rules.first)) {
    root.set('PL', [idOf(turn, rules)]);
  }
  return root;
}
