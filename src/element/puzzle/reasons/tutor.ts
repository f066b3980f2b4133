import type { Move } from '../../../engine/move.js';
import { except, playable } from '../../../puzzle/task.js';
import { delay, Job } from '../../shell/job.js';
import type { PuzzleMode } from '../solving/mode.js';
import { HANDS_STYLES } from './hands.js';
import { Hints } from './hints.js';
import { REASON_STRINGS } from './strings.js';
import { WALK_THROUGH_STYLES, WalkThrough } from './walk-through.js';

/** All the help that a reader may ask for: hints, the solution, and the reasoning behind it. */
export class Tutor {
  readonly styles = [HANDS_STYLES, WALK_THROUGH_STYLES];
  readonly hints: Hints;
  readonly walkThrough: WalkThrough;

  constructor(private readonly mode: PuzzleMode) {
    this.hints = new Hints(mode);
    this.walkThrough = new WalkThrough(mode);
    const { solution, editor } = mode;
    new Job(mode.host, {
      input: () => mode.phase === 'revealing' && solution.moves && [solution.moves, editor.draft],
      run: ([moves], signal) => delay(Math.min(600, 8000 / moves.length), signal),
      done: (_, [moves]) => this.#revealNext(moves),
    });
  }

  giveUp(): void {
    if (this.mode.isOpen) this.mode.setRevealing(true);
  }

  /** Takes the reader's notes and wrong pieces off the board, or else places the solution's next. */
  #revealNext(solution: readonly Move[]): void {
    const { mode } = this;
    const { editor, surface, host } = mode;
    const { game, pencilled, crossed } = editor.draft;
    if (!solution.length) {
      mode.setRevealing(false);
      return surface.say(host.wordsFor(REASON_STRINGS)('unknown'));
    }
    mode.ledger.conclude({ kind: 'gave-up' });
    const wrong = except(game.moves, solution);
    if (wrong.length || pencilled.length || crossed.length) {
      return editor.keepOnly(except(game.moves, wrong));
    }
    const [next] = playable(game.position, except(solution, game.moves), game.rules);
    if (!editor.live.make(next)) mode.setRevealing(false);
  }
}
