import { about, capitalized, sentences } from '../../../draw/phrases.js';
import type { Move } from '../../../engine/move.js';
import type { Clause } from '../../../locales/registry.js';
import type { DeadEnd, Rejection, Step } from '../../../puzzle/steps.js';
import type { HintDrawing } from '../solving/scene.js';
import { drawLabel, drawRejection, drawSquares, drawSupposed, MAX_OUTLINED } from './draw.js';
import type { ReasonWords } from './strings.js';

type ReasonKey = Parameters<ReasonWords>[0];
type Owned = Pick<Move, 'color' | 'piece'>;

/** One thought: a sentence, and what is drawn on the board while it stands. */
export interface Page extends HintDrawing {
  /** Where to look, why, or what to do. */
  readonly stage: 'look' | 'why' | 'move';
  readonly text: string;
  /** What "here" and "marked" mean, for a reader who cannot see the drawing. */
  readonly squares?: readonly string[];
}

/** Puts the solver's reasons into pages. */
export class Narrator {
  constructor(
    private readonly words: ReasonWords,
    /** With several colours, a piece's name alone may not tell which it is. */
    private readonly namesColors: boolean,
  ) {}

  pagesFor(step: Step): Page[] {
    const { move } = step;
    const text = this.#sentence('hintPlace', move, move.squares);
    return [this.#look(step), ...this.#why(step), { stage: 'move', text, shapes: [] }];
  }

  /** The reason holds without the reader's `doubtful` pieces, so those are set aside. */
  pagesAgainst(move: Move, reason: Rejection | undefined, doubtful: readonly Move[]): Page[] {
    const { words } = this;
    const crossed = [...drawSquares(move.squares, 'bad'), ...drawLabel(move, '×')];
    const lift: Page = {
      stage: 'look',
      text: this.#sentence('hintLift', move, move.squares),
      shapes: crossed,
    };
    if (!reason) return [lift, { ...lift, stage: 'why', text: words('onlyBySearch') }];
    const { deadEnd } = reason;
    const tries = this.#rejections(deadEnd.cause === 'every-try' ? deadEnd.rejected : []);
    const pages = [this.#rejection(reason), ...tries].map((page) => ({
      ...page,
      text: sentences(page.text, doubtful.length > 0 && words('setAside')),
      shapes: [...doubtful.flatMap((other) => drawLabel(other, '?')), ...page.shapes],
      faded: doubtful,
    }));
    return [lift, ...pages];
  }

  #look({ topic, squares, rejected }: Step): Page {
    const { words } = this;
    const page = { stage: 'look', squares, shapes: drawSquares(squares) } as const;
    switch (topic.about) {
      case 'next':
        return { ...page, text: about(words, 'lookAtCorners', topic.color) };
      case 'square':
        return { ...page, text: words('lookAtSquare', { squares }) };
      case 'way-in':
        return { ...page, text: this.#sentence('lookAtWayIn', topic) };
      case 'piece': {
        const text = about(words, 'hintPiece', topic.color, { piece: topic.piece });
        // Marking a piece's only place would give the answer away.
        return rejected.length ? { ...page, text } : { stage: 'look', text, shapes: [] };
      }
    }
  }

  #why(step: Step): Page[] {
    const { technique, topic, move, outOfReach, rejected } = step;
    if (technique === 'search') {
      const text = this.#sentence('noShortReason', move);
      return [{ stage: 'why', text, shapes: drawSquares(step.squares) }];
    }
    const pages = this.#rejections(rejected);
    if (outOfReach.length) {
      const squares = [...new Set(outOfReach.flatMap((each) => each.squares))];
      const text =
        topic.about === 'piece'
          ? this.#sentence('placesOutOfReach', topic)
          : this.words('othersOutOfReach');
      pages.unshift({ stage: 'why', text, squares, shapes: drawSquares(squares) });
    }
    if (pages.length) return pages;
    const text = this.#onlyAnswer(step);
    return [{ stage: 'why', text, squares: move.squares, shapes: drawSupposed(move) }];
  }

  #onlyAnswer({ topic, squares }: Step): string {
    switch (topic.about) {
      case 'next':
        return about(this.words, 'onlyMove', topic.color);
      case 'square':
        return this.words('onlyCover', { squares });
      case 'way-in':
        return this.#sentence('onlyWayIn', topic);
      case 'piece':
        return this.#sentence('onlyPlace', topic);
    }
  }

  /** Several cases are counted, so that the reader knows how many are left. */
  #rejections(rejected: readonly Rejection[]): Page[] {
    const count = rejected.length;
    return rejected.map((each, index) => {
      const page = this.#rejection(each);
      const number = count > 1 && this.words('caseNumber', { number: index + 1, count });
      return { ...page, text: sentences(number, page.text) };
    });
  }

  #rejection(rejection: Rejection): Page {
    const { move, forces, deadEnd } = rejection;
    const isCutOff = deadEnd.cause === 'cut-off' && deadEnd.squares.includes(move.squares[0]);
    const text = this.words(forces.length ? 'tryForces' : isCutOff ? 'tryCutOff' : 'tryFails', {
      color: move.color,
      piece: this.#name(move),
      pieces: forces.map((forced) => this.#name(forced)),
      effect: this.#effect(deadEnd),
    });
    return {
      stage: 'why',
      text: sentences(capitalized(text), this.#legend(deadEnd)),
      squares: move.squares,
      shapes: drawRejection(rejection),
    };
  }

  /** Says what the drawing of a dead end shows. */
  #legend(deadEnd: DeadEnd): string | false {
    const { words } = this;
    if ('reach' in deadEnd)
      return deadEnd.reach.length > 0 && about(words, 'reachShown', deadEnd.color);
    const count = 'places' in deadEnd ? deadEnd.places.length : 0;
    if (!count) return false;
    if (deadEnd.cause === 'gap') return count <= MAX_OUTLINED && words('waysOutlined', { count });
    return words(count > MAX_OUTLINED ? 'lostPlacesMarked' : 'lostPlacesOutlined', { count });
  }

  #effect(deadEnd: DeadEnd): Clause<ReasonKey> {
    const { squares } = deadEnd;
    switch (deadEnd.cause) {
      case 'no-room':
        return { key: 'leavesNoRoom', piece: this.#name(deadEnd) };
      case 'out-of-reach':
        return { key: 'leavesOutOfReach', piece: this.#name(deadEnd) };
      case 'cut-off':
        return { key: 'leavesCutOff', piece: this.#name(deadEnd) };
      case 'no-move':
        return { key: 'leavesNoMove', color: deadEnd.color };
      case 'gap':
        return { key: deadEnd.places.length ? 'leavesGapOutOfReach' : 'leavesGap', squares };
      case 'count':
        return { key: 'leavesCount', count: squares.length };
      case 'every-try': {
        const { topic } = deadEnd;
        if (topic.about === 'square') return { key: 'leavesNoGoodCover', squares };
        if (topic.about === 'next') return { key: 'leavesNoGoodMove', color: topic.color };
        const key = topic.about === 'piece' ? 'leavesNoGoodPlace' : 'leavesNoGoodWayIn';
        return { key, piece: this.#name(topic) };
      }
    }
  }

  #sentence(key: ReasonKey, subject: Owned, squares: readonly string[] = []): string {
    return capitalized(this.words(key, { piece: this.#name(subject), squares: squares.join(' ') }));
  }

  #name({ color, piece }: Owned): Clause<ReasonKey> | string {
    return this.namesColors ? { key: 'ownedPiece', color, piece } : piece;
  }
}

/** The page's sentence with the squares that it points at. */
export const spoken = ({ text, squares }: Page): string => sentences(text, squares?.join(' '));
