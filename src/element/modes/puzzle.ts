import type { TemplateResult } from 'lit/html.js';
import type { AnnotationText } from '../../draw/figure.js';
import { sentences } from '../../draw/phrases.js';
import type { Cell } from '../../engine/cells.js';
import type { Game } from '../../engine/game.js';
import { historyOf } from '../../engine/history.js';
import { type Move, withColor } from '../../engine/move.js';
import { playOn } from '../../engine/play-on.js';
import { inSlices } from '../../engine/slices.js';
import { type Hint, hinting, lifted } from '../../puzzle/hint.js';
import { solving } from '../../puzzle/solve.js';
import { except, playable } from '../../puzzle/task.js';
import { withMoves } from '../content.js';
import type { Host } from '../host.js';
import type { Held } from '../input/held.js';
import { type DailyNote, movesSince, type PuzzleEntry } from '../saved/entries.js';
import type { Slot } from '../saved/store.js';
import { Task } from '../task.js';
import { puzzleBar, shareText, solvedView } from '../views/puzzle.js';
import { tableView } from '../views/table.js';
import { Clock } from './clock.js';
import type { Surround } from './mode.js';
import { Table } from './table.js';

export interface PuzzleOptions {
  readonly slot: Slot<PuzzleEntry>;
  /** Without one, the puzzle is solved in the background, and its author told if it cannot be. */
  readonly solution?: readonly Move[];
  /** What the share text calls it. */
  readonly title?: () => string;
  readonly daily?: (stored?: DailyNote) => DailyNote;
}

const piecesLeft = (game: Game): number =>
  game.colors.flatMap((color) => game.position.hand(color)).length;

/** Reads an author's solution, and throws unless it places every piece. */
export function readSolution(start: Game, moves: string): Move[] | undefined {
  const end = withMoves(start, moves, true);
  if (end === start) return undefined;
  if (piecesLeft(end)) throw new Error('The solution does not place every piece.');
  return end.moves;
}

/** Place every piece. Nobody else moves, and any placement can be taken back. */
export class PuzzleMode extends Table {
  readonly #options: PuzzleOptions;
  readonly #clock = new Clock();
  readonly #tick = new Task();
  readonly #survey = new Task();
  /** Looks for a hint, or plays the solution. */
  readonly #helper = new Task();
  /** Empty if the survey found none. */
  #solution?: readonly Move[];
  #past: Game[] = [];
  #future: Game[] = [];
  #advice?: { readonly hint: Hint; given: number };
  #hints = 0;
  #begun = false;
  #gaveUp = false;
  #revealing = false;

  constructor(host: Host, start: Game, options: PuzzleOptions) {
    super(host, start);
    this.#options = options;
    this.#solution = options.solution;
    this.current = this.#resume() ?? start;
  }

  get solved(): boolean {
    return !piecesLeft(this.game);
  }

  /** Whether the reader has begun and not yet finished. */
  get underWay(): boolean {
    return this.#begun && !this.solved;
  }

  override get mayHover(): boolean {
    return !this.#revealing;
  }

  protected override get annotations(): AnnotationText {
    const hint = this.#advice?.hint;
    return {
      show: this.aids,
      marks: hint?.kind === 'lift' ? `${hint.move}`.replace(/\w+/g, '$&=×') : '',
    };
  }

  override play(move: Move | string): boolean {
    return !this.#revealing && super.play(move);
  }

