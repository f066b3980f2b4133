import { readingPlay } from '../../markup/play.js';
import '../define.js';
import { registerMode } from '../shell/mode.js';
import { migrateRecordEntries } from '../storage/entries.js';
import { storeOf } from '../storage/store.js';
import { MatchMode } from './match.js';

registerMode('play', {
  read: readingPlay,
  create(host, board) {
    const { game: start, isBlank, isRecord } = board();
    const store = storeOf(host);
    if (isRecord) migrateRecordEntries(store.main, 'game', start);
    return new MatchMode(host, {
      start,
      origin: start,
      isBlank,
      store,
      adapt: (settings) => ({ ...settings, names: board().names }),
    });
  },
});
