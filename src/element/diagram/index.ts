import { turnShown } from '../../draw/figure.js';
import { wholeContent, withMoves } from '../../markup/content.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { DiagramMode, LIVE } from './mode.js';

registerMode('diagram', {
  needs: ({ live }) => (live ? [LIVE] : []),
  *create(host, source) {
    const { game, position } = wholeContent(yield* source.content());
    const start = withMoves(game, host.settings.moves, true);
    return new DiagramMode(host, start, turnShown(start, position) ?? start.colors[0]);
  },
});