  /** Lifts a placed piece into the hand, and sends whatever hung on it back to the tray. */
  protected override pressed(cell: Cell): void {
    const { game, host, start } = this;
    const move = game.moves.find(({ cells }) => cells.includes(cell));
    if (!move || this.solved || this.#revealing) return super.pressed(cell);
    const isKnownWrong = this.#advice?.hint.kind === 'lift';
    const kept = lifted(start.position, game.moves, move, start.rules);
    this.#branchTo(playOn(start, kept, true));
    this.choose(move.color);
    if (!isKnownWrong) this.holder.hover(move.placement);
    const count = game.moves.length - kept.length - 1;
    this.say(
      sentences(
        host.words('lifted', { piece: move.piece }),
        count > 0 && host.words('alsoLifted', { count }),
      ),
      count > 0 ? 'news' : undefined,
    );
  }

  override heldChanged(before?: Held): void {
    super.heldChanged(before);
    if (this.holder.held && !this.#begun) this.#begin();
  }

  override undo(): void {
    this.#travel(this.#past, this.#future, 'undone');
  }

  override reset(): void {
    if (this.solved) [this.#begun, this.#hints, this.#clock.seconds] = [false, 0, 0];
    this.#branchTo(this.start);
  }

  override wake(): void {
    const { host, start } = this;
    this.#runClock(this.underWay && !this.#revealing && host.connected && !document.hidden);
    if (!host.connected) return;
    if (!this.#solution && !this.#survey.running) {
      this.#survey.start(
        (signal) => inSlices(solving(start.position, { limit: 1, rules: start.rules }), { signal }),
        ({ solutions: [solution = []], complete }) => {
          this.#solution = solution;
          if (complete && !solution.length) {
            this.say(host.words('unsolvable'), 'bad');
            host.emit('loaderror', { message: host.words('unsolvable') });
          }
          host.redraw();
          this.wake();
        },
      );
    }
    if (this.#revealing && this.#solution && !this.#helper.running)
      this.#revealNext(this.#solution);
  }

  override stop(): void {
    this.#runClock(false);
    this.#survey.cancel();
    this.#helper.cancel();
  }

  override restore(): void {
    const game = this.#resume();
    if (game && movesSince(this.start, game) !== movesSince(this.start, this.game)) this.goTo(game);
    this.host.redraw();
  }

  protected override changed(): void {
    super.changed();
    this.#advice = undefined;
    this.#helper.cancel();
    this.#save();
  }

  protected moved(before: Game): void {
    const { game, host } = this;
    this.#past.push(before);
    this.#future = [];
    if (this.#revealing) return;
    this.#begin();
    if (this.solved) {
      host.announce(host.words('solved'));
      const seconds = Math.floor(this.#clock.seconds);
      host.emit('solve', {
        moves: game.moves.map(this.colors.length > 1 ? withColor : String),
        hints: this.#hints,
        seconds,
      });
    } else if (game.over) {
      this.say(host.words('stuck'), 'bad');
    }
  }

  render({ header, actions = [], note }: Surround = {}): TemplateResult {
    const { game, host, solved } = this;
    const { words, settings } = host;
    const left = words('toPlace', { count: piecesLeft(game) });
    const restart = { name: 'restart', disabled: !game.lastMove, run: () => this.reset() } as const;
    const title = this.#options.title?.() ?? (settings.caption || words('puzzle'));
    const won = solved && !this.#gaveUp;
    // Only when it is shown, because loading the language's list format takes as long as a render.
    const share = won ? shareText(host, title, this.#clock.seconds, this.#hints) : '';
    return tableView(this, {
      header: header ?? puzzleBar(title),
      headline: solved ? words(won ? 'solved' : 'revealed') : left,
      turn: solved ? undefined : this.color,
      aside: String(this.#clock),
      idle: solved
        ? note
        : words(
            this.#revealing
              ? 'revealed'
              : game.over
                ? 'stuck'
                : game.lastMove
                  ? 'mayLift'
                  : 'puzzleGoal',
          ),
      busy: this.#survey.running || (this.#helper.running && !this.#revealing),
      result: solved && solvedView(share),
      celebrating: won && !!this.dropped,
      actions: solved
        ? [won && { name: 'share', main: true, run: () => this.#share(share) }, restart, ...actions]
        : [
            { name: 'undo', disabled: !this.#past.length, run: () => this.undo() },
            {
              name: 'redo',
              disabled: !this.#future.length,
              run: () => this.#travel(this.#future, this.#past, 'redone'),
            },
            restart,
            { name: 'hint', disabled: this.#revealing, run: () => this.#hint() },
          ],
      menu: [
        { name: 'giveUp', run: () => this.ask('askGiveUp', 'giveUp', () => this.#giveUp()) },
        ...actions,
      ],
      roomy: true,
      note,
    });
  }

  #begin(): void {
    this.#begun = true;
    this.wake();
  }

  #runClock(running: boolean): void {
    const stopping = this.#clock.running && !running;
    this.#clock.running = running;
    // Only the time is saved: another tab may have moved on meanwhile.
    if (stopping)
      this.#options.slot.update((stored = this.#entry()) => ({
        ...stored,
        seconds: Math.max(stored.seconds, this.#entry().seconds),
      }));
    if (!running || !this.host.onScreen) return this.#tick.cancel();
    this.#tick.after(1000 - ((this.#clock.seconds * 1000) % 1000), () => {
      this.host.redraw();
      this.wake();
    });
  }

  #branchTo(game: Game): void {
    if (game.lastMove !== this.game.lastMove) this.#past.push(this.game);
    [this.#future, this.#revealing] = [[], false];
    this.goTo(game);
  }

  #travel(from: Game[], to: Game[], news: 'undone' | 'redone'): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    this.#revealing = false;
    this.goTo(game);
    this.host.announce(this.host.words(news));
  }

  /** The first press says whether it can be solved, the second which piece, the third where. */
  #hint(): void {
    const { host, start, game, holder } = this;
    const advice = this.#advice;
    if (!advice) {
      const known = this.#solution?.length ? this.#solution : undefined;
      this.#helper.start(
        (signal) =>
          inSlices(hinting(start.position, game.moves, { known, rules: start.rules }), { signal }),
        (hint) => {
          this.#advice = { hint, given: 0 };
          this.#hint();
        },
      );
      return host.redraw();
    }
    const { hint } = advice;
    if (hint.kind === 'unsolvable' || hint.kind === 'unknown')
      return this.say(host.words(hint.kind));
    const steps =
      hint.kind === 'lift'
        ? (['hintLift'] as const)
        : (['hintSolvable', 'hintPiece', 'hintPlace'] as const);
    if (advice.given < steps.length) this.#hints++;
    const step = steps[Math.min(advice.given++, steps.length - 1)];
    const { color, piece, placement, squares } = hint.move;
    if (step === 'hintPiece' || step === 'hintPlace') {
      if (color !== this.color) this.choose(color);
      this.#advice = advice;
      if (step === 'hintPiece') holder.pick(piece);
      else holder.hover(placement);
    }
    this.say(host.about(step, color, { piece, squares: squares.join(' ') }), 'news');
    this.#begin();
    this.#save();
  }

  #giveUp(): void {
    this.#revealing = true;
    this.notice = undefined;
    this.holder.putBack();
    this.#helper.cancel();
    this.wake();
  }

  #revealNext(solution: readonly Move[]): void {
    const { start, game, host } = this;
    const wrong = except(game.moves, solution);
    const [next] = playable(game.position, except(solution, game.moves), start.rules);
    if (!solution.length || this.solved) {
      this.#revealing = false;
      return solution.length
        ? host.announce(host.words('revealed'))
        : this.say(host.words('unknown'));
    }
    this.#gaveUp = true;
    this.#helper.after(Math.min(600, 8000 / solution.length), () => {
      if (wrong.length)
        this.goTo(
          playOn(start, playable(start.position, except(game.moves, wrong), start.rules), true),
        );
      else if (!this.make(next)) this.#revealing = false;
    });
  }

