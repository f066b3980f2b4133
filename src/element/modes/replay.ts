import { html, type TemplateResult } from 'lit/html.js';
import { figureOf, parseAnnotations } from '../../draw/figure.js';
import { sentences } from '../../draw/phrases.js';
import type { Game } from '../../engine/game.js';
import { splitMoves } from '../../engine/move.js';
import { playOn } from '../../engine/play-on.js';
import type { SgfNode } from '../../sgf/node.js';
import { toSgf } from '../../sgf/write.js';
import type { Content } from '../content.js';
import type { Host } from '../host.js';
import { clamp } from '../input/held.js';
import { handleKeys } from '../input/keys.js';
import { Task } from '../task.js';
import { pictureView } from '../views/board.js';
import { controlsView } from '../views/controls.js';
import { download } from '../views/download.js';
import { frameView, statusView } from '../views/frame.js';
import { scoreboardView, type Seats, turnLine } from '../views/players.js';
import { moveListView, scrubberView, variationsView } from '../views/replay.js';
import { type Line, lineThrough } from './line.js';
import { Mode } from './mode.js';
import { PlayMode } from './play.js';

const AUTOPLAY_MS = 1100;
const READING_MS_PER_LETTER = 45;

/** Steps through a record or a list of moves. */
export class ReplayMode extends Mode {
  readonly #content: Content;
  readonly #choices = new Map<SgfNode, SgfNode>();
  readonly #timer = new Task();
  #line: Line;
  #index: number;
  #playing = false;
  #steppedOn = false;
  #scrolledTo?: number;

  constructor(host: Host, content: Content) {
    super(host);
    this.#content = content;
    this.#line = this.#follow();
    const { step } = host.settings;
    this.#index = Math.min(step === 'end' ? Infinity : step, this.#last);
  }

  override get game(): Game {
    return this.inner?.game ?? this.#line.stops[this.#index].game;
  }

