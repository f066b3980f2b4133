import { sentences } from '../../../draw/phrases.js';
import type { Move } from '../../../engine/move.js';
import { inSlices } from '../../../engine/slices.js';
import { type Advice, advising } from '../../../puzzle/advice.js';
import { except } from '../../../puzzle/task.js';
import { Job } from '../../shell/job.js';
import { areSame } from '../../shell/memo.js';
import { piecesIn } from '../solving/draft.js';
import type { PuzzleMode } from '../solving/mode.js';
import type { Drawing } from '../solving/picture.js';
import { Narrator, type Page } from './narrator.js';
import { REASON_STRINGS } from './strings.js';

/** Advice on one board, and how far the reader has read it. */
interface Reading {
  readonly advice: Extract<Advice, { kind: 'step' | 'wrong' }>;
  readonly pages: readonly Page[];
  index: number;
  /** Each counts as one hint, however many pages it has and however often it is read. */
  readonly stagesSeen: Set<Page['stage']>;
}

/** Each press tells more: where to look, then why, then the move. */
export class Hints {
  /** The reader's pieces when they last asked. All else here is about these. */
  #placed?: readonly Move[];
  #reading?: Reading;
  #isWaiting = false;
  /** The solution that the last advice led to. It saves a search while the reader keeps to it. */
  #lastSolution?: readonly Move[];

  constructor(private readonly mode: PuzzleMode) {
    const { host, start, solution } = mode;
    const { position, rules } = start;
    new Job(host, {
      input: () => this.isSearching && this.#placed && solution.moves && [this.#placed],
      run: ([placed], signal) => {
        const known = this.#lastSolution ?? solution.moves;
        return inSlices(advising(position, placed, { known, rules }), { signal });
      },
      done: (advice, [placed]) => this.#advised(advice, placed),
    });
    host.addController({ hostUpdate: () => this.#isCurrent || this.#forget() });
  }

  get isSearching(): boolean {
    return this.#isWaiting && this.#isCurrent;
  }

  get drawing(): Drawing | undefined {
    const reading = this.#current;
    return reading?.pages[reading.index];
  }

  get needsPencil(): boolean {
    const advice = this.#current?.advice;
    return advice?.kind === 'step' && !advice.step.playable;
  }

  /** For the button, once a press would go on with the same hint. */
  get label(): string | undefined {
    const reading = this.#current;
    const [page, next] = reading?.pages.slice(reading.index) ?? [];
    if (!next) return undefined;
    return this.#words(
      next.stage === 'move' ? 'hintShow' : page.stage === 'look' ? 'hintWhy' : 'hintMore',
    );
  }

  next(): void {
    const reading = this.#current;
    if (reading) {
      reading.index = (reading.index + 1) % reading.pages.length;
      this.#show(reading);
    } else if (!this.isSearching) {
      this.#forget();
      this.#placed = piecesIn(this.mode.editor.draft);
      this.#isWaiting = true;
    }
  }

  get #words() {
    return this.mode.host.wordsFor(REASON_STRINGS);
  }

  get #isCurrent(): boolean {
    const { isOpen, editor } = this.mode;
    return isOpen && !!this.#placed && areSame(this.#placed, piecesIn(editor.draft));
  }

  get #current(): Reading | undefined {
    return this.#reading && this.#isCurrent ? this.#reading : undefined;
  }

  #forget(): void {
    this.#placed = this.#reading = undefined;
    this.#isWaiting = false;
  }

  #advised(advice: Advice, placed: readonly Move[]): void {
    const { surface, editor } = this.mode;
    this.#isWaiting = false;
    if (advice.kind === 'unsolvable' || advice.kind === 'unknown') {
      return surface.say(this.#words(advice.kind), 'news');
    }
    const narrator = new Narrator(this.#words, editor.live.colors.length > 1);
    const pages =
      advice.kind === 'step'
        ? narrator.pagesFor(advice.step)
        : narrator.pagesAgainst(
            advice.move,
            advice.reason,
            except(placed, [advice.move, ...advice.right]),
          );
    if (advice.solution.length) this.#lastSolution = advice.solution;
    this.#show((this.#reading = { advice, pages, index: 0, stagesSeen: new Set() }));
  }

  #show({ advice, pages, index, stagesSeen }: Reading): void {
    const { mode } = this;
    const { surface, editor, host } = mode;
    const { stage, text, squares } = pages[index];
    // An empty hand hides nothing of the drawing, and can lift a wrong piece.
    surface.clear();
    const step = advice.kind === 'step' && advice.step;
    if (step && stage === 'move') {
      editor.live.choose(step.move.color);
      surface.holder.hover(step.move.placement, { pin: true });
    } else if (step && step.topic.about !== 'square') {
      editor.live.choose(step.topic.color);
      if (step.topic.about === 'piece' && stage === 'look') surface.holder.pick(step.topic.piece);
    }
    const praise =
      step && stage === 'look' && !!this.#placed?.length && this.#words('hintSolvable');
    const pencilIt = stage === 'move' && this.needsPencil && this.#words('pencilIt');
    surface.say(sentences(praise, text, pencilIt), 'news');
    if (squares) host.announce(squares.join(' '));
    if (!stagesSeen.has(stage)) mode.countHint();
    stagesSeen.add(stage);
  }
}
