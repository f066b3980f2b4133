import { today } from '../../puzzle/daily.js';
import { openingPuzzle, readingPuzzle, type WrittenPuzzleBoard } from '../../markup/puzzle.js';
import type { Settings } from '../../markup/settings.js';
import '../define.js';
import type { Host } from '../shell/host.js';
import { registerMode } from '../shell/mode.js';
import { migrateRecordEntries, startId } from '../storage/entries.js';
import { Slot } from '../storage/slot.js';
import { Store } from '../storage/store.js';
import { DAILY_KEY } from './daily/log.js';
import { DailyMode } from './daily/mode.js';
import { MIGRATION, PACK, RANDOM } from './parts.js';
import { PuzzleMode } from './solving/mode.js';
import type { Progress } from './solving/progress.js';

registerMode('puzzle', {
  read: readingPuzzle,

  needs(settings, { kind }) {
    if (kind === 'daily')
      return MIGRATION.isLoaded || !hasOldDailies(dailyStore(settings)) ? [] : [MIGRATION];
    return { puzzle: [], pack: [PACK], random: [RANDOM] }[kind];
  },

  create(host, describe) {
    const board = describe();
    switch (board.kind) {
      case 'puzzle':
        return ownPuzzle(host, board);
      case 'pack':
        return new PACK.module.PackMode(host, board);
      case 'random':
        return new RANDOM.module.RandomMode(host);
      case 'daily': {
        const store = dailyStore(host.settings);
        if (MIGRATION.isLoaded) MIGRATION.module.migrateDailies(store);
        return new DailyMode(host, store);
      }
    }
  },

  openingGame: (board) =>
    board.kind === 'pack' ? openingPuzzle(board, today())?.start : undefined,
});

const dailyStore = ({ storageKey }: Settings) => new Store(storageKey || DAILY_KEY);

const hasOldDailies = (store: Store): boolean =>
  Object.keys(store.main.entries).some((id) => id.startsWith('daily '));

function ownPuzzle(host: Host, { game, isRecord, solution }: WrittenPuzzleBoard): PuzzleMode {
  const store = new Store(host.settings.storageKey);
  if (isRecord) migrateRecordEntries(store.main, 'puzzle', game);
  const slot = new Slot<Progress>(store.main, startId('puzzle', game));
  return new PuzzleMode(host, game, { store, slot, solution });
}
