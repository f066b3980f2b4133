/** The computer's part in annotating: its best moves at a position, and its review of a line. */
import { html, type LitElement, nothing } from 'lit';
import { analysing, type Analysis } from '../../computer/analyse.js';
import { describeCost, MISTAKE_PHRASES } from '../../computer/mistake-words.js';
import { type Mistake, type Review, reviewing } from '../../computer/review.js';
import { capitalized, translator } from '../../draw/phrases.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import { drawnState } from '../../element/shell/host.js';
import { swatchView } from '../../element/ui/drawing.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { inSlices } from '../../engine/slices.js';
import type { Line } from '../../sgf/line.js';
import { Answers } from '../answers.js';
import type { Tool } from '../board/tool.js';
import { buttonView, counted } from '../controls.js';
import type { NewExercise } from '../section.js';

const words = translator(MISTAKE_PHRASES, 'en');

const MOVES_SHOWN = 3;

/** What the section does with the computer's findings. */
interface Uses {
  play(move: Move): void;
  show(index: number): void;
  merge(mistakes: readonly Mistake[]): void;
  makeExercises(exercises: readonly NewExercise[]): void;
}

/** Every edit reads the record anew, so a position is known by its text and a line by its positions. */
const keyOf = ({ rules, position }: Game): string => JSON.stringify(rules) + position;
const keyOfLine = ({ stops }: Line): string => stops.map(({ game }) => keyOf(game)).join();

export class Computer {
  readonly #analyses: Answers<Analysis>;
  readonly #reviews: Answers<Review>;
  /** The lines whose review the writer has asked for, and how far each has got. */
  readonly #progress: Record<string, number | undefined>;
  readonly #drawn: { chosen?: Move };

  constructor(host: LitElement) {
    this.#progress = drawnState(host, {});
    this.#drawn = drawnState(host, {});
    this.#analyses = new Answers(host);
    this.#reviews = new Answers(host);
  }

  /** The best moves are looked for only while the tool is chosen. A review goes on regardless. */
  tool(line: Line, index: number, isChosen: boolean, uses: Uses): Tool {
    const { game, move: last } = line.stops[index];
    const answer = isChosen
      ? this.#analyses.to(keyOf(game), (signal) => inSlices(analysing(game), { signal }))
      : undefined;
    const analysis = answer instanceof Error ? undefined : answer;
    const best = analysis?.moves.slice(0, MOVES_SHOWN) ?? [];
    const chosen = best.find(({ move }) => move === this.#drawn.chosen) ?? best.at(0);
    const choices = best.map(({ move, lead }) =>
      buttonView(
        `${move.piece} ${lead < 0 ? '−' : '+'}${Math.abs(lead).toFixed(1)}`,
        () => (this.#drawn.chosen = move),
        { pressed: move === chosen?.move },
      ),
    );
    const help = analysis?.exact
      ? 'will end ahead (+) or behind (−)'
      : 'should end ahead (+) or behind (−)';
    return {
      label: 'Computer',
      icon: 'trial',
      help: game.over
        ? 'The game is over. Go back to see the best moves, or review the game.'
        : chosen
          ? `The best moves, with the points by which ${game.turn} ${help}.`
          : 'Looking for the best moves…',
      last,
      extra: chosen && [
        ...drawPieces(chosen.move.color, chosen.move.cells, 0.5),
        { path: outline(chosen.move.cells, 0.04), stroke: 'good', size: 0.12, dashed: true },
      ],
      panel: html`<div class="choices best" role="group" aria-label="Best moves">
          ${choices}
          ${chosen ? buttonView('Play it', () => uses.play(chosen.move), { icon: 'right' }) : nothing}
        </div>
        <div class="stack close">${this.#reviewView(line, index, uses)}</div>`,
    };
  }

  #reviewView(line: Line, current: number, uses: Uses): unknown {
    const key = keyOfLine(line);
    const setProgress = (progress?: number) => (this.#progress[key] = progress);
    if (this.#progress[key] === undefined) {
      const disabled = !line.stops.some(({ move }) => move);
      return buttonView('Review the game', () => setProgress(0), { main: true, disabled });
    }
    const review = this.#reviews.to(key, (signal) => {
      const games = line.stops.map(({ game }) => game);
      return inSlices(reviewing(games, { onProgress: ({ progress }) => setProgress(progress) }), {
        signal,
      });
    });
    if (review instanceof Error) return html`<p class="note bad">${review.message}</p>`;
    if (!review) {
      return html`<div class="row">
        <progress class="grow" aria-label="Review" .value=${this.#progress[key]}></progress>
        ${buttonView('Stop', () => setProgress())}
      </div>`;
    }
    const { mistakes } = review;
    if (!mistakes.length) return html`<p class="note good">The review found no clear mistake.</p>`;
    const exerciseOf = (mistake: Mistake): NewExercise => ({
      game: mistake.before,
      title: `Move ${line.stops[mistake.index].moveCount}`,
      wrong: [
        {
          moves: [mistake.tried.move, ...(mistake.reason?.replies ?? [])],
          comment: describeCost(words, mistake),
        },
      ],
    });
    const mistakeView = (mistake: Mistake) => {
      const { color, piece } = mistake.tried.move;
      const number = line.stops[mistake.index].moveCount;
      return html`<li>
        <button
          type="button"
          class="card"
          aria-current=${mistake.index === current || nothing}
          @click=${() => uses.show(mistake.index)}
        >
          ${swatchView(color)}
          <span
            ><b>${number}. ${capitalized(color)} ${piece}</b
            ><small>${describeCost(words, mistake)}</small></span
          >
        </button>
        ${buttonView('Exercise', () => uses.makeExercises([exerciseOf(mistake)]), { icon: 'add' })}
      </li>`;
    };
    return html`<h3>The review found ${counted(mistakes.length, 'mistake')}</h3>
      <div class="row">
        ${buttonView('Add the review to the game', () => uses.merge(mistakes), { main: true })}
        ${buttonView('Make exercises of all', () => uses.makeExercises(mistakes.map(exerciseOf)))}
      </div>
      <ul class="list">
        ${mistakes.map(mistakeView)}
      </ul>`;
  }
}
