import type { Move } from '../../../engine/move.js';
import { inSlices } from '../../../engine/slices.js';
import { searching } from '../../../puzzle/search.js';
import { except, playable } from '../../../puzzle/task.js';
import { delay, Job } from '../../shell/job.js';
import type { Session } from '../solving/session.js';
import { Hints } from './hints.js';
import { REASON_STRINGS } from './strings.js';
import { WalkThrough } from './walk-through.js';

/** Finds a puzzle's solution if none is given, and helps with it: hints, giving up, and Explain. */
export class Tutor {
  readonly hints: Hints;
  readonly walkThrough: WalkThrough;

  constructor(private readonly session: Session) {
    this.hints = session.hint = new Hints(session);
    this.walkThrough = new WalkThrough(session);
    const { host, start, editor } = session;
    new Job(host, {
      input: () => !session.solution && [start],
      run: ([{ position, rules }], signal) =>
        inSlices(searching(position, { limit: 1, rules }), { signal }),
      done: ({ solutions: [moves = []], complete }) => {
        session.solution = moves;
        if (moves.length || !complete) return;
        const message = host.wordsFor(REASON_STRINGS)('unsolvable');
        session.surface.say(message, 'bad');
        host.emit('loaderror', { message });
      },
    });
    new Job(host, {
      input: () =>
        session.phase === 'revealing' && session.solution && [session.solution, editor.draft],
      run: ([moves], signal) => delay(Math.min(600, 8000 / moves.length), signal),
      done: (_, [moves]) => this.#revealNext(moves),
    });
  }

  giveUp(): void {
    if (this.session.isEditable) this.session.setRevealing(true);
  }

  /** Takes the reader's notes and wrong pieces off the board, or else places the solution's next. */
  #revealNext(solution: readonly Move[]): void {
    const { session } = this;
    const { editor, surface, host } = session;
    const { game, pencilled, crossed } = editor.draft;
    if (!solution.length) {
      session.setRevealing(false);
      return surface.say(host.wordsFor(REASON_STRINGS)('unknown'));
    }
    session.saved.conclude({ kind: 'gave-up' });
    const wrong = except(game.moves, solution);
    if (wrong.length || pencilled.length || crossed.length) {
      return editor.keepOnly(except(game.moves, wrong));
    }
    const [next] = playable(game.position, except(solution, game.moves), game.rules);
    if (!editor.live.make(next, 'computer')) session.setRevealing(false);
  }
}
