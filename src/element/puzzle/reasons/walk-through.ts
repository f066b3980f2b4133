import { css, type TemplateResult } from 'lit';
import { type Figure, figureOf } from '../../../draw/figure.js';
import { sentences } from '../../../draw/phrases.js';
import { Game } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import { inSlices } from '../../../engine/slices.js';
import { explaining } from '../../../puzzle/explain.js';
import type { Step } from '../../../puzzle/steps.js';
import { after, except, playable } from '../../../puzzle/task.js';
import { Job } from '../../shell/job.js';
import { memo } from '../../shell/memo.js';
import { pictureView } from '../../ui/board.js';
import { clamp } from '../../ui/clamp.js';
import { action, controlsView } from '../../ui/controls.js';
import { frameView, progressView, statusView } from '../../ui/frame.js';
import { handleKeys } from '../../ui/keys.js';
import type { PuzzleMode } from '../solving/mode.js';
import { drawPencilLine, obstaclesIn } from '../solving/picture.js';
import { handsView } from './hands.js';
import { Narrator, type Page, spoken } from './narrator.js';
import { REASON_STRINGS, type ReasonWords } from './strings.js';

export const WALK_THROUGH_STYLES = css`
  @media print {
    .frame.explaining .notice {
      display: block;
    }
  }
`;

interface Slide extends Page {
  /** Of the piece that it is about, counted from 1. */
  readonly number: number;
  /** The pieces that have been settled. */
  readonly placed: readonly Move[];
}

function slidesOf(steps: readonly Step[], words: ReasonWords, namesColors: boolean): Slide[] {
  const narrator = new Narrator(words, namesColors);
  const moves = steps.map(({ move }) => move);
  return steps.flatMap((step, index) =>
    narrator.pagesFor(step).map((page) => {
      const isSettled = page.stage === 'move';
      const text = sentences(page.text, isSettled && !step.playable && words('notReached'));
      return {
        ...page,
        text,
        number: index + 1,
        placed: moves.slice(0, isSettled ? index + 1 : index),
      };
    }),
  );
}

function pictureOf(start: Game, { placed, shapes, stage }: Slide) {
  const { position, rules } = start;
  const pencilled = except(placed, playable(position, placed, rules));
  const figure: Figure = figureOf(Game.start({ ...rules, position: after(position, placed) }));
  return {
    figure,
    wholeGame: true,
    focusable: true,
    last: stage === 'move' ? placed.at(-1) : undefined,
    faded: [...obstaclesIn(start), ...pencilled],
    extra: [...pencilled.flatMap(drawPencilLine), ...shapes],
  };
}

/** Steps through the reasoning for a finished board. It leaves the game as it is. */
export class WalkThrough {
  /** The finished game, while it is being explained. */
  #game?: Game;
  #steps?: readonly Step[];
  #index = 0;
  readonly #slides = memo(slidesOf);
  readonly #picture = memo(pictureOf);

  constructor(private readonly mode: PuzzleMode) {
    const { position, rules } = mode.start;
    new Job(mode.host, {
      input: () => this.#isOpen && !this.#steps && [mode.game],
      run: ([{ moves }], signal) => inSlices(explaining(position, moves, rules), { signal }),
      done: (steps) => {
        this.#steps = steps;
        this.#goTo(0);
      },
    });
  }

  open(): void {
    this.#game = this.mode.game;
    this.#steps = undefined;
    this.mode.host.focus('forward');
  }

  /** Undefined unless it is open. */
  view(header: unknown): TemplateResult | undefined {
    if (!this.#isOpen) return undefined;
    const { host, start } = this.mode;
    const [words, slides, index] = [this.#words, this.#allSlides, this.#index];
    const slide = slides.at(index);
    const picture = slide && this.#picture(start, slide);
    const [back, forward] = [() => this.#goTo(index - 1), () => this.#goTo(index + 1)];
    const close = () => this.#close();
    const hasMore = index < slides.length - 1;
    return frameView({
      kind: 'sized explaining',
      header,
      status: statusView(host, {
        headline:
          slide &&
          words('reasoningStep', { number: slide.number, count: this.#steps?.length ?? 0 }),
        notice: { text: slide?.text ?? '', tone: 'news' },
      }),
      board: picture ? pictureView(host, picture.figure, picture) : progressView(host),
      side: [
        picture && handsView(words, picture.figure.game.position),
        controlsView([
          action(words, 'back', back, { disabled: !slide || !index }),
          action(words, 'forward', forward, { disabled: !hasMore, main: hasMore }),
          action(words, 'close', close, { name: 'leave' }),
        ]),
      ],
      onKey: (event) => handleKeys(event, { arrowleft: back, arrowright: forward, escape: close }),
    });
  }

  get #words() {
    return this.mode.host.wordsFor(REASON_STRINGS);
  }

  /** Whatever changes the game closes it. */
  get #isOpen(): boolean {
    return this.#game === this.mode.game && !this.mode.isOpen;
  }

  get #allSlides(): Slide[] {
    const namesColors = this.mode.editor.live.colors.length > 1;
    return this.#steps ? this.#slides(this.#steps, this.#words, namesColors) : [];
  }

  #goTo(index: number): void {
    const slides = this.#allSlides;
    if (!slides.length) return;
    this.#index = clamp(index, 0, slides.length - 1);
    this.mode.host.announce(spoken(slides[this.#index]));
  }

  #close(): void {
    this.#game = undefined;
    this.mode.host.focus('explain');
  }
}
