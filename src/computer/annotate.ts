import { cellOf } from '../engine/cells.js';
import type { Move } from '../engine/move.js';
import type { Work } from '../engine/slices.js';
import { type Line, lineOf, variationsAt } from '../sgf/line.js';
import { addingNotes, type Note } from '../sgf/notes.js';
import type { GameTree } from '../sgf/tree.js';
import type { Reason } from './reasons.js';
import { type Mistake, reviewing, type ReviewOptions } from './review.js';

/** A loss of this many points is marked as very bad. */
const BLUNDER = 12;

/** Reviews a tree's main line, and gives a new tree with the mistakes noted in it. */
export function* annotating(tree: GameTree, options?: ReviewOptions): Work<GameTree> {
  const games = lineOf(tree).stops.map(({ game }) => game);
  return yield* markingMistakes(tree, (yield* reviewing(games, options)).mistakes);
}

/** For the mistakes of a review of the main line's stops. `describe` words each one's comment. */
export function markingMistakes(
  tree: GameTree,
  mistakes: readonly Mistake[],
  describe = inEnglish,
): Work<GameTree> {
  const line = lineOf(tree);
  const unexplained = mistakes.filter(({ index }) => !isExplained(line, index));
  const notes = unexplained.map((mistake): Note => {
    const { index, loss, best, reason } = mistake;
    return {
      index,
      comment: describe(mistake),
      verdict: loss >= BLUNDER ? 'veryBad' : 'bad',
      markup: reason && [{ kind: 'highlight', cells: reason.squares.map(cellOf) }],
      variations: [{ moves: [best.move, ...best.replies], verdict: 'good' }],
    };
  });
  return addingNotes(tree, notes);
}

/** A move's comment already names another that is given as a variation, as a review's does in any language. */
function isExplained(line: Line, index: number): boolean {
  const words = new Set(line.stops[index]?.comment?.match(/[a-z]\d+/gi));
  return variationsAt(line, index).some(({ isCurrent, stop }) => {
    const move = isCurrent ? undefined : stop?.move;
    return move && [move.piece, ...move.squares].every((word) => words.has(word));
  });
}

function inEnglish({ loss, exact, best, reason }: Mistake): string {
  const points = `${exact ? '' : 'about '}${Math.round(loss)} point${loss === 1 ? '' : 's'}`;
  const why = reason ? ` ${sentenceFor(reason)}` : '';
  return `This loses ${points}.${why} Better is ${nameOf(best.move)}.`;
}

const nameOf = (move: Move): string => `${move.piece} on ${move}`;

function sentenceFor(reason: Reason): string {
  const { color, squares, replies } = reason;
  const answers = replies.map((move) => `${move.color}’s ${nameOf(move)}`);
  // The replies come last, since they may take several lines.
  const outcome = (what: string) =>
    answers.length
      ? `It leaves ${color} ${what} after ${new Intl.ListFormat('en').format(answers)}.`
      : `It leaves ${color} ${what}.`;
  switch (reason.kind) {
    case 'way-shut':
      return outcome(
        `no way through to ${squares.length} squares (such as ${squares[squares.length >> 1]})`,
      );
    case 'no-room':
      return outcome(`no room for ${reason.piece}`);
    case 'corner-left-open':
      return `It leaves ${color}’s corner at ${squares[0]} open.`;
    case 'way-left-open':
      return `It misses the chance to shut ${color} out of ${squares.length} squares, such as ${squares[squares.length >> 1]}.`;
  }
}
