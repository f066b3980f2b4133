import type { TemplateResult } from 'lit';
import { about, describeGains } from '../../draw/describe.js';
import { figureOf } from '../../draw/figure.js';
import type { Overlay } from '../../draw/marks.js';
import { sentences } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import { cornerChanges } from '../../engine/gains.js';
import type { Game } from '../../engine/game.js';
import { historyOf, sharedPlayerIn } from '../../engine/history.js';
import type { Move } from '../../engine/move.js';
import { handBits } from '../../engine/position.js';
import { ownerOf } from '../../engine/rules.js';
import { withMoves } from '../../markup/content.js';
import type { Settings } from '../../markup/settings.js';
import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import { memo } from '../shell/memo.js';
import { Mode, type Surround } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { Visibility } from '../shell/visibility.js';
import { movesSince, startId } from '../storage/entries.js';
import { Follower } from '../storage/follower.js';
import { Slot } from '../storage/slot.js';
import type { Store } from '../storage/store.js';
import { Aids } from '../surface/aids.js';
import { LiveGame } from '../surface/live-game.js';
import type { Scene } from '../surface/scene.js';
import { Surface } from '../surface/surface.js';
import { downloadRecord } from '../ui/download.js';
import { type Seats, turnLine } from '../ui/players.js';
import { computerPlayers, PACE_MS, seatingFault, think } from './computer.js';
import { PLAY_STRINGS } from './strings.js';
import { PLAY_STYLES } from './styles.js';
import { playView } from './view.js';

const RECORD_WRITER = new Part(() => import('../../sgf/write.js'));

/** The settings that a game takes from its surroundings, which a lesson or a replay may change. */
export type PlaySettings = Pick<
  Settings,
  'names' | 'computer' | 'level' | 'allowUndo' | 'handsOff'
>;

/** A game by the rules: colours take turns, and people or the computer play them. */
export class PlayMode extends Mode {
  protected readonly ownStyles = PLAY_STYLES;
  override readonly heeds = ['computer'] as const;
  readonly surface: Surface;
  readonly aids: Aids;
  readonly #live: LiveGame;
  readonly #slot: Slot<{ moves: string }>;
  /** The games that undo has left, the latest last. */
  #undone: Game[] = [];
  /** The colours whose pass has been reported. */
  #passed: readonly Color[] = [];
  /** The game for which the reader has asked for a suggestion. */
  #adviceFor?: Game;
  readonly #adviser;

