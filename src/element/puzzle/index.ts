import { today } from '../../puzzle/daily.js';
import { openingPuzzle, readingPuzzle, type WrittenPuzzleBoard } from '../../markup/puzzle.js';
import type { Settings } from '../../markup/settings.js';
import '../define.js';
import type { Host } from '../shell/host.js';
import { registerMode } from '../shell/mode.js';
import { migrateRecordEntries, startId } from '../storage/entries.js';
import type { Progress } from '../storage/progress.js';
import { Slot } from '../storage/slot.js';
import { DAILY_KEY, Store } from '../storage/store.js';
import { LATER } from './parts.js';
import { RandomMode } from './random.js';
import { DailyMode } from './series/daily.js';
import { PackMode } from './series/pack.js';
import { PuzzleMode } from './solving/mode.js';

registerMode('puzzle', {
  read: readingPuzzle,

  needs: (settings, { kind }) =>
    kind === 'daily' && !LATER.isLoaded && hasOldDailies(settings) ? [LATER] : [],

  create(host, describe) {
    const board = describe();
    switch (board.kind) {
      case 'puzzle':
        return ownPuzzle(host, board);
      case 'pack':
        return new PackMode(host, board);
      case 'random':
        return new RandomMode(host);
      case 'daily':
        return new DailyMode(host);
    }
  },

  openingGame: (board) =>
    board.kind === 'pack' ? openingPuzzle(board, today())?.start : undefined,
});

/** Those of format 1 must be migrated before the daily puzzle opens. */
const hasOldDailies = ({ storageKey }: Settings): boolean =>
  Object.keys(new Store(storageKey || DAILY_KEY).main.entries).some((id) =>
    id.startsWith('daily '),
  );

function ownPuzzle(host: Host, { game, isRecord, solution }: WrittenPuzzleBoard): PuzzleMode {
  const store = new Store(host.settings.storageKey);
  if (isRecord) migrateRecordEntries(store.main, 'puzzle', game);
  const slot = new Slot<Progress>(store.main, startId('puzzle', game));
  return new PuzzleMode(host, game, { store, slot, solution });
}
