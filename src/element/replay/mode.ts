import type { TemplateResult } from 'lit';
import { about } from '../../draw/describe.js';
import { type Annotations, type Figure, figureOf, parseAnnotations } from '../../draw/figure.js';
import { sentences } from '../../draw/phrases.js';
import type { Game } from '../../engine/game.js';
import { stepNumber } from '../../markup/settings.js';
import { type Line, lineOf, markupAt, type Path, type Stop } from '../../sgf/line.js';
import type { GameTree } from '../../sgf/tree.js';
import { seatingFault } from '../play/seats.js';
import { REVIEW } from '../review/part.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { Autoplay } from '../ui/autoplay.js';
import { clamp } from '../ui/clamp.js';
import { action } from '../ui/controls.js';
import { type Seats, turnLine } from '../ui/players.js';
import { Sheet } from '../ui/sheet.js';
import { REPLAY_STRINGS } from './strings.js';
import { REPLAY_STYLES } from './styles.js';
import { replayView } from './view.js';

const PLAY_ON = new Part(() => import('./play-on.js'));

const AUTOPLAY_MS = 1100;
const READING_MS_PER_LETTER = 45;

/** Steps through a record or a list of moves. */
export class ReplayMode extends Mode {
  protected readonly ownStyles = REPLAY_STYLES;
  override readonly heeds = ['step', 'autoplay', 'loop', 'crop', 'marks', 'computer'] as const;
  readonly autoplay: Autoplay;
  readonly sheet: Sheet;
  #line: Line;
  #index: number;
  #hasSteppedOn = false;
  #annotations: Annotations = {};

  readonly #figure = memo((stop: Stop, given: Annotations) =>
    figureOf(stop.game, { ...given, marks: [...(given.marks ?? []), ...markupAt(stop)] }),
  );

  constructor(
    host: Host,
    readonly tree: GameTree,
    private readonly hasText: boolean,
  ) {
    super(host);
    this.#line = lineOf(tree);
    this.#index = Math.min(stepNumber(host.settings.step), this.last);
    this.sheet = new Sheet(host);
    this.autoplay = new Autoplay(host, () => ({
      index: this.#index,
      last: this.inner ? 0 : this.last,
      pause: AUTOPLAY_MS + Math.min(this.stop.comment.length, 300) * READING_MS_PER_LETTER,
      show: (index) => this.#show(index),
    }));
  }

  override get game(): Game {
    return this.inner?.game ?? this.stop.game;
  }

  override get warnings(): readonly string[] {
    const unseated = seatingFault(this.tree.start, this.host.settings.computer);
    if (this.last || this.#line.error) return unseated ? [unseated] : [];
    const cause = this.hasText ? 'its text has no moves' : 'it has no record and no moves';
    return [`There is nothing to replay: ${cause}.`];
  }

  get words() {
    return this.host.wordsFor(REPLAY_STRINGS);
  }

  get line(): Line {
    return this.#line;
  }

  get index(): number {
    return this.#index;
  }

  get last(): number {
    return this.#line.stops.length - 1;
  }

  get stop(): Stop {
    return this.#line.stops[this.#index];
  }

  get figure(): Figure {
    return this.#figure(this.stop, this.#annotations);
  }

  /** Whether the last move has only just been stepped to. */
  get hasSteppedOn(): boolean {
    return this.#hasSteppedOn;
  }

  get seats(): Seats {
    const { names } = this.host.settings;
    return { names: names.length ? names : this.tree.names, computers: [] };
  }

  get headline(): string {
    const { words } = this;
    const { game, move, verdict } = this.stop;
    if (!move || game.over) return turnLine(words, game, this.seats);
    return sentences(
      about(words, 'played', move.color, { piece: move.piece }),
      verdict && words(verdict),
    );
  }

  override configure(): void {
    const { crop, marks, show } = this.host.settings;
    this.#annotations = parseAnnotations({ crop, marks, show }, this.stop.game.position);
    super.configure();
  }

  override opened(): void {
    super.opened();
    const message = this.#line.error;
    if (message && !this.inner) this.host.emit('loaderror', { message });
  }

  override undo(): void {
    if (this.inner) super.undo();
    else this.goTo(this.#index - 1);
  }

  override redo(): void {
    if (this.inner) super.redo();
    else this.goTo(this.#index + 1);
  }

  override reset(): void {
    this.goTo(0);
  }

  override goTo(step: number): void {
    if (this.inner?.host.isQuiet) this.enterQuietly();
    else if (this.inner) this.enter();
    this.autoplay.pause();
    this.#show(step);
    const { move, comment } = this.stop;
    this.host.announce(sentences(this.headline, move?.squares.join(' '), comment));
  }

  /** Follows another variation, as far as the stop at `index`. */
  vary(path: Path, index: number): void {
    this.#line = lineOf(this.tree, path);
    this.#index = -1;
    this.goTo(index);
  }

  async playOn(): Promise<void> {
    this.autoplay.pause();
    const { game } = this.stop;
    const { playOn } = await this.host.load(PLAY_ON);
    if (!this.inner && game === this.stop.game) this.enter((host) => playOn(host, this.tree, game));
  }

  /** Reviews the line that is being followed. */
  async review(): Promise<void> {
    this.autoplay.pause();
    const { ReviewMode } = await this.host.load(REVIEW);
    const { tree, line, index } = this;
    const leave = () => {
      this.enterQuietly();
      this.host.focus('menu');
    };
    const source = { tree, line };
    const subject = { stops: line.stops, index, source, seats: () => this.seats, leave };
    this.sheet.close();
    if (!this.inner) this.enterQuietly((host) => new ReviewMode(host, subject));
  }

  render(): TemplateResult {
    const back = action(this.words, 'toReplay', () => this.enter());
    return this.inner?.render({ actions: [back] }) ?? replayView(this);
  }

  #show(step: number): void {
    const { host, last } = this;
    const [before, index] = [this.#index, clamp(step, 0, last)];
    this.#hasSteppedOn = index === before + 1;
    this.#index = index;
    host.requestUpdate();
    host.reportScores(this.game);
    if (index !== before) host.emit('step', { step: index, steps: last });
  }
}
