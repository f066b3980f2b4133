import type { TemplateResult } from 'lit';
import { figureOf } from '../../draw/figure.js';
import type { Overlay } from '../../draw/marks.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { historyOf } from '../../engine/history.js';
import type { Move } from '../../engine/move.js';
import { handBits } from '../../engine/position.js';
import type { Settings } from '../../markup/settings.js';
import type { Played } from '../../sgf/played.js';
import { REVIEW, stopsOf } from '../review/part.js';
import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { Visibility } from '../shell/visibility.js';
import { Follower } from '../storage/follower.js';
import type { Store } from '../storage/store.js';
import { Aids } from '../surface/aids.js';
import { LiveGame } from '../surface/live-game.js';
import type { Scene } from '../surface/scene.js';
import { Surface } from '../surface/surface.js';
import { type Seats, turnLine } from '../ui/players.js';
import { Adviser } from './adviser.js';
import { PACE_MS, think } from './computer.js';
import { Passes } from './passes.js';
import { SavedGame } from './saved-game.js';
import { computerPlayers, nextColorOfPerson } from './seats.js';
import { PLAY_STRINGS } from './strings.js';
import { PLAY_STYLES } from './styles.js';
import { type PlaySurround, playView } from './view.js';

/** The settings that a game takes from its surroundings, which a lesson or a replay may change. */
export type PlaySettings = Pick<
  Settings,
  'names' | 'computer' | 'level' | 'allowUndo' | 'handsOff'
> &
  Pick<Played, 'origin'>;

/** A game by the rules: colours take turns, and people or the computer play them. */
export class PlayMode extends Mode {
  protected readonly ownStyles = PLAY_STYLES;
  readonly surface: Surface;
  readonly aids: Aids;
  readonly adviser: Adviser;
  readonly #live: LiveGame;
  readonly #saved: SavedGame;
  readonly #passes: Passes;
  /** The games that undo has left, the latest last. */
  #undone: Game[] = [];

