/** How the time to prerender grows with a page's diagrams, and the heap that the worst pages need. */
import { spawnSync } from 'node:child_process';
import { Game } from '../src/engine/index.js';
import { seededRandom } from '../src/engine/random.js';
import { PAGE_LIMITS } from '../src/publish/page.js';
import { prerender } from '../src/publish/prerender.js';
import { median, processorMs } from './timing.js';

/** Every position of seeded games on the full board, each with an overlay, a mark and a caption. */
function pageOf(count: number): string {
  const random = seededRandom('prerender');
  let game = Game.start();
  return Array.from({ length: count }, (_, index) => {
    if (game.over) game = Game.start();
    const moves = game.legalMoves();
    game = game.play(moves[random(moves.length)]);
    return `<p>Some prose.</p>
      <blokus-board mode="diagram" show="corners" marks="j10=A" caption="Figure ${index}">
      <pre>${game.position}</pre></blokus-board>`;
  }).join('\n');
}

async function timeOf(page: string): Promise<number> {
  const before = processorMs();
  await prerender(page);
  return processorMs() - before;
}

const hundred = pageOf(100);
// The same boards, so that only their number differs. Nothing is cached between boards.
const many = hundred.repeat(5);
console.log(`100 diagrams, first run: ${(await timeOf(hundred)).toFixed(0)} ms`);

const runs = [];
for (let run = 0; run < 5; run++) runs.push([await timeOf(hundred), await timeOf(many)]);
const [small, large] = [0, 1].map((size) => median(runs.map((run) => run[size])));
console.log(`100 diagrams: ${small.toFixed(0)} ms`);
console.log(`500 diagrams: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)}× that`);

const BOARD = '<blokus-board mode=diagram position=B./..></blokus-board>';
/** What is left for the rest, beside that board and its picture. */
const room = PAGE_LIMITS.characters - 5000;
const filled = (part: string, length = room) => part.repeat(Math.floor(length / part.length));
const elements = '<p>ж'.repeat(PAGE_LIMITS.nodes - 100);
const formats = Array.from(
  { length: PAGE_LIMITS.depth - 10 },
  (_, index) => `<b id=${index}>`,
).join('');

const WORST_PAGES = {
  'one word': filled('ж'),
  'one attribute': `<p title="${filled('ж')}">`,
  attributes: filled('<p a b c d e f g h i j k l m n o p q r s t u v w x y z>'),
  'words in a table': `<table>${filled('ж'.repeat(14) + ' ')}`,
  'elements, and then one word': elements + filled('ж', room - elements.length),
  'tags that are never closed': `<p>${formats}${filled('<p>x', room - formats.length)}`,
  'only boards': BOARD.repeat(100_000),
};

console.log('Pages at the limits, each in a new process with a heap of 1 GB:');
for (const [name, page] of Object.entries(WORST_PAGES)) {
  const node = ['--max-old-space-size=1024', '--import=tsx'];
  const { status, stderr } = spawnSync(
    process.execPath,
    [...node, 'src/publish/command/main.ts', 'prerender'],
    { input: BOARD + page, stdio: ['pipe', 'ignore', 'pipe'], encoding: 'utf8' },
  );
  const outcome = status === 0 ? 'done' : status === 1 ? stderr.trim() : 'CRASHED';
  console.log(`  ${name}: ${outcome}`);
  if (outcome === 'CRASHED') process.exitCode = 1;
}
