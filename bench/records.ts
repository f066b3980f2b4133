/** Reads and writes records of awkward kinds at two sizes, to show how the cost grows. */
import { parseSgf, toSgf } from '../src/sgf/index.js';
import { timed } from './timing.js';

const KINDS = {
  'annotated variations': (count) => '(;B[e10,f10]C[A fair start.];W[j5]TE[1])'.repeat(count),
  'one long comment': (count) => `C[${'a\\]'.repeat(count)}]`,
  'empty nodes': (count) => ';'.repeat(count),
  'nested brackets': (count) => '(;'.repeat(count) + ')'.repeat(count),
  passes: (count) => ';B[];W[]'.repeat(count),
  setups: (count) => ';AB[e10];AE[e10]'.repeat(count),
};

function measure(bodyOf, bytes) {
  const count = Math.floor(bytes / (bodyOf(2).length - bodyOf(1).length));
  const text = `(;GM[Blokus Duo]${bodyOf(count)})`;
  globalThis.gc?.();
  const before = process.memoryUsage().heapUsed;
  const [record, read] = timed(() => parseSgf(text));
  if (record.error) throw new Error(record.error);
  globalThis.gc?.();
  const heap = Math.round((process.memoryUsage().heapUsed - before) / 1e6);
  return { read: Math.round(read), heap, write: Math.round(timed(() => toSgf(record))[1]) };
}

const megabytes = Number(process.argv[2] ?? 1);
const rows = Object.entries(KINDS).map(([kind, bodyOf]) => {
  const [small, large] = [0.25e6, 1e6].map((bytes) => measure(bodyOf, bytes * megabytes));
  const pair = (name) => `${small[name]} → ${large[name]}`;
  const heap = globalThis.gc ? { 'kept, MB': pair('heap') } : {};
  return [kind, { 'read, ms': pair('read'), 'write, ms': pair('write'), ...heap }];
});
console.log(`Records of ${megabytes / 4} MB → ${megabytes} MB. Node's --expose-gc adds memory.`);
console.table(Object.fromEntries(rows));
