import type { TemplateResult } from 'lit';
import type { Mistake } from '../../computer/review.js';
import type { Game } from '../../engine/game.js';
import { inSlices } from '../../engine/slices.js';
import type { Host } from '../shell/host.js';
import { Job } from '../shell/job.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { Part } from '../shell/part.js';
import { clamp } from '../ui/clamp.js';
import { Analysis } from './analysis.js';
import { gamePicture, movesOf, type Picture, type Place, sidelinePicture } from './place.js';
import { RetryMode } from './retry.js';
import { spokenOf, summaryOf } from './status.js';
import { REVIEW_STRINGS } from './strings.js';
import { REVIEW_STYLES } from './styles.js';
import type { Subject } from './subject.js';
import { reviewView } from './view.js';

const DOWNLOAD = new Part(() => import('./download.js'));

/** Shows who led when, and the moves that lost the most. It changes nothing in its subject. */
export class ReviewMode extends Mode {
  protected readonly ownStyles = REVIEW_STYLES;
  readonly analysis: Analysis;
  #place: Place;
  #isStopped = false;
  #hasLookedAround = false;

  readonly #gamePicture = memo(gamePicture);
  readonly #sidelinePicture = memo(sidelinePicture);

  constructor(
    host: Host,
    readonly subject: Subject,
  ) {
    super(host);
    this.analysis = Analysis.of(subject.stops.map(({ game }) => game));
    this.#place = { kind: 'game', index: subject.index };
    new Job(host, {
      input: () => this.isRunning && !this.inner && [this.analysis],
      run: ([analysis], signal) =>
        inSlices(
          analysis.working(() => this.#grown()),
          { signal },
        ),
      done: () => undefined,
    });
    host.focus('graph');
  }

  /** The page goes on seeing the game that is reviewed, whatever the reader tries here. */
  override get game(): Game | undefined {
    return undefined;
  }

  get words() {
    return this.host.wordsFor(REVIEW_STRINGS);
  }

  get place(): Place {
    return this.#place;
  }

  get isRunning(): boolean {
    return !this.#isStopped && !this.analysis.isDone;
  }

  get hasLookedAround(): boolean {
    return this.#hasLookedAround;
  }

  /** The stop that is shown, or from which a sideline branches. */
  get index(): number {
    return this.#place.kind === 'game' ? this.#place.index : this.#place.mistake.index;
  }

  /** How far the reader is along the game or the sideline, and how far it goes. */
  get steps(): { step: number; last: number } {
    const place = this.#place;
    return place.kind === 'game'
      ? { step: place.index, last: this.subject.stops.length - 1 }
      : { step: place.step, last: movesOf(place).length };
  }

  get mistake(): Mistake | undefined {
    const place = this.#place;
    if (place.kind !== 'game') return place.mistake;
    return this.analysis.review.mistakes.find(({ index }) => index === place.index);
  }

  /** Those that no computer made. */
  get ownMistakes(): Mistake[] {
    const { computers } = this.subject.seats();
    return this.analysis.review.mistakes.filter(({ player }) => !computers.includes(player));
  }

  get picture(): Picture {
    const place = this.#place;
    if (place.kind !== 'game') return this.#sidelinePicture(place);
    return this.#gamePicture(this.subject.stops[place.index].game, this.mistake);
  }

  show(place: Place): void {
    this.#place = place;
    this.#hasLookedAround = true;
    this.host.announce(spokenOf(this));
    this.host.requestUpdate();
  }

  /** Moves along the game or the sideline, whichever is shown. */
  override goTo(wanted: number): void {
    const place = this.#place;
    const step = clamp(wanted, 0, this.steps.last);
    this.show(place.kind === 'game' ? { ...place, index: step } : { ...place, step });
  }

  override undo(): void {
    if (this.inner) super.undo();
    else this.goTo(this.steps.step - 1);
  }

  override redo(): void {
    if (!this.inner) this.goTo(this.steps.step + 1);
  }

  toggleRunning(): void {
    this.#isStopped = !this.#isStopped;
    this.host.announce(summaryOf(this));
    this.host.requestUpdate();
  }

  /** Goes through the reader's mistakes, beginning with the one that is shown if it is theirs. */
  retry(): void {
    const { ownMistakes: own, index: shown } = this;
    const first = Math.max(
      0,
      own.findIndex(({ index }) => index === shown),
    );
    const leave = ({ index }: Mistake) => {
      this.enter();
      this.show({ kind: 'game', index });
      this.host.focus('graph');
    };
    const mistakes = [...own.slice(first), ...own.slice(0, first)];
    this.enter((host) => new RetryMode(host, this.subject.stops, mistakes, leave));
  }

  async download(): Promise<void> {
    await (await this.host.load(DOWNLOAD)).downloadReview(this);
  }

  render(): TemplateResult {
    return this.inner?.render() ?? reviewView(this);
  }

  #grown(): void {
    if (this.analysis.isDone) this.host.announce(summaryOf(this));
    this.host.requestUpdate();
  }
}
