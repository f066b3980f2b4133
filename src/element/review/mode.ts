import type { TemplateResult } from 'lit';
import { markingMistakes } from '../../computer/annotate.js';
import { type Mistake, NO_REVIEW, type Review, reviewing } from '../../computer/review.js';
import { clamp } from '../../engine/cells.js';
import type { Game } from '../../engine/game.js';
import { inSlices, type Work } from '../../engine/slices.js';
import { fileNameWords, type PlayedGame, recording, writingCollection } from '../../sgf/played.js';
import { playerNamesOf } from '../../sgf/record.js';
import type { Host } from '../shell/host.js';
import { Job } from '../shell/job.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { downloadRecord } from '../ui/download.js';
import type { Seats } from '../ui/players.js';
import {
  gamePicture,
  indexAt,
  mistakeShown,
  type Moment,
  ownMistakes,
  type ReviewedStop,
  type ReviewPicture,
  type ShownReview,
  sidelinePicture,
  stepsOf,
} from './moment.js';
import { RetryMode } from './retry.js';
import { spokenOf, summaryOf } from './status.js';
import { REVIEW_STRINGS } from './strings.js';
import { REVIEW_STYLES } from './styles.js';
import { type ReviewCommands, reviewView } from './view.js';

/** What a game or a replay hands over to be reviewed. */
interface Subject {
  readonly stops: readonly ReviewedStop[];
  /** The stop to show. Without one, the review turns to the reader's first mistake once it is found. */
  readonly index?: number;
  /** Where in a record the last stop's game was played on from, for the download. */
  readonly origin?: PlayedGame['origin'];
  seats(): Seats;
  leave(): void;
}

/** A review as far as it has got, and the work that takes it further. */
interface ReviewUnderWay {
  review: Review;
  readonly work: Work<Review>;
}

/** Kept under the game's last state, so that a review which is opened again goes on where it was. */
const analyses = new WeakMap<Game, ReviewUnderWay>();

function analysisOf(games: readonly Game[]): ReviewUnderWay {
  const last = games[games.length - 1];
  const analysis: ReviewUnderWay = analyses.get(last) ?? {
    review: NO_REVIEW,
    work: reviewing(games, { onProgress: (review) => (analysis.review = review) }),
  };
  analyses.set(last, analysis);
  return analysis;
}

