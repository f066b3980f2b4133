import { wholeContent, withMoves } from '../../markup/content.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { Store } from '../storage/store.js';
import { PlayMode } from './mode.js';

registerMode('play', {
  *create(host, source) {
    const { game, record } = wholeContent(yield* source.content());
    const { moves, storageKey } = host.settings;
    return new PlayMode(host, withMoves(game, moves), new Store(storageKey), (settings) => ({
      ...settings,
      names: settings.names.length ? settings.names : (record?.names ?? []),
    }));
  },
});
