import type { TemplateResult } from 'lit';
import { figureOf } from '../../draw/figure.js';
import { sentences } from '../../draw/phrases.js';
import { clamp } from '../../engine/cells.js';
import type { Game } from '../../engine/game.js';
import { inSlices } from '../../engine/slices.js';
import type { ReplayBoard } from '../../markup/replay.js';
import { isMainLine, type Line, lineOf, markupAt, type Stop } from '../../sgf/line.js';
import { type Collection, playerNamesOf, readingRecord } from '../../sgf/record.js';
import type { Path } from '../../sgf/tree.js';
import { downloadAction } from '../play/download.js';
import { REVIEW } from '../review/part.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { Autoplay } from '../ui/autoplay.js';
import { action } from '../ui/controls.js';
import type { Seats } from '../ui/players.js';
import { Sheet } from '../ui/sheet.js';
import { REPLAY_STRINGS } from './strings.js';
import { REPLAY_STYLES } from './styles.js';
import { stopHeadline, replayView } from './view.js';

const PLAY_ON = new Part(() => import('./play-on.js'));

const AUTOPLAY_MS = 1100;
const READING_MS_PER_LETTER = 45;

/** A notch of a mouse's wheel is at least this many pixels. A touchpad adds them up a few at a time. */
const WHEEL_PIXELS = 40;

/** Steps through a record or a list of moves. */
export class ReplayMode extends Mode {
  protected readonly ownStyles = REPLAY_STYLES;
  readonly #autoplay: Autoplay;
  readonly #sheet: Sheet;
  readonly #drawn: { collection: Collection; line: Line; index: number; hasSteppedOn: boolean };
  #wheeled = 0;

