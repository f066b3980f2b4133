/** `npm run bench` runs every benchmark in turn, and `npm run bench NAME` that one. */
import { run } from './run.mjs';

const BENCHMARKS = [
  'engine',
  'records',
  'puzzles',
  'unique',
  'check',
  'prerender',
  'size',
  'storage',
  'browser',
  'live',
];
const [name, ...options] = process.argv.slice(2);

if (name && !BENCHMARKS.includes(name)) {
  console.error(`There is no benchmark "${name}". Use ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

for (const each of name ? [name] : BENCHMARKS) {
  if (['size', 'storage', 'browser'].includes(each)) run('npm run --silent build');
  console.log(`\n${each}`);
  run(`tsx bench/${each}.ts ${options.join(' ')}`);
}
