import { type Overlay, parseOverlays } from '../draw/marks.js';
import type { Game } from '../engine/game.js';
import { ownerOf } from '../engine/rules.js';
import { type Described, namesOf, notesOnUnused, type Reader } from './board.js';
import { readingWhole, withMoves } from './content.js';
import type { Settings } from './settings.js';

export interface PlayBoard extends Described {
  readonly kind: 'play';
  readonly game: Game;
  /** Whether it has no position or moves of the writer's, so that any edition would do. */
  readonly isBlank: boolean;
  readonly overlays: readonly Overlay[];
}

export const readingPlay: Reader<PlayBoard> = function* (source, start) {
  const content = yield* readingWhole(source, start);
  const game = withMoves(content.game, start.moves);
  return (settings) => ({
    kind: 'play',
    game,
    isBlank: !source.text.trim() && !game.lastMove,
    overlays: parseOverlays(settings.show),
    caption: settings.caption,
    names: namesOf(settings, content.record),
    notes: [...notesOnUnused(settings, ['computer']), ...notesOnComputer(game, settings)],
  });
};

/** Says why the `computer` attribute gives the computer nothing to play, if it does. */
export function notesOnComputer({ colors, rules }: Game, { computer }: Settings): string[] {
  const owned = colors.filter((color) => ownerOf(rules, color) !== undefined);
  if (!computer.length || computer.some((color) => owned.includes(color))) return [];
  const cause = colors.includes(computer[0]) ? 'is shared by the three players' : 'is not in Duo';
  return [`computer has no effect: ${computer[0]} ${cause}. Use ${owned.join(', ')}.`];
}
