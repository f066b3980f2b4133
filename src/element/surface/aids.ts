import { type Overlay, parseOverlays } from '../../draw/marks.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Slot, type Store } from '../storage/store.js';
import { type Actions, action } from '../ui/controls.js';
import { chooseSound, soundAction } from './sound.js';
import { SURFACE_STRINGS } from './strings.js';

const AIDS = [
  ['corners', 'showCorners'],
  ['forbidden', 'showForbidden'],
  ['gains', 'showGains'],
] as const;

/** What the reader has switched on or off. */
type Switches = Partial<Record<Overlay['name'], boolean>>;

/** The menu's switches: the overlays that help a player, which `show` sets at first, and the sound. */
export class Aids {
  #show?: string;
  #given: readonly Overlay[] = [];
  readonly #drawn: { switches: Switches };

  readonly #overlays = memo((given: readonly Overlay[], switches: Switches): Overlay[] => [
    ...given.filter(({ name }) => switches[name] === undefined),
    ...AIDS.flatMap(([name]) => (switches[name] ? { name } : [])),
  ]);

  constructor(
    private readonly host: Host,
    private readonly store: Store,
  ) {
    this.#drawn = host.state({ switches: {} });
    const sound = this.#soundSlot.read(({ on }) => !!on);
    if (sound !== undefined) chooseSound(host, sound);
  }

  get overlays(): readonly Overlay[] {
    return this.#overlays(this.#given, this.#drawn.switches);
  }

  get actions(): Actions {
    const { host } = this;
    const words = host.wordsFor(SURFACE_STRINGS);
    const sound = soundAction(host, (on) => this.#soundSlot.write({ on }));
    if (!host.offers('aids')) return [host.settings.sound && sound];
    const overlays = AIDS.map(([name, label]) => {
      const pressed = this.overlays.some((overlay) => overlay.name === name);
      return action(words, label, () => this.#switch(name, !pressed), { pressed });
    });
    return [...overlays, sound];
  }

  get #soundSlot(): Slot<{ on: boolean }> {
    return new Slot(this.store.main, 'sound');
  }

  /** Each value of `show` has switches of its own, so that a writer's change takes effect. */
  get #slot(): Slot<Switches> {
    return new Slot(this.store.main, `aids ${this.#show}`);
  }

  /** Throws if `show` cannot be read. */
  configure(): void {
    const { show } = this.host.settings;
    if (show === this.#show) return;
    this.#given = parseOverlays(show);
    this.#show = show;
    this.#drawn.switches = this.#slot.read((switches) => ({ ...switches })) ?? {};
  }

  #switch(name: Overlay['name'], isOn: boolean): void {
    this.#drawn.switches = { ...this.#drawn.switches, [name]: isOn };
    this.#slot.write(this.#drawn.switches);
  }
}
