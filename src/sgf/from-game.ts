import type { Game } from '../engine/game.js';
import { historyOf } from '../engine/history.js';
import type { Move } from '../engine/move.js';
import { withoutPiece } from '../engine/position.js';
import { type Rules, variantOf } from '../engine/rules.js';
import { BOARD, editionOf, idOf, RULES } from './names.js';
import { chainOf, SgfNode } from './node.js';

export const moveProperties = (move: Move, rules: Rules): Map<string, string[]> =>
  new Map([[idOf(move.color, rules), [String(move)]]]);

/** The nodes of a game: its rules and start, then its moves. */
export function nodesOf(game: Game): SgfNode {
  const { rules, turn, previous, lastMove } = game;
  const steps = game.moves.map((move) => moveProperties(move, rules));
  if (turn && lastMove && previous?.play(lastMove).turn !== turn) {
    steps.push(new Map([['PL', [idOf(turn, rules)]]]));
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
    [RULES, options.map((option) => option.join(':'))],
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
