import { isSgf } from '../../sgf/file.js';
import { readingCollection } from '../../sgf/record.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { ReplayMode } from './mode.js';

registerMode('replay', {
  *create(host, { text, content }) {
    const { moves, scoring, stated } = host.settings;
    const source = isSgf(text) ? text : (yield* content()).game;
    const options = { moves, scoring: stated.includes('scoring') ? scoring : undefined };
    return new ReplayMode(host, yield* readingCollection(source, options), !!text.trim());
  },
});
