/** How the time to prerender grows with the number of diagrams in a page. */
import { Game } from '../src/engine/index.js';
import { seededRandom } from '../src/engine/random.js';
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
const thousand = hundred.repeat(10);
console.log(`100 diagrams, first run: ${(await timeOf(hundred)).toFixed(0)} ms`);

const runs = [];
for (let run = 0; run < 5; run++) runs.push([await timeOf(hundred), await timeOf(thousand)]);
const [small, large] = [0, 1].map((size) => median(runs.map((run) => run[size])));
console.log(`100 diagrams: ${small.toFixed(0)} ms`);
console.log(`1,000 diagrams: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)}× that`);
