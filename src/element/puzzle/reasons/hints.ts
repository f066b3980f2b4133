import { sentences } from '../../../draw/phrases.js';
import { squareOf } from '../../../engine/cells.js';
import { type Move, withColor } from '../../../engine/move.js';
import { inSlices } from '../../../engine/slices.js';
import { type Advice, advising } from '../../../puzzle/advice.js';
import { except } from '../../../puzzle/task.js';
import { Job } from '../../shell/job.js';
import { areSame } from '../../shell/memo.js';
import { readersPieces } from '../solving/draft.js';
import type { Session } from '../solving/session.js';
import type { HintDrawing } from '../solving/scene.js';
import { Narrator, type Page } from './narrator.js';
import { REASON_STRINGS } from './strings.js';

/** Advice on one board, and how far the reader has read it. */
interface OpenAdvice {
  readonly advice: Extract<Advice, { kind: 'step' | 'wrong' }>;
  readonly pages: readonly Page[];
  index: number;
}

/** Each press tells more: where to look, then why, then the move. */
export class Hints {
  /** The reader's pieces when they last asked. All else here is about these. */
  #placed?: readonly Move[];
  #reading?: OpenAdvice;
  readonly #drawn: { isWaiting: boolean };
  /** The solution that the last advice led to. It saves a search while the reader keeps to it. */
  #lastSolution?: readonly Move[];

  constructor(private readonly session: Session) {
    const { host, start } = session;
    this.#drawn = host.state({ isWaiting: false });
    const { position, rules } = start;
    new Job(host, {
      input: () => this.isSearching && this.#placed && session.solution && [this.#placed],
      run: ([placed], signal) => {
        const known = this.#lastSolution ?? session.solution;
        return inSlices(advising(position, placed, { known, rules }), { signal });
      },
      done: (advice, [placed]) => this.#advised(advice, placed),
    });
    host.addController({ hostUpdate: () => this.#isCurrent || this.#forget() });
  }

  get isSearching(): boolean {
    return this.#drawn.isWaiting && this.#isCurrent;
  }

  get drawing(): HintDrawing | undefined {
    const reading = this.#current;
    return reading?.pages[reading.index];
  }

  get needsPencil(): boolean {
    const advice = this.#current?.advice;
    return advice?.kind === 'step' && !advice.step.playable;
  }

  /** The Hint button's label, if a press would show more of the same hint. */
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
      this.#placed = readersPieces(this.session.editor.draft);
      this.#drawn.isWaiting = true;
    }
  }

  get #words() {
    return this.session.host.wordsFor(REASON_STRINGS);
  }

  get #isCurrent(): boolean {
    const { isEditable, editor } = this.session;
    return isEditable && !!this.#placed && areSame(this.#placed, readersPieces(editor.draft));
  }

  get #current(): OpenAdvice | undefined {
    return this.#reading && this.#isCurrent ? this.#reading : undefined;
  }

  #forget(): void {
    this.#placed = this.#reading = undefined;
    this.#drawn.isWaiting = false;
  }

  #advised(advice: Advice, placed: readonly Move[]): void {
    const { surface, editor } = this.session;
    this.#drawn.isWaiting = false;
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
    this.#show((this.#reading = { advice, pages, index: 0 }));
  }

  #show({ advice, pages, index }: OpenAdvice): void {
    const { session } = this;
    const { surface, editor, host } = session;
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
    const remark = step && stage === 'look' && this.#remarkOnDraft(advice.solution);
    const pencilIt = stage === 'move' && this.needsPencil && this.#words('pencilIt');
    surface.say(sentences(remark, text, pencilIt), 'news');
    if (squares) host.announce(squares.join(' '));
    // Each stage of the advice about a piece is one hint, however many pages it has.
    const move = advice.kind === 'step' ? advice.step.move : advice.move;
    session.countHint(`${stage}:${withColor(move)}`);
  }

  /** The reader's pieces are all part of the solution, but their crosses may be in its way. */
  #remarkOnDraft(solution: readonly Move[]): string | false {
    const { draft } = this.session.editor;
    const needed = except(solution, readersPieces(draft)).flatMap(({ cells }) => cells);
    const crossed = draft.crossed.find((cell) => needed.includes(cell));
    if (crossed !== undefined) return this.#words('hintWrongCross', { square: squareOf(crossed) });
    return readersPieces(draft).length > 0 && this.#words('hintSolvable');
  }
}
