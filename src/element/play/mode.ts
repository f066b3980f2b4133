import type { TemplateResult } from 'lit';
import { drawLastMove } from '../../draw/board.js';
import { figureOf } from '../../draw/figure.js';
import type { Overlay } from '../../draw/marks.js';
import { about } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import { unlessThrown } from '../../engine/errors.js';
import { type Game, historyOf } from '../../engine/game.js';
import type { Move, MoveList } from '../../engine/move.js';
import { handBits } from '../../engine/position.js';
import { UndoHistory } from '../../engine/undo-history.js';
import type { Settings } from '../../markup/settings.js';
import type { PlayedGame } from '../../sgf/played.js';
import type { ChangeCause } from '../events.js';
import { REVIEW, stopsOf } from '../review/part.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { Follower } from '../storage/follower.js';
import type { Store } from '../storage/store.js';
import { Aids } from '../surface/aids.js';
import { LiveGame } from '../surface/live-game.js';
import type { Access, Scene } from '../surface/scene.js';
import { Surface } from '../surface/surface.js';
import { peopleHere, type Seats } from '../ui/players.js';
import { Adviser, Opponent } from './computer.js';
import { Passes } from './passes.js';
import { LastGame, SavedGame, type Standing, standingAfter } from './saved-game.js';
import {
  accessOf,
  hasEnded,
  isLeftToComputer,
  isTurnHere,
  moverOf,
  nextColorHere,
  seatsOf,
  winnersAmong,
} from './seats.js';
import { PLAY_STRINGS } from './strings.js';
import {
  type Commands,
  headlineOf,
  scoreLine,
  PLAY_STYLES,
  type PlayAdditions,
  playView,
} from './view.js';

/** The settings that a game takes from its surroundings, which a lesson or a replay may change. */
export type PlaySettings = Pick<
  Settings,
  'names' | 'computer' | 'seat' | 'level' | 'allowUndo' | 'handsOff'
> &
  Pick<PlayedGame, 'origin'>;

/** A game by the rules. Its players are people here, the computer, or people elsewhere. */
export class PlayMode extends Mode {
  protected readonly ownStyles = PLAY_STYLES;
  readonly surface: Surface;
  readonly #aids: Aids;
  readonly #live: LiveGame;
  readonly #saved: SavedGame;
  readonly #lastGame: LastGame;
  readonly #passes: Passes;
  readonly #opponent: Opponent;
  readonly #adviser: Adviser;
  /** It has a step for every move. Undo and redo go on to a person's turn. */
  readonly #steps = new UndoHistory<Game>();
  readonly #drawn = this.host.state({ resigned: [] as readonly number[] });

