import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { type Content, wholeContent, withMoves } from '../../markup/content.js';
import type { Settings } from '../../markup/settings.js';
import { toPuzzle } from '../../puzzle/task.js';
import { isSgf } from '../../sgf/file.js';
import '../define.js';
import type { Host } from '../shell/host.js';
import { registerMode } from '../shell/registry.js';
import { migrateRecordEntries, startId } from '../storage/entries.js';
import { Slot } from '../storage/slot.js';
import { Store } from '../storage/store.js';
import { DAILY_KEY } from './daily/log.js';
import { DailyMode } from './daily/mode.js';
import { MIGRATION, PACK, RANDOM } from './parts.js';
import { piecesLeft } from './solving/draft.js';
import { PuzzleMode } from './solving/mode.js';
import type { Progress } from './solving/progress.js';

registerMode('puzzle', {
  needs(settings, text) {
    const use = useOf(settings, text);
    if (use === 'daily')
      return MIGRATION.isLoaded || !hasOldDailies(dailyStore(settings)) ? [] : [MIGRATION];
    return { own: [], pack: [PACK], random: [RANDOM] }[use];
  },

  *create(host, source) {
    switch (useOf(host.settings, source.text)) {
      case 'own':
        return ownPuzzle(host, wholeContent(yield* source.content()));
      case 'pack':
        return yield* PACK.module.openingPack(host, source.text);
      case 'random':
        return new RANDOM.module.RandomMode(host);
      case 'daily': {
        const store = dailyStore(host.settings);
        if (MIGRATION.isLoaded) MIGRATION.module.migrateDailies(store);
        return new DailyMode(host, store);
      }
    }
  },
});

function useOf({ puzzle }: Settings, text: string): 'own' | 'pack' | 'daily' | 'random' {
  if (puzzle && !text.trim()) return puzzle;
  return !isSgf(text) && /^[^\S\r\n]*(pack|puzzle)[^\S\r\n]*:/im.test(text) ? 'pack' : 'own';
}

const dailyStore = ({ storageKey }: Settings) => new Store(storageKey || DAILY_KEY);

const hasOldDailies = (store: Store): boolean =>
  Object.keys(store.main.entries).some((id) => id.startsWith('daily '));

function ownPuzzle(host: Host, { game: { rules }, position, record }: Content): PuzzleMode {
  const { moves, storageKey, solution } = host.settings;
  const played = withMoves(
    Game.start({ ...rules, position: toPuzzle(position, rules) }),
    moves,
    true,
  );
  const start = Game.start({ ...rules, position: played.position });
  if (!piecesLeft(start)) throw new Error('The puzzle has no pieces to place.');
  const store = new Store(storageKey);
  if (record) migrateRecordEntries(store.main, 'puzzle', start);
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
