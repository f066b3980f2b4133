import { parsePosition, PIECES } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { sampleOf } from '../../src/puzzle/generators/layout.js';

/**
 * An empty board of up to 12×12 with 3 to 8 of any pieces, which every fourth seed shares between
 * two colours. Each side is at least two more than the number of pieces.
 */
export function openBoard(seed) {
  const random = seededRandom(`open board ${seed}`);
  const pieces = sampleOf(PIECES, 3 + random(6), random);
  const [width, height] = [0, 1].map(() => 12 - random(11 - pieces.length));
  const yellow = seed % 4 === 3 ? pieces.splice(0, pieces.length >> 1) : [];
  const hands = [`blue: ${pieces.join(' ')}`, yellow.length ? `yellow: ${yellow.join(' ')}` : ''];
  return parsePosition([...hands, ...Array(height).fill('.'.repeat(width))].join('\n'));
}