  readonly #sceneOf = memo(
    (game: Game, overlays: readonly Overlay[], color: Color, access: Access): Scene => ({
      figure: figureOf(game, { overlays }, color),
      start: this.start.position,
      access,
    }),
  );
  readonly #seatsOf = memo(seatsOf);
  readonly #accessOf = memo(accessOf);
  readonly #nextColorOf = memo(nextColorHere);
  readonly #outlinesOf = memo((...moves: Move[]) =>
    moves.flatMap(({ cells }) => drawLastMove(cells)),
  );

  constructor(
    host: Host,
    readonly start: Game,
    private readonly store: Store,
    private readonly adapt: (settings: PlaySettings) => PlaySettings = (settings) => settings,
    storedSuffix = '',
  ) {
    super(host);
    this.surface = new Surface(host, () => this.#scene, {
      place: (move) => this.play(move),
      press: (cell) => this.#live.press(cell),
    });
    this.#aids = new Aids(host, store);
    this.#live = new LiveGame(this.surface, start, {
      inTurn: true,
      changed: () => this.#changed(),
      moved: () => this.#tellNews(),
    });
    this.#passes = new Passes(this.surface);
    this.#lastGame = new LastGame(host, store, start, storedSuffix);
    this.#saved = new SavedGame(store, start, storedSuffix);
    const stored = this.#saved.otherThan(this.#standing) ?? this.#standing;
    this.#prepareFor(stored);
    this.#live.resume(stored.game);
    if (this.game.lastMove) this.#passes.skip(this.game);

    new Follower(host, store, () => this.#follow());
    this.#opponent = new Opponent(
      this.surface,
      () => this.#computersTurn,
      (move) => this.#follow() || this.#live.make(move, 'computer'),
    );
    this.#adviser = new Adviser(this.surface, () => this.#isTurnHere && this.game);
  }

  override get game(): Game {
    return this.#live.game;
  }

  get seats(): Seats {
    const { names, computer, seat, level } = this.#settings;
    return this.#seatsOf(this.game, names, computer, seat, level, this.#drawn.resigned);
  }

  /** Whether a person here has moved, and the game has not ended. */
  get isUnderWay(): boolean {
    return !this.#hasEnded && !!this.#lastTurnHere;
  }

  get #words() {
    return this.host.wordsFor(PLAY_STRINGS);
  }

  get #settings(): PlaySettings {
    const { names, computer, seat, level, allowUndo, handsOff } = this.host.settings;
    return this.adapt({ names, computer, seat, level, allowUndo, handsOff });
  }

  get #standing(): Standing {
    return { game: this.game, resigned: this.#drawn.resigned };
  }

  get #hasEnded(): boolean {
    return hasEnded(this.game, this.seats);
  }

  get #isTurnHere(): boolean {
    return !this.#hasEnded && isTurnHere(this.game, this.seats);
  }

  get #computersTurn() {
    const { game, seats } = this;
    const isTurn = !this.#hasEnded && seats.computers.some((player) => player === game.player);
    return isTurn && { game, level: this.#settings.level, isAwaited: !!seats.elsewhere?.length };
  }

  get #access(): Access {
    return this.#accessOf(this.game, this.seats, this.#settings.handsOff);
  }

  get #scene(): Scene {
    const color = this.#nextColorOf(this.game, this.seats);
    return this.#sceneOf(this.game, this.#aids.overlays, color, this.#access);
  }

  /** The last moment at which a person here had the move. */
  get #lastTurnHere(): Game | undefined {
    const { seats } = this;
    const earlier = this.#statesOf(this.game).slice(0, -1);
    return earlier.reverse().find((game) => isTurnHere(game, seats));
  }

  /** Whether moves may be taken back. A resignation is final. */
  get #mayUndo(): boolean {
    const isAllowed = this.#settings.allowUndo || this.game.rules.scoring === 'none';
    return isAllowed && !(this.#hasEnded && this.#drawn.resigned.length);
  }

  /** The game, if the reader would miss it. A page that sets `seat` keeps its games itself. */
  get #worthKeeping(): Standing | undefined {
    const isPlayed = !!this.#lastTurnHere || this.#drawn.resigned.length > 0;
    return isPlayed && !this.#settings.seat ? this.#standing : undefined;
  }

  override configure(): void {
    super.configure();
    this.#aids.configure();
    const { holder } = this.surface;
    if (this.#access === 'look') holder.putBack();
    if (this.#access === 'hold' && holder.cells) holder.withdraw();
  }

  override opened(): void {
    super.opened();
    this.#live.reportChange('restore');
    this.#passes.report(this.game);
  }

  override play(move: Move | string): boolean {
    this.#follow();
    if (this.#access === 'place') return this.#live.attempt(move);
    if (this.#access !== 'look') this.surface.say(this.#words('notYourTurn'));
    return false;
  }

  override sync(moves: MoveList, resigned?: readonly number[]): boolean {
    const known = this.#movesOf(this.game);
    let standing = unlessThrown(() => standingAfter(this.start, moves, resigned));
    if (!standing) return false;
    const given = this.#movesOf(standing.game);
    const added = given.slice(countInCommon(known, given));
    const isTakenBack = given.length - added.length < known.length;
    if (!resigned && !isTakenBack) standing = { ...standing, resigned: this.#drawn.resigned };
    const hasOtherMoves = isTakenBack || added.length > 0;
    if (!hasOtherMoves && String(standing.resigned) === String(this.#drawn.resigned)) return true;

    const game = hasOtherMoves ? standing.game : this.game;
    this.#prepareFor({ ...standing, game });
    this.surface.clearNotice();
    if (isTakenBack && !added.length) this.surface.say(this.#words('undone'));
    for (const { color, piece, squares } of added.slice(-game.colors.length)) {
      this.host.announce(
        about(this.#words, 'placed', color, { piece, squares: squares.join(' ') }),
      );
    }
    this.#live.sync(game, added.length);
    if (game === this.game) this.#tellNews();
    return true;
  }

  override undo(): void {
    this.#follow();
    const earlier = this.#mayUndo && this.#lastTurnHere;
    if (!earlier) return;
    for (let game = this.game; game !== earlier;) game = this.#steps.undo(game) ?? earlier;
    this.#live.goTo(earlier, 'undo');
    this.surface.say(this.#words('undone'));
  }

  override redo(): void {
    this.#follow();
    if (!this.#mayUndo || !this.#steps.canRedo) return;
    let { game } = this;
    do game = this.#steps.redo(game) ?? game;
    while (this.#steps.canRedo && !isTurnHere(game, this.seats));
    this.#passes.skip(game);
    this.#live.goTo(game, 'redo');
    this.surface.say(this.#words('redone'));
  }

  override reset(): void {
    this.#leaveFor({ game: this.start, resigned: [] }, this.#lastGame.standing, 'reset');
  }

  render(additions: PlayAdditions = {}): TemplateResult {
    if (this.inner) return this.inner.render();
    const { game, seats, start, store, surface } = this;
    // A reader who has looked away sees all that the others have played, and not just the last move.
    const since = seats.elsewhere?.length ? this.#lastTurnHere?.moves.length : undefined;
    const others = since === undefined ? [] : game.moves.slice(since + 1, -1);
    const last = this.#lastGame.standing;
    const table = {
      surface,
      store,
      start,
      game,
      seats,
      origin: this.#settings.origin,
      hasBegun: !!this.#lastTurnHere,
      mayUndo: this.#mayUndo,
      isBusy: this.#adviser.isThinking || (this.#opponent.isHurrying && !game.over),
      hasLastEnded: !!last && hasEnded(last.game, { ...seats, resigned: last.resigned }),
      aids: this.#aids.actions,
      board: {
        ...this.#live.landing,
        extra: this.#outlinesOf(...others.slice(-game.colors.length)),
      },
    };
    return playView(table, this.#commands(), additions);
  }

  #commands(): Commands {
    const { game, seats } = this;
    const last = this.#settings.seat ? undefined : this.#lastGame.standing;
    const isPlaying = this.#access !== 'look' && peopleHere(game, seats).length > 0;
    const maySkip = !!this.#computersTurn && isLeftToComputer(game, seats);
    return {
      undo: !!this.#lastTurnHere && (() => this.undo()),
      redo: this.#steps.canRedo && (() => this.redo()),
      suggest: this.#isTurnHere && (() => this.#adviser.ask()),
      skip: maySkip && (() => (this.#opponent.isHurrying = true)),
      resign: isPlaying && !game.over && (() => this.#resign()),
      review: this.#live.hasMoved && (() => void this.#review()),
      restart: () => this.reset(),
      bringBack: !!last && (() => this.#bringBack(last)),
    };
  }

  #resign(): void {
    this.#follow();
    const { game, seats } = this;
    if (this.#hasEnded) return;
    const player = moverOf(game, nextColorHere(game, seats));
    const resigned = (this.#drawn.resigned = [...this.#drawn.resigned, player]);
    this.surface.clear();
    this.#changed();
    this.host.emit('resign', { player, resigned: [...resigned] });
    if (resigned === this.#drawn.resigned) this.#tellNews();
  }

  async #review(): Promise<void> {
    const { game } = this;
    const { ReviewMode } = await this.host.load(REVIEW);
    if (this.inner || game !== this.game) return;
    // The board is drawn anew after the review, and its last piece must not land again.
    this.#live.follow(game);
    const leave = () => {
      this.enterQuietly();
      this.host.focus('review');
    };
    const [stops, { origin }] = [stopsOf(this.#statesOf(game)), this.#settings];
    const subject = { stops, origin, seats: () => this.seats, leave };
    this.enterQuietly((host) => new ReviewMode(host, subject));
  }

  #bringBack(last: Standing): void {
    this.#passes.skip(last.game);
    this.#leaveFor(last, undefined, 'restore');
    this.host.announce(headlineOf(this.#words, this.game, this.seats));
  }

  /** The game in play becomes the last game. If it is not worth that, `otherwise` does. */
  #leaveFor(standing: Standing, otherwise: Standing | undefined, cause: ChangeCause): void {
    this.#lastGame.standing = this.#worthKeeping ?? otherwise;
    this.#prepareFor(standing);
    this.#live.goTo(standing.game, cause);
  }

  /** Takes over what another tab or board has stored. Returns whether that was news. */
  #follow(): boolean {
    const stored = this.#saved.otherThan(this.#standing);
    if (!stored) return false;
    if (this.inner) this.enterQuietly();
    this.#prepareFor(stored);
    this.#passes.skip(stored.game);
    this.#opponent.isHurrying = false;
    this.#live.follow(stored.game);
    return true;
  }

  /** Resets the undo history and the resignations, for a game that no move, undo or redo led to. */
  #prepareFor({ game, resigned }: Standing): void {
    this.#drawn.resigned = resigned;
    this.#steps.restart(this.#statesOf(game).slice(0, -1));
  }

  /** It runs before the page hears of a change, so that a listener finds everything up to date. */
  #changed(): void {
    const { game, seats, surface } = this;
    if (this.inner) this.enterQuietly();
    if (this.#live.landing.dropped) this.#prepareFor(this.#standing);
    this.#passes.takeBack(game);
    this.#opponent.isHurrying &&= !game.over && isLeftToComputer(game, seats);
    const hand = this.#hasEnded ? 0 : handBits(game.position, this.#scene.figure.color);
    if (surface.holder.held && !(hand & surface.holder.held.shape.bit)) surface.holder.putBack();
    if (this.#hasEnded) surface.sheet.dropQuestion();
    this.#saved.write(this.#standing);
    this.#lastGame.write(this.#worthKeeping);
  }

  #tellNews(): void {
    const { game, seats, host } = this;
    const isNews = this.#hasEnded || this.#isTurnHere || !!seats.elsewhere?.length;
    this.#passes.report(game);
    if (isNews) host.announce(headlineOf(this.#words, game, seats));
    if (game.over) host.announce(scoreLine(this.#words, game, seats));
    if (this.#hasEnded && game === this.game) {
      host.emit('gameover', { scores: game.scores, winners: winnersAmong(game, seats) });
    }
  }

  /** The states of a game since this board's start. */
  #statesOf(game: Game): Game[] {
    return historyOf(game).slice(this.start.moves.length);
  }

  #movesOf(game: Game): Move[] {
    return game.moves.slice(this.start.moves.length);
  }
}

function countInCommon(one: readonly Move[], other: readonly Move[]): number {
  const index = one.findIndex((move, at) => String(move) !== String(other[at]));
  return index < 0 ? one.length : index;
}
