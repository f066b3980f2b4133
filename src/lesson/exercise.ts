import { analysing } from '../computer/analyse.js';
import { solvingEnding } from '../computer/exact.js';
import { gradingMove } from '../computer/grade.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Work } from '../engine/slices.js';
import type { ExerciseGoal } from './exercise-goal.js';

/** What is wrong with a try. */
export type Fault =
  /** The writer foresaw it, or asked for another move. The comment may be empty. */
  | { readonly why: 'wrongMove'; readonly comment: string }
  /** It ends so many points worse than the best move. */
  | { readonly why: 'worse'; readonly loss: number; readonly exact: boolean }
  /** With best play from here on, the reader ends level or behind. */
  | { readonly why: 'noWin'; readonly lead: number }
  /** The position had no win in it even before this move. */
  | { readonly why: 'unwinnable' };

/** How the other side answers a move. An exercise that is `open` goes on after the replies. */
export type Answer = { readonly replies: readonly Move[] } & (
  { readonly state: 'met' | 'open' } | { readonly state: 'missed'; readonly fault: Fault }
);

/** For an ending that is too large to solve in this time, the search's estimate has to do. */
const EXACT = { timeMs: 3000 };
const ESTIMATE = { steps: 3000, timeMs: 1000 };

/** Judges a legal move made in `game`, and finds the replies up to the reader's next turn. */
export function* answering(goal: ExerciseGoal, game: Game, move: Move): Work<Answer> {
  const isFirst = game.moves.length === goal.start.moves.length;
  const written = isFirst ? goal.wrong.find((each) => each.move === move) : undefined;
  if (written) {
    const replies = written.replies.length ? written.replies : yield* replying(game, move);
    return { state: 'missed', replies, fault: { why: 'wrongMove', comment: written.comment } };
  }
  switch (goal.kind) {
    case 'move': {
      if (goal.right.includes(move)) return { state: 'met', replies: [] };
      const replies = yield* replying(game, move);
      return { state: 'missed', replies, fault: { why: 'wrongMove', comment: '' } };
    }
    case 'best': {
      if (goal.right.includes(move)) return { state: 'met', replies: [] };
      const { isGood, loss, exact, tried } = yield* gradingMove(game, move, {
        best: goal.standard,
      });
      if (exact && !goal.standard ? !loss : isGood) return { state: 'met', replies: [] };
      const replies = yield* replying(game, move, tried.replies);
      return { state: 'missed', replies, fault: { why: 'worse', loss, exact } };
    }
    case 'win':
      return yield* defending(game, move);
  }
}

function* defending(game: Game, move: Move): Work<Answer> {
  const { player = 0 } = game;
  const solved = yield* solvingEnding(game.play(move), { ...EXACT, player });
  const replies = yield* replying(game, move, solved?.line ?? []);
  const after = replies.reduce((before, reply) => before.play(reply), game.play(move));
  const lead =
    solved?.lead ?? (after.over ? (yield* solvingEnding(after, { player }))?.lead : undefined);
  if (lead === undefined || lead > 0) return { state: after.over ? 'met' : 'open', replies };

  const before = solved && (yield* solvingEnding(game, EXACT));
  const fault: Fault = before && before.lead <= 0 ? { why: 'unwinnable' } : { why: 'noWin', lead };
  return { state: 'missed', replies, fault };
}

/** The other side's best moves until the mover's next turn. `line` holds those already found. */
function* replying(game: Game, move: Move, line?: readonly Move[]): Work<Move[]> {
  const { player } = game;
  let after = game.play(move);
  const known =
    line ?? (yield* solvingEnding(after, { timeMs: ESTIMATE.timeMs, player }))?.line ?? [];
  const replies: Move[] = [];
  while (!after.over && after.player !== player) {
    const reply = known[replies.length] ?? (yield* analysing(after, ESTIMATE)).moves[0].move;
    replies.push(reply);
    after = after.play(reply);
  }
  return replies;
}

/** A right move, for a reader who asks to be shown one. The game must not be over. */
export function* findingRightMove(goal: ExerciseGoal, game: Game): Work<Move> {
  if (goal.kind === 'move') return goal.right[0];
  if (goal.standard) return goal.standard;
  const solved = yield* solvingEnding(game, EXACT);
  return solved?.line[0] ?? (yield* analysing(game, ESTIMATE)).moves[0].move;
}