  readonly #sceneOf = memo(
    (
      game: Game,
      overlays: readonly Overlay[],
      computer: readonly Color[],
      handsOff: boolean,
    ): Scene => {
      const computers = computerPlayers(game, computer);
      const isWaiting = computers.some((player) => player === game.player);
      return {
        figure: figureOf(game, { overlays }, nextColorOfPerson(game, computers)),
        start: this.start.position,
        access: !isWaiting ? 'place' : handsOff ? 'hold' : 'try',
      };
    },
  );

  constructor(
    host: Host,
    readonly start: Game,
    readonly store: Store,
    private readonly adapt: (settings: PlaySettings) => PlaySettings = (settings) => settings,
    storedSuffix = '',
  ) {
    super(host);
    this.surface = new Surface(host, () => this.#scene, {
      place: (move) => this.play(move),
      press: (cell) => this.#live.press(cell),
    });
    this.aids = new Aids(host, store);
    this.#live = new LiveGame(this.surface, start, {
      inTurn: true,
      changed: () => this.#changed(),
      moved: () => this.#moved(),
    });
    this.#saved = new SavedGame(store, start, storedSuffix);
    this.#live.resume(this.#saved.otherThan(start) ?? start);
    this.#passes = new Passes(this.surface);
    if (this.game.lastMove) this.#passes.skip(this.game);

    new Follower(host, store, () => this.#follow());
    const visibility = new Visibility(host);
    new Job(host, {
      input: () => this.isWaiting && visibility.isWatched && [this.game, this.#settings.level],
      run: ([game, level], signal) =>
        Promise.all([think(host, game, level, signal), delay(PACE_MS, signal)]),
      done: ([move]) => this.#follow() || this.#live.make(move, 'computer'),
    });
    this.adviser = new Adviser(this.surface, () => !this.isWaiting && this.game);
  }

  override get game(): Game {
    return this.#live.game;
  }

  get words() {
    return this.host.wordsFor(PLAY_STRINGS);
  }

  get landing() {
    return this.#live.landing;
  }

  get seats(): Seats {
    const { names, computer } = this.#settings;
    return { names, computers: computerPlayers(this.game, computer) };
  }

  /** Whether it is the computer's turn. */
  get isWaiting(): boolean {
    return this.#scene.access !== 'place';
  }

  get isUnderWay(): boolean {
    return !this.game.over && this.#live.hasMoved;
  }

  get mayUndo(): boolean {
    return this.#settings.allowUndo || this.game.rules.scoring === 'none';
  }

  get canUndo(): boolean {
    return !!this.#lastChoice;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The stop of a record from which the game is played on, if it is. */
  get origin(): Played['origin'] {
    return this.#settings.origin;
  }

  get #settings(): PlaySettings {
    const { names, computer, level, allowUndo, handsOff } = this.host.settings;
    return this.adapt({ names, computer, level, allowUndo, handsOff });
  }

  get #scene(): Scene {
    const { computer, handsOff } = this.#settings;
    return this.#sceneOf(this.game, this.aids.overlays, computer, handsOff);
  }

  /** The states of the game since its start. */
  get #history(): Game[] {
    return historyOf(this.game).slice(this.start.moves.length);
  }

  /** The last moment at which a person had the move. */
  get #lastChoice(): Game | undefined {
    const earlier = this.#history.slice(0, -1);
    const { computers } = this.seats;
    return earlier.filter(({ player }) => !computers.some((each) => each === player)).pop();
  }

  override configure(): void {
    super.configure();
    this.aids.configure();
    const { holder } = this.surface;
    if (this.#scene.access === 'hold' && holder.cells) holder.withdraw();
  }

  override opened(): void {
    super.opened();
    this.#passes.report(this.game);
  }

  override play(move: Move | string): boolean {
    this.#follow();
    if (!this.isWaiting) return this.#live.attempt(move);
    this.surface.say(this.words('notYourTurn'));
    return false;
  }

  override undo(): void {
    this.#follow();
    const earlier = this.mayUndo && this.#lastChoice;
    if (!earlier) return;
    this.#undone.push(this.game);
    this.#live.goTo(earlier, 'undo');
    this.surface.say(this.words('undone'));
  }

  override redo(): void {
    this.#follow();
    const later = this.mayUndo && this.#undone.pop();
    if (!later) return;
    this.#passes.skip(later);
    this.#live.goTo(later, 'redo');
    this.surface.say(this.words('redone'));
  }

  override reset(): void {
    this.#undone = [];
    this.#live.goTo(this.start);
  }

  async review(): Promise<void> {
    const { game } = this;
    const { ReviewMode } = await this.host.load(REVIEW);
    if (this.inner || game !== this.game) return;
    const leave = () => {
      this.enterQuietly();
      this.host.focus('review');
    };
    const stops = stopsOf(this.#history);
    const subject = {
      stops,
      index: stops.length - 1,
      origin: this.origin,
      seats: () => this.seats,
      leave,
    };
    this.enterQuietly((host) => new ReviewMode(host, subject));
  }

  render(surround: PlaySurround = {}): TemplateResult {
    return this.inner?.render() ?? playView(this, surround);
  }

  #changed(): void {
    const { game } = this;
    const { holder } = this.surface;
    if (this.inner) this.enterQuietly();
    this.#passes.takeBack(game);
    const hand = game.over ? 0 : handBits(game.position, this.#scene.figure.color);
    if (holder.held && !(hand & holder.held.shape.bit)) holder.putBack();
    this.#saved.write(game);
  }

  #moved(): void {
    const { game, host } = this;
    this.#undone = [];
    this.#passes.report(game);
    if (!this.isWaiting) host.announce(turnLine(this.words, game, this.seats));
    if (game.over && game === this.game) {
      host.emit('gameover', { scores: game.scores, winners: game.winners });
    }
  }

  /** Takes over what another tab or board has stored. Returns whether that was news. */
  #follow(): boolean {
    const stored = this.#saved.otherThan(this.game);
    if (!stored) return false;
    this.#undone = [];
    this.#passes.skip(stored);
    this.#live.follow(stored);
    return true;
  }
}
