import type { TemplateResult } from 'lit';
import { figureOf } from '../../draw/figure.js';
import type { Mark, Overlay } from '../../draw/marks.js';
import { sentences } from '../../draw/phrases.js';
import type { Cell } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { historyOf } from '../../engine/history.js';
import { type Move, withColor } from '../../engine/move.js';
import { playOn } from '../../engine/play-on.js';
import { inSlices } from '../../engine/slices.js';
import { withMoves } from '../../markup/content.js';
import { except, lifted, playable } from '../../puzzle/task.js';
import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import { memo } from '../shell/memo.js';
import { Mode, type Surround } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { movesSince } from '../storage/entries.js';
import { Follower } from '../storage/follower.js';
import type { Store } from '../storage/store.js';
import { Aids } from '../surface/aids.js';
import { LiveGame } from '../surface/live-game.js';
import type { Scene } from '../surface/scene.js';
import { Surface } from '../surface/surface.js';
import { UndoHistory } from '../surface/undo-history.js';
import { Clock } from './clock.js';
import { Hints } from './hints.js';
import { piecesLeft } from './pieces-left.js';
import { type Outcome, outcomeOf, type Progress, type ProgressSlot } from './progress.js';
import { PUZZLE_STRINGS } from './strings.js';
import { PUZZLE_STYLES } from './styles.js';
import { puzzleView } from './view.js';

const SOLVER = new Part(() => import('../../puzzle/solve.js'));

export interface PuzzleOptions {
  readonly store: Store;
  readonly slot: ProgressSlot;
  /** Without one, the puzzle is solved in the background, and its author told if it cannot be. */
  readonly solution?: readonly Move[];
  /** What the share text calls it. */
  readonly title?: () => string;
}

/** Where the attempt on the board stands. How the first one ended is its `Outcome`. */
export type Phase = 'untouched' | 'solving' | 'revealing' | 'finished';

/** Place every piece. Nobody else moves, and any placement can be taken back. */
export class PuzzleMode extends Mode {
  protected readonly ownStyles = PUZZLE_STYLES;
  override readonly heeds = ['solution'] as const;
  readonly surface: Surface;
  readonly live: LiveGame;
  readonly aids: Aids;
  readonly hints: Hints;
  readonly clock: Clock;
  readonly history = new UndoHistory<Game>();
  #phase: Phase = 'untouched';
  #outcome?: Outcome;
  #hintCount = 0;
  /** Empty if the solver found none. */
  #solution?: readonly Move[];
  /** Whether the stored progress is this board's doing. If not, the board writes nothing. */
  #isAuthor = false;
  readonly #solver;