  get #last(): number {
    return this.#line.stops.length - 1;
  }

  get #seats(): Seats {
    const { names } = this.host.settings;
    return { names: names.length ? names : (this.#content.record?.names ?? []), computers: [] };
  }

  override opened(): void {
    super.opened();
    const message = this.#line.error;
    if (message && !this.inner) this.host.emit('loaderror', { message });
  }

  override undo(): void {
    if (this.inner) super.undo();
    else this.#seek(this.#index - 1);
  }

  override reset(): void {
    if (this.inner) this.enter();
    this.#seek(0);
  }

  override wake(): void {
    super.wake();
    if (!this.#playing || !this.host.watched) return this.#timer.cancel();
    const { comment = '' } = this.#line.stops[this.#index];
    const pause = AUTOPLAY_MS + Math.min(comment.length, 300) * READING_MS_PER_LETTER;
    if (!this.#timer.running) this.#timer.after(pause, () => this.#seek(this.#index + 1, true));
  }

  override stop(): void {
    super.stop();
    this.#timer.cancel();
  }

  render(): TemplateResult {
    if (this.inner)
      return this.inner.render({ actions: [{ name: 'toReplay', run: () => this.enter() }] });
    const { host, game } = this;
    const { stops, error } = this.#line;
    const [index, last, seats] = [this.#index, this.#last, this.#seats];
    const { comment } = stops[index];
    const seek = (to: number) => this.#seek(to);
    const go = (name: 'toStart' | 'back' | 'forward' | 'toEnd', to: number) => ({
      name,
      disabled: clamp(to, 0, last) === index,
      run: () => seek(to),
    });
    const onKey = (event: KeyboardEvent) => {
      if (event.target instanceof HTMLInputElement) return;
      handleKeys(event, {
        arrowleft: () => seek(this.#index - 1),
        arrowright: () => seek(this.#index + 1),
        home: () => seek(0),
        end: () => seek(last),
      });
    };
    return frameView({
      kind: 'replay',
      onKey,
      header: scoreboardView(host, game, seats),
      status: statusView(host, {
        headline: this.#headline(),
        turn: game.lastMove?.color,
        aside: `${index} / ${last}`,
      }),
      board: pictureView(
        host,
        figureOf(game, parseAnnotations({ show: host.settings.show }, game.position)),
        {
          wholeGame: true,
          focusable: true,
          last: game.lastMove,
          dropped: this.#steppedOn,
        },
      ),
      side: html`
        <div class="notes" tabindex="0" role="group" aria-label=${host.words('comments')}>
          ${error && html`<p class="bad" part="error">${error}</p>`}
          ${variationsView(host, stops, index, (fork, node) => this.#vary(fork, node))}
          <p dir="auto" class="comment">${comment}</p>
        </div>
        ${moveListView(host, stops, index, seek)} ${scrubberView(host, index, last, seek)}
        ${controlsView(host, [
          go('toStart', 0),
          go('back', index - 1),
          {
            name: this.#playing ? 'pause' : 'autoplay',
            disabled: !last,
            run: () => this.#toggleAutoplay(),
          },
          go('forward', index + 1),
          go('toEnd', last),
          { name: 'playOn', disabled: game.over, run: () => this.#playOn() },
          {
            name: 'download',
            run: () => download(toSgf(this.#content.record ?? stops[last].game, seats)),
          },
        ])}
      `,
    });
  }

  /** Keeps the current move in view within its list, without scrolling the page. */
  override rendered(root: ShadowRoot): void {
    const list = root.querySelector('.moves');
    const current = list?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!list || !current || this.#scrolledTo === this.#index) return;
    this.#scrolledTo = this.#index;
    if (list.contains(root.activeElement)) current.focus({ preventScroll: true });
    list.scrollTo(
      current.offsetLeft - list.clientWidth / 2,
      current.offsetTop - list.clientHeight / 2,
    );
  }

  #follow(): Line {
    const { record, game } = this.#content;
    const line = record ? lineThrough(record, this.#choices) : { stops: [{ game }] };
    const stops = [...line.stops];
    const onMainLine = [...this.#choices].every(([fork, node]) => node === fork.children[0]);
    if (line.error || !onMainLine) return line;
    const moves = splitMoves(this.host.settings.moves);
    const end = stops.at(-1)!.game;
    try {
      // Each prefix is played afresh so that an error gives the move's number.
      moves.forEach((_, index) =>
        stops.push({ game: playOn(end, moves.slice(0, index + 1), true) }),
      );
      return { stops };
    } catch (error) {
      return { stops, error: (error as Error).message };
    }
  }

  #headline(): string {
    const { host, game } = this;
    const { lastMove } = game;
    const mark = this.#line.stops[this.#index].node?.mark;
    if (!lastMove || game.over) return turnLine(host, game, this.#seats);
    return sentences(
      host.about('played', lastMove.color, { piece: lastMove.piece }),
      mark && host.words(mark),
    );
  }

  #seek(to: number, playing = false): void {
    const { host } = this;
    const index = clamp(to, 0, this.#last);
    this.#steppedOn = index === this.#index + 1;
    this.#index = index;
    this.#playing = playing && index < this.#last;
    this.#timer.cancel();
    host.announce(
      sentences(
        this.#headline(),
        this.game.lastMove?.squares.join(' '),
        this.#line.stops[index].comment,
      ),
    );
    host.reportScores(this.game);
    this.wake();
  }

  #toggleAutoplay(): void {
    if (this.#playing) this.#seek(this.#index);
    else this.#seek(this.#index < this.#last ? this.#index + 1 : 0, true);
  }

  #vary(fork: SgfNode, node: SgfNode): void {
    this.#choices.set(fork, node);
    this.#line = this.#follow();
    this.#seek(this.#index);
  }

  #playOn(): void {
    this.#seek(this.#index);
    this.#scrolledTo = undefined;
    this.enter(
      new PlayMode(this.host, this.game, {
        names: [...this.#seats.names],
        allowUndo: true,
        storageKey: '',
      }),
    );
  }
}
