import { createHash } from 'node:crypto';

/** Stands for the puzzle and the solution that a date or a seed gives. */
export async function digestOf({ dailyPuzzle, randomPuzzle }, options) {
  const { position, solution } = await (options.date ? dailyPuzzle : randomPuzzle)(options);
  const hash = createHash('sha1').update(`${position}\n${solution.join(' ')}`);
  return hash.digest('hex').slice(0, 8);
}