  readonly #figure = memo(
    (game: Game, overlays: readonly Overlay[], marks: readonly Mark[], color: Color) =>
      figureOf(game, { overlays, marks }, color),
  );

  constructor(
    host: Host,
    readonly start: Game,
    readonly options: PuzzleOptions,
  ) {
    super(host);
    this.#solution = options.solution;
    this.surface = new Surface(host, () => this.#scene, {
      place: (move) => this.play(move),
      press: (cell) => this.live.press(cell) && this.#lift(cell),
      choose: (color) => this.live.choose(color),
      hold: (held) => held && this.#begin(),
    });
    this.live = new LiveGame(this.surface, start, {
      changed: () => this.#changed(),
      moved: (before) => this.#moved(before),
    });
    this.aids = new Aids(host, options.store);
    this.hints = new Hints(
      this.surface,
      this.live,
      () => (this.#solution?.length ? this.#solution : undefined),
      () => this.#countHint(),
    );
    this.clock = new Clock(
      host,
      () => this.#phase === 'solving',
      () => this.#saveTime(),
    );
    this.live.resume(this.#resume() ?? start);

    new Follower(host, options.store, () => this.#follow());
    this.#solver = new Job(host, {
      input: () => !this.#solution && [start],
      run: async ([{ position, rules }], signal) =>
        inSlices((await host.load(SOLVER)).solving(position, { limit: 1, rules }), { signal }),
      done: ({ solutions: [solution = []], complete }) => this.#solved(solution, complete),
    });
    new Job(host, {
      input: () => this.#phase === 'revealing' && this.#solution && [this.game, this.#solution],
      run: ([, solution], signal) => delay(Math.min(600, 8000 / solution.length), signal),
      done: (_, [, solution]) => this.#revealNext(solution),
    });
  }

  override get game(): Game {
    return this.live.game;
  }

  get words() {
    return this.host.wordsFor(PUZZLE_STRINGS);
  }

  get phase(): Phase {
    return this.#phase;
  }

  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  get isBusy(): boolean {
    return this.#solver.isRunning || this.hints.isSearching;
  }

  get #scene(): Scene {
    const { colors } = this.live;
    const color = this.live.colorAmong(colors);
    const figure = this.#figure(this.game, this.aids.overlays, this.hints.marks, color);
    const access = this.#phase === 'revealing' || this.#phase === 'finished' ? 'look' : 'place';
    return { figure, start: this.start.position, access, colors };
  }

  override configure(): void {
    this.aids.configure();
  }

  override play(move: Move | string): boolean {
    this.#follow();
    return this.#phase !== 'revealing' && this.live.attempt(move);
  }

  override undo(): void {
    this.#follow();
    this.#travelTo(this.history.undo(this.game), 'undone');
  }

  override redo(): void {
    this.#follow();
    this.#travelTo(this.history.redo(this.game), 'redone');
  }

  override reset(): void {
    if (this.#phase === 'finished') {
      this.#phase = 'untouched';
      this.#hintCount = this.clock.seconds = 0;
    }
    this.#branchTo(this.start);
  }

  giveUp(): void {
    this.#phase = 'revealing';
    this.hints.forget();
    this.surface.clear();
  }

  render(surround: Surround = {}): TemplateResult {
    return puzzleView(this, surround);
  }

  #begin(): void {
    if (this.#phase === 'untouched') this.#phase = 'solving';
    this.clock.sync();
  }

  #countHint(): void {
    this.#hintCount++;
    this.#begin();
    this.#save();
  }

  /** Lifts a placed piece into the hand, and sends whatever hung on it back to the tray. */
  #lift(cell: Cell): void {
    this.#follow();
    const { game, start, words, surface } = this;
    const move = game.moves.find(({ cells }) => cells.includes(cell));
    if (!move || this.#phase !== 'solving') return;
    const isKnownWrong = this.hints.marks.length > 0;
    const kept = lifted(start.position, game.moves, move, start.rules);
    this.#branchTo(playOn(start, kept, true));
    this.live.choose(move.color);
    if (!isKnownWrong) surface.holder.hover(move.placement);
    const count = game.moves.length - kept.length - 1;
    const also = count > 0 && words('alsoLifted', { count });
    surface.say(sentences(words('lifted', { piece: move.piece }), also), also ? 'news' : undefined);
  }

  #branchTo(game: Game): void {
    if (game.lastMove !== this.game.lastMove) this.history.record(this.game);
    if (this.#phase === 'revealing') this.#phase = 'solving';
    this.live.goTo(game);
  }

  #travelTo(game: Game | undefined, news: 'undone' | 'redone'): void {
    if (!game) return;
    this.#phase = 'solving';
    this.live.goTo(game);
    this.host.announce(this.words(news));
  }

  #changed(): void {
    const { game } = this;
    this.hints.forget();
    if (!piecesLeft(game)) {
      this.#outcome ??= { kind: 'solved', hints: this.#hintCount, seconds: this.clock.seconds };
      if (this.#phase !== 'revealing') this.#phase = 'finished';
    } else if (game.lastMove) {
      this.#begin();
    }
    this.#save();
  }

  #moved(before: Game): void {
    const { game, host, words } = this;
    this.history.record(before);
    if (this.#phase === 'finished') {
      host.announce(words('solved'));
      host.emit('solve', {
        moves: game.moves.map(this.live.colors.length > 1 ? withColor : String),
        hints: this.#hintCount,
        seconds: this.clock.seconds,
      });
    } else if (this.#phase === 'revealing' && !piecesLeft(game)) {
      this.#phase = 'finished';
      host.announce(words('revealed'));
    } else if (game.over) {
      this.surface.say(words('stuck'), 'bad');
    }
  }

  #solved(solution: readonly Move[], isProved: boolean): void {
    this.#solution = solution;
    if (solution.length || !isProved) return;
    this.surface.say(this.words('unsolvable'), 'bad');
    this.host.emit('loaderror', { message: this.words('unsolvable') });
  }

  /** Takes the reader's wrong pieces off the board, or else places the solution's next. */
  #revealNext(solution: readonly Move[]): void {
    const { start, game } = this;
    const wrong = except(game.moves, solution);
    const [next] = playable(game.position, except(solution, game.moves), start.rules);
    if (!solution.length) {
      this.#phase = 'solving';
      return this.surface.say(this.words('unknown'));
    }
    this.#outcome ??= { kind: 'gave-up' };
    if (wrong.length) {
      this.live.goTo(
        playOn(start, playable(start.position, except(game.moves, wrong), start.rules), true),
      );
    } else if (!this.live.make(next)) {
      this.#phase = 'solving';
    }
  }

  /** Takes in the stored progress, and returns its game if that is not the one on the board. */
  #resume(): Game | undefined {
    return this.options.slot.read((progress) => {
      const { moves, hints, seconds, isFinished } = progress;
      if (!(hints >= 0 && seconds >= 0)) throw new RangeError('This is no progress.');
      const stored = isFinished && this.#solution ? this.#solution.map(withColor).join(' ') : moves;
      const isSame = isFinished
        ? !piecesLeft(this.game)
        : stored === movesSince(this.start, this.game);
      const game = isSame ? undefined : withMoves(this.start, stored, true);
      this.#outcome = outcomeOf(progress) ?? this.#outcome;
      this.#hintCount = hints;
      if (game || seconds > this.clock.seconds) this.clock.seconds = seconds;
      if (!game) return undefined;
      this.#isAuthor = false;
      this.#phase = !piecesLeft(game) ? 'finished' : game.lastMove ? 'solving' : 'untouched';
      this.history.restart(historyOf(game).slice(0, -1));
      return game;
    });
  }

  #follow(): void {
    const game = this.#resume();
    if (!game) return;
    this.hints.forget();
    this.live.follow(game);
  }

  #save(): void {
    this.#isAuthor = true;
    this.options.slot.write(this.#progress(this.options.slot.read((stored) => stored)));
  }

  /** Only the time is saved: another tab may have moved on meanwhile. */
  #saveTime(): void {
    const stored = this.#isAuthor && this.options.slot.read((progress) => progress);
    if (!stored || stored.isFinished || stored.seconds >= this.clock.seconds) return;
    this.options.slot.write({ ...stored, seconds: this.clock.seconds });
  }

  #progress(stored?: Progress): Progress {
    const outcome = (stored && outcomeOf(stored)) ?? this.#outcome;
    return {
      position: String(this.start.position),
      moves: movesSince(this.start, this.game),
      hints: this.#hintCount,
      seconds: this.clock.seconds,
      gaveUp: outcome?.kind === 'gave-up',
      solved:
        outcome?.kind === 'solved' ? { hints: outcome.hints, seconds: outcome.seconds } : undefined,
    };
  }
}
