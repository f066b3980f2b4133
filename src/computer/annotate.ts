import { translator } from '../draw/phrases.js';
import { cellOf } from '../engine/cells.js';
import type { Work } from '../engine/slices.js';
import { ownComment, withComment, withLine, withMarkup, withMoveMark } from '../sgf/edit.js';
import { lineOf, type Stop, variationsAfter } from '../sgf/line.js';
import { type GameRecord, readingRecord } from '../sgf/record.js';
import type { Path, SgfNode } from '../sgf/tree.js';
import { MISTAKE_PHRASES, type MistakeWords, spellMistake } from './mistake-words.js';
import { type Mistake, reviewing, type ReviewOptions } from './review.js';

/** A loss of this many points is marked as very bad. */
const BLUNDER = 12;

/** Reviews a record's main line, and gives a new record with the mistakes noted in it. */
export function* annotating(
  record: GameRecord,
  options?: ReviewOptions,
  words?: MistakeWords,
): Work<GameRecord> {
  const games = lineOf(record).stops.map(({ game }) => game);
  return yield* markingMistakes(record, (yield* reviewing(games, options)).mistakes, words);
}

/**
 * Notes the mistakes that a review found among the stops of the line through `path`. The writer's
 * own words, marks and variations stay, and nothing that is already there is added again.
 */
export function* markingMistakes(
  record: GameRecord,
  mistakes: readonly Mistake[],
  words: MistakeWords = translator(MISTAKE_PHRASES, 'en'),
  path: Path = [],
): Work<GameRecord> {
  const { stops } = lineOf(record, path);
  let { root } = record;
  for (const mistake of mistakes) {
    const [before, stop] = [stops[mistake.index - 1], stops[mistake.index]];
    if (!isExplained(before, stop)) root = withMistake(root, before, stop, mistake, words);
    yield;
  }
  return yield* readingRecord({ root }, { scoring: record.start.rules.scoring });
}

function withMistake(
  root: SgfNode,
  before: Stop,
  stop: Stop,
  mistake: Mistake,
  words: MistakeWords,
): SgfNode {
  const { loss, best, reason } = mistake;
  const comment = [ownComment(stop), spellMistake(words, mistake)].filter(Boolean).join('\n\n');
  root = withComment(root, stop, comment);
  if (!stop.mark) root = withMoveMark(root, stop.path, loss >= BLUNDER ? 'veryBad' : 'bad');
  // The squares of a reason that compares counts need a sentence of their own, which only Why has.
  if (reason && !('better' in reason))
    root = withMarkup(root, stop, { kind: 'highlight', cells: reason.squares.map(cellOf) });
  if (variationsAfter(before).variations.some((each) => each.stop?.move === best.move)) return root;
  const better = withLine(root, before, [best.move, ...best.replies]);
  return withMoveMark(
    better.root,
    better.path.slice(0, better.path.length - best.replies.length),
    'good',
  );
}

/** A move's comment already names another that is given as a variation, as a review's does in any language. */
function isExplained(before: Stop, { comment, move: played }: Stop): boolean {
  const words = new Set(comment.match(/[a-z]\d+/gi));
  return variationsAfter(before).variations.some(({ stop }) => {
    const move = stop?.move;
    return (
      move && move !== played && [move.piece, ...move.squares].every((word) => words.has(word))
    );
  });
}
