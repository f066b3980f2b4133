import type { Game } from '../../engine/game.js';
import type { GameRecord } from '../../sgf/record.js';
import { gameAfter } from '../../sgf/step.js';
import type { SgfNode } from '../../sgf/node.js';

/** A game has at most 84 moves. Only a file of endless setups comes near this. */
const MAX_STOPS = 500;

/** One stop of a replay. */
export interface Stop {
  readonly game: Game;
  readonly node?: SgfNode;
  /** The node before a fork, whose children are the variations here. */
  readonly fork?: SgfNode;
  comment?: string;
}

/** The stops along one way through a record, and what is wrong if it breaks off. */
export interface Line {
  readonly stops: readonly Stop[];
  readonly error?: string;
}

/** Follows the main line, except at the forks for which `choices` names another child. */
export function lineThrough(record: GameRecord, choices: ReadonlyMap<SgfNode, SgfNode>): Line {
  const stops: Stop[] = [{ game: record.start }];
  try {
    for (
      let node = record.root, parent: SgfNode | undefined;
      node;
      [parent, node] = [node, choices.get(node) ?? node.children[0]]
    ) {
      const last = stops.at(-1)!;
      const game = gameAfter(node, last.game);
      const fork = parent?.children[1] && parent;
      const { comment } = node;
      if (!parent && !game.lastMove) stops[0] = { game, node, comment };
      else if (fork || game.position.pieces !== last.game.position.pieces)
        stops.push({ game, node, fork, comment });
      else if (comment) last.comment = last.comment ? `${last.comment}\n${comment}` : comment;
      if (stops.length > MAX_STOPS)
        throw new RangeError(`A replay shows at most ${MAX_STOPS} steps.`);
    }
    return { stops };
  } catch (error) {
    return { stops, error: (error as Error).message };
  }
}

/** The game after a variation's first node, unless that is illegal. */
export function preview(node: SgfNode, before: Game): Game | undefined {
  try {
    return gameAfter(node, before);
  } catch {
    return undefined;
  }
}
