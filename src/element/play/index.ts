import { wholeContent, withMoves } from '../../markup/content.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { migrateRecordEntries } from '../storage/entries.js';
import { Store } from '../storage/store.js';
import { MatchMode } from './match.js';

registerMode('play', {
  *create(host, source) {
    const { game, record } = wholeContent(yield* source.content());
    const { moves, storageKey } = host.settings;
    const start = withMoves(game, moves);
    const store = new Store(storageKey);
    if (record) migrateRecordEntries(store.main, 'game', start);
    return new MatchMode(host, {
      start,
      origin: start,
      isBlank: !source.text.trim() && !start.lastMove,
      store,
      adapt: (settings) => ({
        ...settings,
        names: settings.names.length ? settings.names : (record?.names ?? []),
      }),
    });
  },
});
