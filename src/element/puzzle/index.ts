import { today } from '../../puzzle/dates.js';
import { openingPuzzle, readingPuzzle, type WrittenPuzzleBoard } from '../../markup/puzzle.js';
import '../define.js';
import type { Host } from '../shell/host.js';
import { registerMode } from '../shell/mode.js';
import { migrateRecordEntries, startId } from '../storage/entries.js';
import type { Progress } from '../storage/progress.js';
import { Slot, storeOf } from '../storage/store.js';
import './daily/index.js';
import { PackMode } from './pack.js';
import { RandomMode } from './random.js';
import { PuzzleMode } from './solving/mode.js';

registerMode('puzzle', {
  read: readingPuzzle,

  create(host, describe) {
    const board = describe();
    switch (board.kind) {
      case 'puzzle':
        return ownPuzzle(host, board);
      case 'pack':
        return new PackMode(host, board);
      default:
        return new RandomMode(host);
    }
  },

  openingGame: (board) =>
    board.kind === 'pack' ? openingPuzzle(board, today())?.start : undefined,
});

function ownPuzzle(host: Host, { game, isRecord, solution }: WrittenPuzzleBoard): PuzzleMode {
  const store = storeOf(host);
  if (isRecord) migrateRecordEntries(store.main, 'puzzle', game);
  const slot = new Slot<Progress>(store.main, startId('puzzle', game));
  return new PuzzleMode(host, game, { store, slot, solution });
}