/** Shows who led when, and the moves that lost the most. It changes nothing in its subject. */
export class ReviewMode extends Mode implements ReviewCommands {
  protected readonly ownStyles = REVIEW_STYLES;
  readonly #drawn: {
    review: Review;
    moment: Moment;
    isStopped: boolean;
    hasLookedAround: boolean;
    explainsAccuracy: boolean;
  };
  readonly #gamePicture = memo(gamePicture);
  readonly #sidelinePicture = memo(sidelinePicture);

  constructor(
    host: Host,
    private readonly subject: Subject,
  ) {
    super(host);
    const analysis = analysisOf(subject.stops.map(({ game }) => game));
    this.#drawn = host.state({
      review: analysis.review,
      moment: { kind: 'game', index: subject.index ?? subject.stops.length - 1 },
      isStopped: false,
      hasLookedAround: false,
      explainsAccuracy: false,
    });
    if (analysis.review.progress === 1) this.#turnToOwnMistake();
    new Job(host, {
      input: () => this.#shown.progress === 'running' && !this.inner && [analysis],
      run: (_, signal) => inSlices(this.#analysing(analysis), { signal }),
    });
    host.focus('graph');
  }

  /** The page goes on seeing the game that is reviewed, whatever the reader tries here. */
  override get game(): Game | undefined {
    return undefined;
  }

  get #shown(): ShownReview {
    const { isStopped, ...drawn } = this.#drawn;
    return {
      words: this.host.wordsFor(REVIEW_STRINGS),
      stops: this.subject.stops,
      seats: this.subject.seats(),
      ...drawn,
      progress: drawn.review.progress === 1 ? 'done' : isStopped ? 'stopped' : 'running',
    };
  }

  get #picture(): ReviewPicture {
    const shown = this.#shown;
    const { moment, stops } = shown;
    if (moment.kind !== 'game') return this.#sidelinePicture(moment);
    return this.#gamePicture(stops[moment.index].game, mistakeShown(shown));
  }

  show(moment: Moment): void {
    Object.assign(this.#drawn, { moment, hasLookedAround: true, explainsAccuracy: false });
    const isOnGraph = this.host.element.shadowRoot?.activeElement?.role === 'slider';
    this.host.announce(spokenOf(this.#shown, this.#picture.figure.game.lastMove, isOnGraph));
  }

  override goTo(wanted: number): void {
    const { moment } = this.#drawn;
    const step = clamp(wanted, 0, stepsOf(this.#shown).last);
    this.show(moment.kind === 'game' ? { ...moment, index: step } : { ...moment, step });
  }

  override undo(): void {
    if (this.inner) super.undo();
    else this.goTo(stepsOf(this.#shown).step - 1);
  }

  override redo(): void {
    if (!this.inner) this.goTo(stepsOf(this.#shown).step + 1);
  }

  toggleRunning(): void {
    this.#drawn.isStopped = !this.#drawn.isStopped;
    this.host.announce(summaryOf(this.#shown));
  }

  toggleAccuracy(): void {
    this.#drawn.explainsAccuracy = !this.#drawn.explainsAccuracy;
    this.host.announce(spokenOf(this.#shown));
  }

  /** Goes through the reader's mistakes, beginning with the one that is shown if it is theirs. */
  retry(): void {
    const own = ownMistakes(this.#shown);
    const shownAt = own.findIndex(({ index }) => index === indexAt(this.#drawn.moment));
    const first = Math.max(0, shownAt);
    const leave = ({ index }: Mistake) => {
      this.enter();
      this.show({ kind: 'game', index });
      this.host.focus('graph');
    };
    const mistakes = [...own.slice(first), ...own.slice(0, first)];
    this.enter((host) => new RetryMode(host, this.subject.stops, mistakes, leave));
  }

  async download(): Promise<void> {
    const { stops, origin } = this.subject;
    const played = { game: stops[stops.length - 1].game, origin };
    const words = [...fileNameWords(played, this.subject.seats().names), 'review'];
    downloadRecord(this.host, words, await inSlices(writingReview(this.#shown, played)));
  }

  leave(): void {
    this.subject.leave();
  }

  render(): TemplateResult {
    return this.inner?.render() ?? reviewView(this.host, this.#shown, this.#picture, this);
  }

  *#analysing(analysis: ReviewUnderWay): Work<void> {
    do {
      yield;
      analysis.work.next();
      this.#drawn.review = analysis.review;
    } while (analysis.review.progress < 1);
    this.host.announce(summaryOf(this.#shown));
    this.#turnToOwnMistake();
  }

  /** A reader who has begun to look around is left where they are. */
  #turnToOwnMistake(): void {
    const [first] = ownMistakes(this.#shown);
    if (!first || this.subject.index !== undefined || this.#drawn.hasLookedAround) return;
    this.show({ kind: 'game', index: first.index });
  }
}

/** The record with the marks, their reasons and the better lines. What was reviewed is its main line. */
function* writingReview(
  { stops, review, words, seats }: ShownReview,
  played: PlayedGame,
): Work<string> {
  const { collection, last } = yield* recording(played);
  // The moves that a game started from are in its record, but were not reviewed.
  const skipped = last + 1 - stops.length;
  const mistakes = review.mistakes.map((each) => ({ ...each, index: each.index + skipped }));
  const record = yield* markingMistakes(collection.record, mistakes, words);
  const isNamed = String(seats.names) === String(playerNamesOf(record));
  return yield* writingCollection({ ...collection, record }, isNamed ? {} : { names: seats.names });
}