  #share(text: string): void {
    const { words } = this.host;
    const copy = async () => navigator.clipboard.writeText(`${text}\n${location.href}`);
    copy().then(
      () => this.say(words('copied'), 'good'),
      () => this.say(words('notCopied')),
    );
  }

  #resume(): Game | undefined {
    return this.#options.slot.read(({ moves, hints, seconds, gaveUp }) => {
      const game = withMoves(this.start, moves, true);
      if (!(hints >= 0 && seconds >= 0)) throw new RangeError('Not a puzzle entry.');
      this.#clock.seconds = Math.max(seconds, this.#clock.seconds);
      [this.#hints, this.#gaveUp] = [hints, gaveUp];
      this.#begun ||= !!game.lastMove;
      if (!this.#past.length) this.#past = historyOf(game).slice(0, -1);
      return game;
    });
  }

  #save(): void {
    this.#options.slot.update((stored) => this.#entry(stored));
  }

  #entry(stored?: PuzzleEntry): PuzzleEntry {
    const result = { hints: this.#hints, seconds: Math.floor(this.#clock.seconds) };
    const gaveUp = this.#gaveUp;
    return {
      position: String(this.start.position),
      moves: movesSince(this.start, this.game),
      ...result,
      gaveUp,
      solved: stored?.solved ?? (this.solved && !gaveUp ? result : undefined),
      daily: this.#options.daily?.(stored?.daily),
    };
  }
}
