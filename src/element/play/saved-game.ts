/** What is kept of a game: under the board's `storage-key`, and for as long as the tab is open. */
import type { Game } from '../../engine/game.js';
import { playOn } from '../../engine/play-on.js';
import type { Host } from '../shell/host.js';
import { placeOf } from '../shell/reload.js';
import { movesSince, startId } from '../storage/entries.js';
import { Slot, type Store } from '../storage/store.js';
import { untrackedAddress } from '../ui/address.js';

/** A game, and the players who have resigned from it. */
export interface Standing {
  readonly game: Game;
  readonly resigned: readonly number[];
}

interface StoredGame {
  readonly moves: string;
  readonly resigned?: readonly number[];
}

const entryOf = (start: Game, { game, resigned }: Standing): StoredGame => ({
  moves: movesSince(start, game),
  resigned: resigned.length ? resigned : undefined,
});

/** Throws unless the moves can be played from the start, and those who resigned are its players. */
export function standingAfter(
  start: Game,
  moves: Parameters<typeof playOn>[1],
  resigned: readonly number[] = [],
): Standing {
  const isPlayer = (each: number) =>
    Number.isInteger(each) && each >= 0 && each < start.rules.players;
  if (!resigned.every(isPlayer)) throw new RangeError(`${resigned} are not all players.`);
  return { game: playOn(start, moves), resigned: [...new Set(resigned)] };
}

const standingOf = (start: Game, { moves, resigned }: StoredGame): Standing =>
  standingAfter(start, moves.trim(), resigned);

/** Tells a board that has no `storage-key` from the site's others. A query can name a post. */
export function addressOf({ element }: Host): string {
  const { pathname, search } = untrackedAddress(location.href);
  return `${pathname}${search}#${element.id}`;
}

/** The game from one start, under the board's `storage-key`. */
export class SavedGame {
  readonly #slot: Slot<StoredGame>;

  /** The `suffix` tells games with the same start apart. */
  constructor(
    store: Store,
    private readonly start: Game,
    suffix: string,
  ) {
    this.#slot = new Slot(store.main, startId('game', start) + suffix);
  }

  /** The stored game, unless there is none or it is the same as this one. */
  otherThan(standing: Standing): Standing | undefined {
    const own = entryOf(this.start, standing);
    return this.#slot.read((entry) => {
      const isSame = entry.moves === own.moves && String(entry.resigned) === String(own.resigned);
      return isSame ? undefined : standingOf(this.start, entry);
    });
  }

  write(standing: Standing): void {
    this.#slot.write(entryOf(this.start, standing));
  }
}

/**
 * The game that the reader left last, by New game or by reloading a board that has no `storage-key`.
 * It is kept in `sessionStorage`, which belongs to this tab.
 */
export class LastGame {
  standing?: Standing;
  readonly #key: string;

  constructor(
    host: Host,
    private readonly store: Store,
    private readonly start: Game,
    suffix: string,
  ) {
    const board = store.key || addressOf(host) + (host.element.id ? '' : placeOf(host.element));
    this.#key = `blokus-board ${board} ${startId('game', start)}${suffix}`;
    try {
      const entry = JSON.parse(sessionStorage.getItem(this.#key) ?? 'null');
      this.standing = entry ? standingOf(start, entry) : undefined;
    } catch {
      // Storage is blocked, or holds something else.
    }
  }

  /** Stores what to offer after a reload: the game in play, if there is one and no key keeps it. */
  write(inPlay?: Standing): void {
    const kept = (this.store.key ? undefined : inPlay) ?? this.standing;
    try {
      if (kept) sessionStorage.setItem(this.#key, JSON.stringify(entryOf(this.start, kept)));
      else sessionStorage.removeItem(this.#key);
    } catch {
      // The last game is then offered only until the page is left.
    }
  }
}