  /** The writer's `marks`, `crop` and `show` are about the writer's game alone. */
  readonly #figure = memo((stop: Stop, board?: ReplayBoard) =>
    board ? board.figureAt(stop) : figureOf(stop.game, { marks: markupAt(stop) }),
  );

  constructor(
    host: Host,
    private readonly board: () => ReplayBoard,
  ) {
    super(host);
    const { collection, mainLine, step } = board();
    this.#drawn = host.state({ collection, line: mainLine, index: step, hasSteppedOn: false });
    this.#sheet = new Sheet(host);
    this.#autoplay = new Autoplay(host, () => ({
      index: this.#drawn.index,
      last: this.inner ? 0 : this.#last,
      pause: AUTOPLAY_MS + Math.min(this.#stop.comment.length, 300) * READING_MS_PER_LETTER,
      show: (to) => this.#stepTo(to),
    }));
  }

  override get game(): Game {
    return this.inner?.game ?? this.#stop.game;
  }

  get #writersCollection(): Collection {
    return this.board().collection;
  }

  get #words() {
    return this.host.wordsFor(REPLAY_STRINGS);
  }

  get #last(): number {
    return this.#drawn.line.stops.length - 1;
  }

  get #stop(): Stop {
    return this.#drawn.line.stops[this.#drawn.index];
  }

  get #isWritersGame(): boolean {
    return this.#drawn.collection === this.#writersCollection;
  }

  /** The names that the writer gave in place of the record's, if any. */
  get #givenNames(): readonly string[] | undefined {
    const { names } = this.host.settings;
    return names.length && this.#isWritersGame ? names : undefined;
  }

  get #seats(): Seats {
    const names = this.#givenNames ?? playerNamesOf(this.#drawn.collection.record);
    return { names, computers: [] };
  }

  override undo(): void {
    if (this.inner) super.undo();
    else this.#show(this.#drawn.index - 1);
  }

  override redo(): void {
    if (this.inner) super.redo();
    else this.#show(this.#drawn.index + 1);
  }

  override reset(): void {
    this.goTo(0);
  }

  /** The page counts steps along the main line of the writer's game, wherever the reader has gone. */
  override goTo(step: number): void {
    this.#show(step, [], this.#writersCollection);
  }

  render(): TemplateResult {
    const { host } = this;
    const words = this.#words;
    if (this.inner)
      return this.inner.render({ actions: [action(words, 'toReplay', () => this.enter())] });
    const { collection, line } = this.#drawn;
    const [start] = line.stops;
    const whole = { game: start.game, origin: { collection, stop: start } };
    return replayView({
      ...this.#drawn,
      host,
      words,
      figure: this.#figure(this.#stop, this.#isWritersGame ? this.board() : undefined),
      seats: this.#seats,
      fault: this.#isWritersGame && isMainLine(line.path) ? undefined : line.error,
      autoplay: this.#autoplay,
      sheet: this.#sheet,
      download: downloadAction(host, whole, { names: this.#givenNames }),
      show: (index, path) => this.#show(index, path),
      chooseGame: (index) => void this.#chooseGame(index),
      wheel: (event) => this.#wheel(event),
      playOn: () => void this.#playOn(),
      review: () => void this.#review(),
    });
  }

  #show(step: number, path?: Path, collection = this.#drawn.collection): void {
    if (this.inner?.host.isQuiet) this.enterQuietly();
    else if (this.inner) this.enter();
    this.#autoplay.pause();
    const { line } = this.#drawn;
    const isSameLine =
      collection === this.#drawn.collection &&
      (!path || (isMainLine(path) && isMainLine(line.path)));
    this.#drawn.collection = collection;
    this.#stepTo(step, isSameLine ? line : lineOf(collection.record, path));
    const stop = this.#stop;
    const headline = stopHeadline(this.#words, stop, this.#seats);
    this.host.announce(sentences(headline, stop.move?.squares.join(' '), stop.comment));
  }

  #stepTo(step: number, line = this.#drawn.line): void {
    const { host } = this;
    const last = line.stops.length - 1;
    const index = clamp(step, 0, last);
    const before = line === this.#drawn.line ? this.#drawn.index : NaN;
    Object.assign(this.#drawn, { line, index, hasSteppedOn: index === before + 1 });
    host.reportScores(this.game);
    if (index !== before) host.emit('step', { step: index, steps: last });
  }

  async #chooseGame(index: number): Promise<void> {
    const given = this.#writersCollection;
    if (index === given.index) return this.goTo(0);
    const { scoring, stated } = this.host.settings;
    const options = stated.includes('scoring') ? { scoring } : {};
    const record = await inSlices(readingRecord({ root: given.roots[index] }, options));
    const roots = given.roots.map((root, each) =>
      each === given.index ? given.record.root : root,
    );
    this.#show(0, [], { ...given, roots, index, record });
  }

  /** Steps while the replay has the focus. Otherwise, and at either end, the page scrolls. */
  #wheel(event: WheelEvent): void {
    const { deltaY, deltaMode, ctrlKey } = event;
    const to = this.#drawn.index + Math.sign(deltaY);
    const isStep = !!deltaY && !ctrlKey && to >= 0 && to <= this.#last;
    if (!isStep || !this.host.element.matches(':focus-within')) return;
    event.preventDefault();
    this.#wheeled += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL_PIXELS;
    if (Math.abs(this.#wheeled) < WHEEL_PIXELS) return;
    this.#wheeled = 0;
    this.#show(to);
  }

  async #playOn(): Promise<void> {
    this.#autoplay.pause();
    const origin = { collection: this.#drawn.collection, stop: this.#stop };
    const { matchFrom } = await this.host.load(PLAY_ON);
    if (this.inner || origin.stop !== this.#stop) return;
    this.enter((host) => matchFrom(host, this.#writersCollection, origin, () => this.#seats.names));
  }

  /** Reviews the line that is being followed. */
  async #review(): Promise<void> {
    this.#autoplay.pause();
    const { ReviewMode } = await this.host.load(REVIEW);
    const { collection, line, index } = this.#drawn;
    const { stops } = line;
    const leave = () => {
      this.enterQuietly();
      this.host.focus('menu');
    };
    const origin = { collection, stop: stops[this.#last] };
    const subject = { stops, index, origin, seats: () => this.#seats, leave };
    this.#sheet.close();
    if (!this.inner) this.enterQuietly((host) => new ReviewMode(host, subject));
  }
}
