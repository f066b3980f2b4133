import type { PlayedGame } from '../../sgf/played.js';
import type { Collection } from '../../sgf/record.js';
import { MatchMode } from '../play/match.js';
import type { PlaySettings } from '../play/mode.js';
import { playersOf, rivalsOf } from '../play/seats.js';
import type { Host } from '../shell/host.js';
import { type Store, storeOf } from '../storage/store.js';

/** Each keeps the games that were played on from a file, so that going back to it loses none. */
const stores = new WeakMap<Collection, Store>();

/** A game from a stop of a record. Unless someone seats it, the computer plays all but the mover. */
export function matchFrom(
  host: Host,
  file: Collection,
  origin: NonNullable<PlayedGame['origin']>,
  names: () => readonly string[],
): MatchMode {
  const store = stores.get(file) ?? storeOf(host);
  stores.set(file, store);
  const start = origin.stop.game;
  const rivals = rivalsOf(start.rules, start.player ?? 0);
  const adapt = (settings: PlaySettings) => ({
    ...settings,
    names: [...names()],
    computer: playersOf(start, settings.computer).length ? settings.computer : rivals,
    seat: null,
    allowUndo: true,
    origin,
  });
  const end = origin.collection.record.game;
  return new MatchMode(host, { start, origin: end, isBlank: false, store, adapt });
}
