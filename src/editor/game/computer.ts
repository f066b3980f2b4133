/** The computer's part in annotating: its best moves at a position, and its review of a line. */
import { html, type LitElement, nothing } from 'lit';
import { analysing, type Analysis } from '../../computer/analyse.js';
import { markingMistakes } from '../../computer/annotate.js';
import { describeCost, MISTAKE_PHRASES } from '../../computer/mistake-words.js';
import { type Mistake, type Review, reviewing } from '../../computer/review.js';
import { capitalized, translator } from '../../draw/phrases.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import { drawnState } from '../../element/shell/host.js';
import { swatchView } from '../../element/ui/drawing.js';
import type { Move } from '../../engine/move.js';
import { atOnce, inSlices } from '../../engine/slices.js';
import { counted } from '../../publish/messages.js';
import type { Line } from '../../sgf/line.js';
import { Answers } from '../answers.js';
import type { Tool } from '../board/tool.js';
import { buttonView, cardView, noteView } from '../controls.js';
import type { NewExercise } from '../section.js';
import { keyOfGame } from '../value.js';
import type { GameCommands, OpenGame } from './open-game.js';

const words = translator(MISTAKE_PHRASES, 'en');

const MOVES_SHOWN = 3;

const keyOfLine = ({ stops }: Line): string => stops.map(({ game }) => keyOfGame(game)).join();

export class Computer {
  readonly #analyses: Answers<Analysis>;
  readonly #reviews: Answers<Review>;
  /** The lines whose review the writer has asked for, and how far each has got. */
  readonly #progress: Record<string, number | undefined>;
  readonly #drawn: { chosen?: Move };

  constructor(private readonly host: LitElement & GameCommands) {
    this.#progress = drawnState(host, {});
    this.#drawn = drawnState(host, {});
    this.#analyses = new Answers(host);
    this.#reviews = new Answers(host);
  }

  /** The best moves are looked for only while the tool is chosen. A review goes on regardless. */
  tool(open: OpenGame, isChosen: boolean): Tool {
    const { game, move: last } = open.stop;
    const answer = isChosen
      ? this.#analyses.to(keyOfGame(game), (signal) => inSlices(analysing(game), { signal }))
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
          ${chosen ? buttonView('Play it', () => this.host.play(chosen.move), { icon: 'right' }) : nothing}
        </div>
        <div class="stack close">${this.#reviewView(open)}</div>`,
    };
  }

  #merge({ collection: { record }, cursor }: OpenGame, mistakes: readonly Mistake[]): void {
    const { root } = atOnce(markingMistakes(record, mistakes, undefined, cursor.path));
    this.host.change(root);
    this.host.desk.say(
      root === record.root
        ? 'The game has this review already.'
        : 'Each mistake now has a mark, a comment and a better line. Your own words stay.',
    );
  }

  #reviewView(open: OpenGame): unknown {
    const { line, cursor } = open;
    const { desk } = this.host;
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
    if (review instanceof Error) return noteView({ text: review.message, tone: 'bad' });
    if (!review) {
      return html`<div class="row">
        <progress class="grow" aria-label="Review" .value=${this.#progress[key]}></progress>
        ${buttonView('Stop', () => setProgress())}
      </div>`;
    }
    const { mistakes } = review;
    if (!mistakes.length)
      return noteView({ text: 'The review found no clear mistake.', tone: 'good' });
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
      const card = {
        picture: swatchView(color),
        title: `${line.stops[mistake.index].moveCount}. ${capitalized(color)} ${piece}`,
        detail: describeCost(words, mistake),
        isCurrent: mistake.index === cursor.index,
      };
      return html`<li>
        ${cardView(card, () => this.host.reveal(mistake.index))}
        ${buttonView('Exercise', () => desk.makeExercises([exerciseOf(mistake)]), { icon: 'add' })}
      </li>`;
    };
    return html`<h3>The review found ${counted(mistakes.length, 'mistake')}</h3>
      <div class="row">
        ${buttonView('Add the review to the game', () => this.#merge(open, mistakes), { main: true })}
        ${buttonView('Make exercises of all', () => desk.makeExercises(mistakes.map(exerciseOf)))}
      </div>
      <ul class="list">
        ${mistakes.map(mistakeView)}
      </ul>`;
  }
}
