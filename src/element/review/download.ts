import { markingMistakes } from '../../computer/annotate.js';
import type { Mistake } from '../../computer/review.js';
import { inSlices, type Work } from '../../engine/slices.js';
import { lineOf } from '../../sgf/line.js';
import { SgfNode } from '../../sgf/node.js';
import { type GameTree, readingTree } from '../../sgf/tree.js';
import { writingSgf } from '../../sgf/write.js';
import { downloadRecord } from '../ui/download.js';
import { spellMistake } from './describe.js';
import type { ReviewMode } from './mode.js';
import type { Subject } from './subject.js';

/** Hands over the record with the marks, their reasons and the better lines. */
export async function downloadReview(mode: ReviewMode): Promise<void> {
  downloadRecord(mode.host, await inSlices(writingReview(mode)));
}

function* writingReview({ subject, analysis, words, host }: ReviewMode): Work<string> {
  const tree = yield* readingSource(subject.source);
  // The moves that a writer gave a game to start from are in its record, but were not reviewed.
  const skipped = lineOf(tree).stops.length - subject.stops.length;
  const mistakes = analysis.review.mistakes.map((each) => ({
    ...each,
    index: each.index + skipped,
  }));
  // In English, the comments are those that `reviewGame` writes.
  const isEnglish = /^en\b/.test(host.services.language.tag);
  const describe = isEnglish ? undefined : (mistake: Mistake) => spellMistake(words, mistake);
  const { names } = subject.seats();
  const isNamed = String(names) === String(tree.names);
  const marked = yield* markingMistakes(tree, mistakes, describe);
  return yield* writingSgf(marked, isNamed ? {} : { names });
}

/** A tree whose main line is the one that was reviewed. */
function* readingSource(source: Subject['source']): Work<GameTree> {
  if (!('tree' in source)) return yield* readingTree(source, { scoring: source.rules.scoring });
  const { tree, line } = source;
  if (!line.path.some(Boolean)) return tree;
  const root = yield* promoting(tree.root, line.stops[line.stops.length - 1].branch.node);
  return yield* readingTree({ root }, { scoring: tree.start.rules.scoring });
}

/** A new root, from which the first variation at every fork leads to `target`. */
function* promoting(root: SgfNode, target: SgfNode): Work<SgfNode> {
  const parents = new Map<SgfNode, SgfNode>();
  for (const pending = [root]; pending.length && !parents.has(target); yield) {
    const [node] = pending.splice(-1);
    for (const child of node.children) {
      parents.set(child, node);
      pending.push(child);
    }
  }
  let [old, copy] = [target, target];
  for (let parent; (parent = parents.get(old)); old = parent) {
    const others = parent.children.filter((child) => child !== old);
    copy = new SgfNode(parent.properties, [copy, ...others], parent.line, parent.column);
  }
  return copy;
}
