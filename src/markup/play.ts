import { type Overlay, parseOverlays } from '../draw/marks.js';
import type { Game } from '../engine/game.js';
import { playOn } from '../engine/play-on.js';
import { ownerOf } from '../engine/rules.js';
import { type Described, namesOf, notesOnUnused, type Reader } from './board.js';
import { readingWhole } from './content.js';
import type { Settings } from './settings.js';

export interface PlayBoard extends Described {
  readonly kind: 'play';
  readonly game: Game;
  /** Whether it has no position or moves of the writer's, so that any edition would do. */
  readonly isBlank: boolean;
  readonly isRecord: boolean;
  readonly overlays: readonly Overlay[];
}

export const readingPlay: Reader<PlayBoard> = function* (source, start) {
  const content = yield* readingWhole(source, start);
  const game = playOn(content.game, start.moves);
  return (settings) => ({
    kind: 'play',
    game,
    isBlank: !source.text.trim() && !game.lastMove,
    isRecord: !!content.record,
    overlays: parseOverlays(settings.show),
    caption: settings.caption,
    names: namesOf(settings, content.record),
    notes: [
      ...notesOnUnused(settings, ['computer', 'seat', 'server']),
      ...notesOnColors(game, 'computer', settings),
      ...notesOnColors(game, 'seat', settings),
    ],
  });
};

/** Says why the colours of an attribute belong to no player, if they do not. */
export function notesOnColors(
  { colors, rules }: Game,
  name: 'computer' | 'seat',
  settings: Settings,
): string[] {
  const listed = settings[name] ?? [];
  const owned = colors.filter((color) => ownerOf(rules, color) !== undefined);
  if (!listed.length || listed.some((color) => owned.includes(color))) return [];
  const cause = colors.includes(listed[0]) ? 'is shared by the three players' : 'is not in Duo';
  return [`${name} has no effect: ${listed[0]} ${cause}. Use ${owned.join(', ')}.`];
}
