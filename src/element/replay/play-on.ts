import type { Game } from '../../engine/game.js';
import type { GameTree } from '../../sgf/tree.js';
import { MatchMode } from '../play/match.js';
import { computerPlayers, rivalsOf } from '../play/seats.js';
import type { Host } from '../shell/host.js';
import type { PlaySettings } from '../play/mode.js';
import { Store } from '../storage/store.js';

/** Each keeps the games that were played on from a record, so that going back to it loses none. */
const stores = new WeakMap<GameTree, Store>();

/** A game from a position of a record. Unless someone seats it, the computer plays all but the mover. */
export function playOn(host: Host, tree: GameTree, start: Game): MatchMode {
  const store = stores.get(tree) ?? new Store(host.settings.storageKey);
  stores.set(tree, store);
  const rivals = rivalsOf(start.rules, start.player ?? 0);
  const adapt = (settings: PlaySettings) => ({
    ...settings,
    names: settings.names.length ? settings.names : [...tree.names],
    computer: computerPlayers(start, settings.computer).length ? settings.computer : rivals,
    allowUndo: true,
  });
  return new MatchMode(host, { start, origin: tree.game, isBlank: false, store, adapt });
}
