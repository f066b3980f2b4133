import { css, html, type TemplateResult } from 'lit';
import { figureOf } from '../../../draw/figure.js';
import { about, sentences } from '../../../draw/phrases.js';
import { clamp } from '../../../engine/cells.js';
import type { Color } from '../../../engine/colors.js';
import { Game } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import { colorsToPlace, type Position } from '../../../engine/position.js';
import { inSlices } from '../../../engine/slices.js';
import { explaining } from '../../../puzzle/explain.js';
import type { Step } from '../../../puzzle/steps.js';
import { after, except, playable } from '../../../puzzle/task.js';
import { Job } from '../../shell/job.js';
import { memo } from '../../shell/memo.js';
import { action, controlsView } from '../../ui/controls.js';
import { frameView, progressView, statusView } from '../../ui/frame.js';
import { handView } from '../../ui/hand.js';
import { handleKeys } from '../../ui/keys.js';
import { pictureView } from '../../ui/picture.js';
import type { Session } from '../solving/session.js';
import { drawPencilLine, obstaclesIn } from '../solving/scene.js';
import { Narrator, type Page, spoken } from './narrator.js';
import { REASON_STRINGS, type ReasonWords } from './strings.js';

export const WALK_THROUGH_STYLES = css`
  .in-hand {
    display: grid;
    flex: 1 1 0;
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.25em;
    max-height: 9em;
    padding: 0.4em;
    border-radius: var(--bb-radius);
    background: var(--bb-tint);
    contain: size;
  }
  .in-hand svg {
    width: 100%;
    height: 100%;
  }
  @media print {
    .frame.explaining .notice {
      display: block;
    }
    .in-hand {
      display: block;
      max-height: none;
      background: none;
      contain: none;
    }
    .in-hand svg {
      height: auto;
    }
  }
`;

interface Slide extends Page {
  /** The number of the piece that the page is about, counted from 1. */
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

function slidePicture(start: Game, { placed, shapes, stage }: Slide) {
  const { position, rules } = start;
  const pencilled = except(placed, playable(position, placed, rules));
  const figure = figureOf(Game.start({ ...rules, position: after(position, placed) }));
  return {
    figure,
    wholeGame: true,
    focusable: true,
    last: stage === 'move' ? placed.at(-1) : undefined,
    faded: [...obstaclesIn(start), ...pencilled],
    extra: [...pencilled.flatMap(drawPencilLine), ...shapes],
  };
}

/** What is still to be placed, which the reasons speak of. */
function handsView(words: ReasonWords, position: Position): TemplateResult {
  const colors = colorsToPlace(position, position.listed);
  const described = (color: Color) =>
    about(words, 'hands', color, { pieces: position.hand(color).join(' ') });
  return html`<div
    class="in-hand"
    role="img"
    aria-label=${colors.map(described).join(' ') || words('nothing')}
  >
    ${colors.map((color) => handView(color, position.hand(color), 36, 3))}
  </div>`;
}

/** Steps through the reasoning for a finished board. It leaves the game as it is. */
export class WalkThrough {
  /** `game` is the finished one, for as long as it is being explained. */
  readonly #drawn: { game?: Game; steps?: readonly Step[]; index: number };
  readonly #slides = memo(slidesOf);
  readonly #picture = memo(slidePicture);

  constructor(private readonly session: Session) {
    const { position, rules } = session.start;
    this.#drawn = session.host.state({ index: 0 });
    new Job(session.host, {
      input: () => this.#isOpen && !this.#drawn.steps && [session.game],
      run: ([{ moves }], signal) => inSlices(explaining(position, moves, rules), { signal }),
      done: (steps) => {
        this.#drawn.steps = steps;
        this.#goTo(0);
      },
    });
  }

  open(): void {
    this.#drawn.game = this.session.game;
    this.#drawn.steps = undefined;
    this.session.host.focus('forward');
  }

  /** Undefined unless it is open. */
  view(header: unknown): TemplateResult | undefined {
    if (!this.#isOpen) return undefined;
    const { host, start } = this.session;
    const { index, steps = [] } = this.#drawn;
    const words = this.#words;
    const slides = this.#allSlides;
    const slide = slides.at(index);
    const picture = slide && this.#picture(start, slide);
    const back = () => this.#goTo(index - 1);
    const forward = () => this.#goTo(index + 1);
    const close = () => this.#close();
    const hasMore = index < slides.length - 1;
    return frameView({
      kind: 'sized explaining',
      header,
      status: statusView(host, {
        headline: slide && words('reasoningStep', { number: slide.number, count: steps.length }),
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
    return this.session.host.wordsFor(REASON_STRINGS);
  }

  /** Any change to the game closes the walk-through. */
  get #isOpen(): boolean {
    return this.#drawn.game === this.session.game && !this.session.isEditable;
  }

  get #allSlides(): Slide[] {
    const namesColors = this.session.editor.live.colors.length > 1;
    return this.#drawn.steps ? this.#slides(this.#drawn.steps, this.#words, namesColors) : [];
  }

  #goTo(index: number): void {
    const slides = this.#allSlides;
    if (!slides.length) return;
    this.#drawn.index = clamp(index, 0, slides.length - 1);
    this.session.host.announce(spoken(slides[this.#drawn.index]));
  }

  #close(): void {
    this.#drawn.game = undefined;
    this.session.host.focus('explain');
  }
}
