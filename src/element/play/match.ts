import { type CSSResult, html, type ReactiveController, type TemplateResult } from 'lit';
import { Game } from '../../engine/game.js';
import { colorsOf } from '../../engine/rules.js';
import { livePlay } from '../live-room.js';
import type { Host } from '../shell/host.js';
import { Mode, type Additions } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { Follower } from '../storage/follower.js';
import type { Store } from '../storage/store.js';
import { action } from '../ui/controls.js';
import { captionLineView } from '../ui/frame.js';
import { type Choice, SavedChoice } from './choice.js';
import type { Venue } from './friend/index.js';
import type { FriendMode, Parameter } from './friend/mode.js';
import { PlayMode, type PlaySettings } from './mode.js';
import { playersOf } from './seats.js';
import { PLAY_STRINGS } from './strings.js';

const OPPONENTS = new Part(() => import('./opponents.js'));

/** A game as the writer has set it up. */
export interface Match {
  readonly start: Game;
  /** The start under which the reader's choice is remembered. */
  readonly origin: Game;
  /** Whether it has no position or moves of the writer's, so that any edition would do. */
  readonly isBlank: boolean;
  readonly store: Store;
  adapt(settings: PlaySettings): PlaySettings;
}

type Edition = Pick<Choice, 'variant' | 'players'>;

/**
 * A game whose opponent, and on a blank board whose edition, the reader may choose. A game with
 * friends elsewhere takes its place until the reader leaves that.
 */
export class MatchMode extends Mode implements ReactiveController {
  protected readonly ownStyles = [];
  readonly #saved: SavedChoice;
  readonly #followLink = () => void this.#openLink();

  constructor(
    host: Host,
    private readonly match: Match,
  ) {
    super(host);
    this.#saved = new SavedChoice(host, match.store, match.origin);
    this.#enterOwn();
    new Follower(host, match.store, () => {
      this.#saved.forget();
      this.#changeEdition();
    });
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#followLink);
    if (this.#own) this.#followLink();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#followLink);
  }

  override get styles(): readonly CSSResult[] {
    return OPPONENTS.isLoaded ? [...super.styles, OPPONENTS.module.chooserStyles] : super.styles;
  }

  /** The board's own game, unless one with friends is shown. */
  get #own(): PlayMode | undefined {
    return this.inner instanceof PlayMode ? this.inner : undefined;
  }

  /** The writer's start, or the empty board of the edition that the reader chose. */
  get #start(): Game {
    const { edition } = this.#saved;
    return (edition && this.#startFor(edition)) ?? this.match.start;
  }

  /** A page that sets `seat` has seated the players itself. */
  get #mayChoose(): boolean {
    return this.host.offers('opponent') && !this.host.settings.seat;
  }

  /** A link could not lead back to a game that was begun from a replay. */
  get #ways(): Parameter[] {
    const { mode, server } = this.host.settings;
    if (mode !== 'play' || !this.#mayChoose) return [];
    return server && livePlay.isLoaded ? ['blokus-game', 'blokus-live'] : ['blokus-game'];
  }

  override configure(): void {
    this.#changeEdition();
    super.configure();
  }

  override press(control: string): boolean {
    return this.#own ? super.press(control) : !!this.inner?.press(control);
  }

  render(additions?: Additions): TemplateResult {
    const [{ host }, own] = [this, this.#own];
    if (!own) return html`${this.inner?.render()}`;
    const header = captionLineView(host, host.settings.caption);
    const words = host.wordsFor(PLAY_STRINGS);
    const other = own.start.rules.variant === 'duo' ? 'classic' : 'duo';
    const opponent = this.#mayChoose && action(words, 'opponent', () => void this.#offerChoice());
    const edition =
      opponent && this.match.isBlank && action(words, other, () => void this.#offerChoice(other));
    return own.render({ header, ...additions, opponent, edition });
  }

  #startFor({ variant, players }: Edition): Game | undefined {
    const { start, isBlank } = this.match;
    if (isOf(start, { variant, players })) return start;
    const first = colorsOf({ variant }).find((color) => color === start.rules.first);
    return isBlank ? Game.start({ ...start.rules, variant, players, first }) : undefined;
  }

  #enterOwn(): void {
    const start = this.#start;
    const settings = (given: PlaySettings) => this.#settingsFor(start, given);
    this.enter((host) => new PlayMode(host, start, this.match.store, settings));
  }

  #changeEdition(): void {
    if (this.#own && !isOf(this.#own.start, this.#start.rules)) this.#enterOwn();
  }

  /** The writer's `names` are for the writer's seating, and may be untrue of another. */
  #settingsFor(start: Game, settings: PlaySettings): PlaySettings {
    const given = this.match.adapt(settings);
    const chosen = { ...given, ...this.#saved.seating };
    if (!settings.names.length) return chosen;
    const isSeatedAsGiven =
      start === this.match.start &&
      haveSameMembers(playersOf(start, chosen.computer), playersOf(start, given.computer));
    return isSeatedAsGiven ? chosen : { ...chosen, names: [] };
  }

  async #offerChoice(edition?: Choice['variant']): Promise<void> {
    const { begin, Chooser } = await this.host.load(OPPONENTS);
    const own = this.#own;
    if (!own) return;
    const { variant, players } = own.start.rules;
    const { computer, level } = this.#settingsFor(own.start, this.host.settings);
    new Chooser(own.surface, {
      current: { variant, players, computer, level },
      hasEditions: this.match.isBlank,
      ways: this.#ways,
      wouldWipe: () => own.isUnderWay,
      goOn: (choice) => this.#saved.write(choice),
      restart: (choice) => {
        own.reset();
        this.#saved.write(choice);
        this.#changeEdition();
        this.host.focus('tray');
      },
      invite: (way, setup, player) => begin(this.#venue(), way, setup, player),
    }).open(edition);
  }

  async #openLink(): Promise<void> {
    const [, way, text] = /[#&](blokus-game|blokus-live)=([^&]*)/.exec(location.hash) ?? [];
    if (!way || !this.#ways.length) return;
    const { openLink } = await this.host.load(OPPONENTS);
    if (this.host.isOpen) openLink(this.#venue(), way as Parameter, text);
  }

  #venue(): Venue {
    return {
      host: this.host,
      startFor: (edition) => this.#startFor(edition),
      enter: (create) => this.enter(create),
      leave: () => this.#enterOwn(),
      refuse: (message) => {
        const { sheet } = this.#own?.surface ?? (this.inner as FriendMode);
        sheet.tell(message);
      },
    };
  }
}

const isOf = ({ rules }: Game, { variant, players }: Edition) =>
  rules.variant === variant && rules.players === players;

const haveSameMembers = (one: number[], other: number[]): boolean =>
  one.every((each) => other.includes(each)) && other.every((each) => one.includes(each));
