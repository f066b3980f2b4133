/** Opens and writes records of awkward kinds, to show the cost and the longest hold on a page. */
import { lineOf, variationsAfter } from '../src/sgf/line.js';
import { readingRecord } from '../src/sgf/record.js';
import { writingSgf } from '../src/sgf/write.js';
import { timed } from './timing.js';

const KINDS = {
  'annotated variations': (count) => '(;B[e10,f10]C[A fair start.];W[j5]TE[1])'.repeat(count),
  'one long comment': (count) => `C[${'a\\]'.repeat(count)}]`,
  'empty nodes': (count) => ';'.repeat(count),
  'nested brackets': (count) => '(;'.repeat(count) + ')'.repeat(count),
  passes: (count) => ';B[];W[]'.repeat(count),
  setups: (count) => ';AB[e10];AE[e10]'.repeat(count),
};

/**
 * Runs work in slices of 6 ms, as `inSlices` does. The clock counts other programs' turns, and
 * processor time the collector's own threads, so a slice is given the lesser of the two.
 */
function measured(work) {
  let [total, longest, step] = [0, 0, undefined];
  while (!step?.done) {
    const start = performance.now();
    const [, processor] = timed(() => {
      do step = work.next();
      while (!step.done && performance.now() < start + 6);
    });
    total += processor;
    longest = Math.max(longest, Math.min(processor, performance.now() - start));
  }
  return { result: step.value, total: Math.round(total), longest };
}

function* opening(text) {
  const tree = yield* readingRecord(text);
  if (tree.error) throw new Error(tree.error);
  yield;
  variationsAfter(lineOf(tree).stops[0]);
  return tree;
}

const MOST_NODES = 399_999;
const megabytes = Number(process.argv[2] ?? 5);
const rows = Object.entries(KINDS).map(([kind, bodyOf]) => {
  const fitting = Math.floor((megabytes * 1e6) / (bodyOf(2).length - bodyOf(1).length));
  const count = Math.min(fitting, Math.floor(MOST_NODES / (bodyOf(1).split(';').length - 1)));
  const read = measured(opening(`(;GM[Blokus Duo]${bodyOf(count)})`));
  const written = measured(writingSgf(read.result));
  const longest = Math.round(Math.max(read.longest, written.longest));
  return [
    kind,
    { 'open, ms': read.total, 'write, ms': written.total, 'longest slice, ms': longest },
  ];
});
console.log(`Records of ${megabytes} MB, or of as many nodes as are allowed`);
console.table(Object.fromEntries(rows));
