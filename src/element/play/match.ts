import type { CSSResult, TemplateResult } from 'lit';
import { Game } from '../../engine/game.js';
import { colorsOf } from '../../engine/rules.js';
import type { Host } from '../shell/host.js';
import { Mode, type Surround } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { Follower } from '../storage/follower.js';
import type { Store } from '../storage/store.js';
import { action } from '../ui/controls.js';
import { captionLineView } from '../ui/frame.js';
import { type Choice, SavedChoice } from './choice.js';
import { PlayMode, type PlaySettings } from './mode.js';
import { playersOf } from './seats.js';
import { PLAY_STRINGS } from './strings.js';

const CHOOSER = new Part(() => import('./chooser.js'));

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

/** A game whose opponent, and on a blank board whose edition, the reader may choose. */
export class MatchMode extends Mode {
  protected readonly ownStyles = [];
  declare protected inner: PlayMode;
  readonly #saved: SavedChoice;

  constructor(
    host: Host,
    private readonly match: Match,
  ) {
    super(host);
    this.#saved = new SavedChoice(host, match.store, match.origin);
    this.#enter(this.#start);
    new Follower(host, match.store, () => {
      this.#saved.forget();
      this.#changeEdition();
    });
  }

  override get styles(): readonly CSSResult[] {
    return CHOOSER.isLoaded ? [...super.styles, CHOOSER.module.chooserStyles] : super.styles;
  }

  /** The writer's start, or the empty board of the edition that the reader chose. */
  get #start(): Game {
    const { start, isBlank } = this.match;
    const { edition } = this.#saved;
    if (!isBlank || !edition || isOf(start, edition)) return start;
    const first = colorsOf(edition).find((color) => color === start.rules.first);
    return Game.start({ ...start.rules, ...edition, first });
  }

  override configure(): void {
    this.#changeEdition();
    super.configure();
  }

  render(surround?: Surround): TemplateResult {
    const { host } = this;
    const header = captionLineView(host, host.settings.caption);
    const words = host.wordsFor(PLAY_STRINGS);
    // A page that sets `seat` has seated the players itself.
    const mayChoose = host.offers('opponent') && !host.settings.seat;
    const other = this.inner.start.rules.variant === 'duo' ? 'classic' : 'duo';
    const opponent = mayChoose && action(words, 'opponent', () => void this.#offerChoice());
    const edition =
      mayChoose && this.match.isBlank && action(words, other, () => void this.#offerChoice(other));
    return this.inner.render({ header, ...surround, opponent, edition });
  }

  #enter(start: Game): void {
    const settings = (given: PlaySettings) => this.#settingsFor(start, given);
    this.enter((host) => new PlayMode(host, start, this.match.store, settings));
  }

  #changeEdition(): void {
    const start = this.#start;
    if (!isOf(this.inner.start, start.rules)) this.#enter(start);
  }

  /** The writer's `names` are for the writer's seating, and may be untrue of another. */
  #settingsFor(start: Game, settings: PlaySettings): PlaySettings {
    const given = this.match.adapt(settings);
    const chosen = { ...given, ...this.#saved.seating };
    const isSeatedAsGiven =
      start === this.match.start &&
      haveSameMembers(playersOf(start, chosen.computer), playersOf(start, given.computer));
    return isSeatedAsGiven || !settings.names.length ? chosen : { ...chosen, names: [] };
  }

  async #offerChoice(edition?: Choice['variant']): Promise<void> {
    const { Chooser } = await this.host.load(CHOOSER);
    const { inner: play } = this;
    const { variant, players } = play.start.rules;
    const { computer, level } = this.#settingsFor(play.start, this.host.settings);
    new Chooser(play.surface, {
      current: { variant, players, computer, level },
      wouldWipe: () => play.isUnderWay,
      hasEditions: this.match.isBlank,
      goOn: (choice) => this.#saved.write(choice),
      restart: (choice) => this.#restart(choice),
    }).open(edition);
  }

  #restart(choice: Choice): void {
    this.inner.reset();
    this.#saved.write(choice);
    this.#changeEdition();
    this.host.focus('tray');
  }
}

const isOf = ({ rules }: Game, { variant, players }: Pick<Choice, 'variant' | 'players'>) =>
  rules.variant === variant && rules.players === players;

const haveSameMembers = (one: number[], other: number[]): boolean =>
  one.every((each) => other.includes(each)) && other.every((each) => one.includes(each));
