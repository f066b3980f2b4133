/** How many taps an exact placement takes on a phone, over the first 50 moves of a strong game. */
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseMove } from '../../src/computer/index.js';
import { Game, type Move } from '../../src/engine/index.js';
import { onPage, report } from './page.js';

const MOVES = 50;

/** Under a limit of time, the game would depend on the machine's speed. */
const PLAYER = { level: 'hard', steps: 5000, seed: 'taps' } as const;

async function strongMoves(): Promise<readonly Move[]> {
  let game = Game.start();
  while (game.moves.length < MOVES) {
    game = game.play(await chooseMove(game, PLAYER));
  }
  return game.moves;
}

/** Makes a move by touch, going only by what the board shows, and returns the number of taps. */
async function tapsFor(page, { piece, squares }: Move): Promise<number> {
  const find = (selector) => page.$(`blokus-board >>> ${selector}`);
  const lastMove = () => page.$eval('blokus-board', ({ game }) => String(game.lastMove));
  let taps = 0;
  const tap = async (element) => {
    taps++;
    await element.tap();
    // A reader looks before the next tap, which would otherwise be half of a double tap.
    await sleep(420);
  };

  const before = await lastMove();
  await tap(await find(`[data-piece=${piece}]`));
  const corners = squares.map((square) => `#${square}`).join();
  await tap(await find(`:is(${corners}):is([aria-label*=corner], [aria-label*=start])`));
  const way = await find(`.ways [aria-label="${squares.join(' ')}"][aria-current=false]`);
  if (way) await tap(way);
  if ((await lastMove()) !== before) throw new Error('A piece was placed without being confirmed.');
  await tap(await find('.place'));
  if ((await lastMove()) !== squares.join()) throw new Error(`The taps did not play ${squares}.`);
  return taps;
}

export async function taps() {
  const moves = await strongMoves();
  const counts = await onPage('<blokus-board></blokus-board>', async ({ page, start }) => {
    await page.setViewport({ width: 390, height: 780, hasTouch: true });
    await start();
    const all = [];
    for (const move of moves) all.push(await tapsFor(page, move));
    return all;
  });
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  report('taps for a placement, mean / worst', `${mean.toFixed(2)} / ${Math.max(...counts)}`);
}
