import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { type Content, wholeContent, withMoves } from '../../markup/content.js';
import { toPuzzle } from '../../puzzle/task.js';
import '../define.js';
import type { Host } from '../shell/host.js';
import { registerMode } from '../shell/registry.js';
import { startId } from '../storage/entries.js';
import { Slot } from '../storage/slot.js';
import { Store } from '../storage/store.js';
import { DailyMode } from './daily.js';
import { PuzzleMode } from './mode.js';
import { piecesLeft } from './pieces-left.js';
import type { Progress } from './progress.js';
import { RandomMode } from './random.js';

registerMode('puzzle', {
  *create(host, source) {
    const { puzzle } = host.settings;
    if (!puzzle || source.text.trim())
      return ownPuzzle(host, wholeContent(yield* source.content()));
    return puzzle === 'daily' ? new DailyMode(host) : new RandomMode(host);
  },
});

function ownPuzzle(host: Host, { game: { rules }, position }: Content): PuzzleMode {
  const { moves, storageKey, solution } = host.settings;
  const played = withMoves(
    Game.start({ ...rules, position: toPuzzle(position, rules) }),
    moves,
    true,
  );
  const start = Game.start({ ...rules, position: played.position });
  if (!piecesLeft(start)) throw new Error('The puzzle has no pieces to place.');
  const store = new Store(storageKey);
  const slot = new Slot<Progress>(store.main, startId('puzzle', start));
  return new PuzzleMode(host, start, { store, slot, solution: readSolution(start, solution) });
}

/** Throws unless the writer's solution places every piece. */
function readSolution(start: Game, moves: string): Move[] | undefined {
  const end = withMoves(start, moves, true);
  if (end === start) return undefined;
  if (piecesLeft(end)) throw new Error('The solution does not place every piece.');
  return end.moves;
}