  readonly #figure = memo((game: Game, overlays: readonly Overlay[], color: Color) =>
    figureOf(game, { overlays }, color),
  );

  constructor(
    host: Host,
    readonly start: Game,
    readonly store: Store,
    private readonly adapt: (settings: Settings) => PlaySettings = (settings) => settings,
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
    this.#slot = new Slot(store.main, startId('game', start));
    this.#live.resume(this.#stored() ?? start);
    if (this.game.lastMove) this.#passed = this.game.passed;

    new Follower(host, store, () => this.#follow());
    const visibility = new Visibility(host);
    new Job(host, {
      input: () => this.isWaiting && visibility.isWatched && [this.game, this.#settings.level],
      run: ([game, level], signal) =>
        Promise.all([think(host, game, level, signal), delay(PACE_MS, signal)]),
      done: ([move]) => this.#follow() || this.#live.make(move),
    });
    this.#adviser = new Job(host, {
      input: () => this.#adviceFor === this.game && !this.isWaiting && [this.game],
      run: ([game], signal) => think(host, game, 'hard', signal),
      done: (move) => this.#showSuggestion(move),
    });
  }

  override get game(): Game {
    return this.#live.game;
  }

  override get warnings(): string[] {
    return [seatingFault(this.game, this.#settings.computer) ?? []].flat();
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
    return this.#isComputers(this.game.player);
  }

  get isUnderWay(): boolean {
    return !this.game.over && this.#live.hasMoved;
  }

  get isAdvising(): boolean {
    return this.#adviser.isRunning;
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

  get #settings(): PlaySettings {
    return this.adapt(this.host.settings);
  }

  get #scene(): Scene {
    const access = !this.isWaiting ? 'place' : this.#settings.handsOff ? 'hold' : 'try';
    const figure = this.#figure(this.game, this.aids.overlays, this.#trayColor);
    return { figure, start: this.start.position, access };
  }

  /** While the computer thinks, the tray has the next colour that a person will play. */
  get #trayColor(): Color {
    const { game } = this;
    const { colors, turn = colors[0], passed, rules } = game;
    if (!this.isWaiting) return turn;
    const from = colors.indexOf(turn);
    const people = [...colors.slice(from), ...colors.slice(0, from)].filter(
      (color) => !this.#isComputers(ownerOf(rules, color) ?? sharedPlayerIn(game)),
    );
    return people.find((color) => !passed.includes(color)) ?? people[0] ?? turn;
  }

  /** The last moment at which a person had the move. */
  get #lastChoice(): Game | undefined {
    const earlier = historyOf(this.game).slice(this.start.moves.length, -1);
    return earlier.filter((game) => !this.#isComputers(game.player)).pop();
  }

  override configure(): void {
    this.aids.configure();
    const { holder } = this.surface;
    if (this.#scene.access === 'hold' && holder.cells) holder.withdraw();
  }

  override opened(): void {
    super.opened();
    this.#reportPasses();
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
    this.#live.goTo(earlier);
    this.surface.say(this.words('undone'));
  }

  override redo(): void {
    this.#follow();
    const later = this.mayUndo && this.#undone.pop();
    if (!later) return;
    this.#passed = later.passed;
    this.#live.goTo(later);
    this.surface.say(this.words('redone'));
  }

  override reset(): void {
    this.#undone = [];
    this.#live.goTo(this.start);
  }

  suggest(): void {
    this.#adviceFor = this.game;
    this.host.requestUpdate();
  }

  async download(): Promise<void> {
    const { toSgf } = await this.host.load(RECORD_WRITER);
    downloadRecord(toSgf(this.game, { names: this.seats.names }));
  }

  render(surround: Surround = {}): TemplateResult {
    return playView(this, surround);
  }

  #isComputers(player?: number): boolean {
    return this.seats.computers.some((computer) => computer === player);
  }

  #changed(): void {
    const { game } = this;
    const { holder } = this.surface;
    this.#passed = this.#passed.filter((color) => game.passed.includes(color));
    const hand = game.over ? 0 : handBits(game.position, this.#trayColor);
    if (holder.held && !(hand & holder.held.shape.bit)) holder.putBack();
    this.#slot.write({ moves: movesSince(this.start, game) });
  }

  #moved(): void {
    const { game, host } = this;
    this.#undone = [];
    this.#reportPasses();
    if (!this.isWaiting) host.announce(turnLine(this.words, game, this.seats));
    if (game.over && game === this.game) {
      host.emit('gameover', { scores: game.scores, winners: game.winners });
    }
  }

  #stored(): Game | undefined {
    return this.#slot.read(({ moves }) => withMoves(this.start, moves.trim()));
  }

  /** Takes over what another tab or board has stored. Returns whether that was news. */
  #follow(): boolean {
    const own = movesSince(this.start, this.game);
    const stored = this.#slot.read(({ moves }) => moves !== own) && this.#stored();
    if (!stored) return false;
    this.#undone = [];
    this.#passed = stored.passed;
    this.#live.follow(stored);
    return true;
  }

  #reportPasses(): void {
    const { game, host } = this;
    const fresh = game.passed.filter((color) => !this.#passed.includes(color));
    this.#passed = game.passed;
    const lines = fresh.map((color) =>
      about(this.words, handBits(game.position, color) ? 'passes' : 'finished', color),
    );
    if (lines.length) this.surface.say(sentences(...lines), 'news');
    for (const color of fresh) host.emit('pass', { color });
  }

  #showSuggestion(move: Move): void {
    const { surface, words } = this;
    this.#adviceFor = undefined;
    surface.holder.hover(move.placement, { pin: true });
    const suggestion = words('suggestion', { piece: move.piece, count: move.squares.length });
    surface.say(sentences(suggestion, describeGains(words, cornerChanges(this.game, move))));
    this.host.announce(move.squares.join(' '));
  }
}
