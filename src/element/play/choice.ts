import type { Game } from '../../engine/game.js';
import { readSettings, type Settings } from '../../markup/settings.js';
import type { Host } from '../shell/host.js';
import { startId } from '../storage/entries.js';
import { Slot, Store } from '../storage/store.js';
import { addressOf } from './saved-game.js';

/** What a reader may choose, under the names of the attributes that give its defaults. */
export type Choice = Pick<Settings, 'variant' | 'players' | 'computer' | 'level'>;

/** `inPlaceOf` is what the attributes said of the computer when the reader chose. */
type StoredChoice = Choice & { readonly inPlaceOf: string };

/** Where the boards without a `storage-key` keep their readers' choices, and nothing else. */
const COMMON_KEY = 'blokus-board choices';

const seatingOf = ({ computer, level }: Settings): string => `${computer} ${level}`;

function checked({ inPlaceOf, ...given }: StoredChoice): StoredChoice {
  const { variant, players, computer, level } = readSettings(given);
  return { variant, players, computer, level, inPlaceOf };
}

/** What the reader chose last on this board. */
export class SavedChoice {
  readonly #slot: Slot<StoredChoice>;
  /** Version 0.1 told boards without a key apart by the page's path alone. */
  readonly #olderSlot?: Slot<StoredChoice>;
  /** Storage is not asked until the choice is needed, and never on a board that offers none. */
  #known?: { readonly entry?: StoredChoice };

  constructor(
    private readonly host: Host,
    store: Store,
    origin: Game,
  ) {
    const start = startId('game', origin);
    if (store.key) {
      this.#slot = new Slot(store.main, `choice ${start}`);
    } else {
      const { main } = new Store(COMMON_KEY);
      this.#slot = new Slot(main, `choice at ${addressOf(host)} ${start}`);
      this.#olderSlot = new Slot(main, `choice ${location.pathname}#${host.element.id} ${start}`);
    }
  }

  get edition(): Pick<Choice, 'variant' | 'players'> | undefined {
    const entry = this.#inForce;
    return entry && { variant: entry.variant, players: entry.players };
  }

  /** A page that has since changed `computer` or `level` has the last word. */
  get seating(): Pick<Choice, 'computer' | 'level'> | undefined {
    const entry = this.#inForce;
    if (entry?.inPlaceOf !== seatingOf(this.host.settings)) return undefined;
    return { computer: entry.computer, level: entry.level };
  }

  get #inForce(): StoredChoice | undefined {
    const { controls, seat } = this.host.settings;
    if (seat || controls?.includes('opponent') === false) return undefined;
    this.#known ??= { entry: this.#slot.read(checked) ?? this.#olderSlot?.read(checked) };
    return this.#known.entry;
  }

  /** Has the choice read again, because another tab or board may have changed it. */
  forget(): void {
    this.#known = undefined;
  }

  write(choice: Choice): void {
    const entry = { ...choice, inPlaceOf: seatingOf(this.host.settings) };
    this.#known = { entry };
    this.#slot.write(entry);
  }
}
