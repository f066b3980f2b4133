import { boundsOf, type Cell, cellAt, cellsIn, SIDE_STEPS } from '../../engine/cells.js';
import { FULL_HAND, type Hand, handOf, PIECES } from '../../engine/pieces.js';
import { emptyPosition, Position } from '../../engine/position.js';
import { pick, type Random, seededRandom } from '../../engine/random.js';
import type { Work } from '../../engine/slices.js';
import type { Difficulty } from '../kinds.js';
import { cellsUnder, colorOf, placementIn, shapeIn, type Spot, spotOf, spotsOn } from '../spots.js';
import { accepting, type Puzzle } from './accept.js';
import { bestOf, sampleOf, sidesAgainst, taskOn } from './layout.js';
import { MAX_SIDE } from './weights.js';

const SIZES = {
  easy: { pieces: [5], colors: [2, 3] },
  medium: { pieces: [6, 7], colors: [2, 3] },
  hard: { pieces: [9, 10], colors: [3, 4] },
};

/** How many pieces a colour chooses among. With its whole hand, the same few would always win. */
const OFFERED = 4;

const MIDDLE = cellAt(MAX_SIDE / 2, MAX_SIDE / 2);

/** Two to four colours, whose pieces cover every empty square of a shaped board. */
export function* generatingFill(seed: string, difficulty: Difficulty): Work<Puzzle> {
  const random = seededRandom(`fill ${difficulty} ${seed}`);
  const sizes = SIZES[difficulty];
  for (;;) {
    yield;
    const colors = sampleOf([0, 1, 2, 3], pick(sizes.colors, random), random);
    const packed = packedTightly(colors, colors.length + pick(sizes.pieces, random), random);
    if (!packed.length) continue;

    const [board, pieces] = cutOut(packed);
    const covered = new Set(cellsUnder(pieces));
    const exposure = (spot: Spot) =>
      sidesAgainst(spot, (cell) => !covered.has(cell)) / shapeIn(spot).cells.length;
    // A colour's pieces all hang together, so any can be given. The outermost leaves the middle open.
    const given = colors.map((color) =>
      bestOf(
        pieces.filter((spot) => colorOf(spot) === color),
        exposure,
      ),
    );
    const solution = pieces.filter((spot) => !given.includes(spot));
    const puzzle = yield* accepting(taskOn(board, given, solution), solution, 'fill', difficulty);
    if (puzzle) return puzzle;
  }
}

/**
 * The colours take turns from the middle outwards, each with the piece that lies against the others
 * along most sides. The result is empty if a colour is shut in.
 */
function packedTightly(colors: readonly number[], count: number, random: Random): Spot[] {
  const { board } = emptyPosition(MAX_SIDE);
  const hands: Hand[] = colors.map(() => FULL_HAND);
  const covered = new Set<Cell>();
  const packed: Spot[] = [];

  for (let index = 0; index < count; index++) {
    const turn = index % colors.length;
    const outline = [...covered].flatMap((cell) => SIDE_STEPS.map((step) => cell + step));
    const starts = !index ? [MIDDLE] : index < colors.length ? outline : [];
    const offered = hands[turn] & handOf(sampleOf(PIECES.slice(1), OFFERED, random));
    const legal = spotsOn(board, colors[turn], offered, starts);
    if (!legal.length) return [];
    const spot = bestOf(
      legal,
      (each) => 2 * sidesAgainst(each, (cell) => covered.has(cell)) + random(3),
    );
    packed.push(spot);
    hands[turn] ^= shapeIn(spot).bit;
    board.toggle(colors[turn], placementIn(spot));
    for (const cell of cellsUnder([spot])) covered.add(cell);
  }
  return packed;
}

/** A board with exactly the squares of some pieces, and where those pieces lie on it. */
function cutOut(packed: readonly Spot[]): [Position, Spot[]] {
  const { left, right, bottom, top } = boundsOf(cellsUnder(packed));
  const pieces = packed.map((spot) =>
    spotOf(colorOf(spot), placementIn(spot) - cellAt(left, bottom)),
  );
  const covered = cellsUnder(pieces);
  const [width, height] = [right - left + 1, top - bottom + 1];
  const blocked = cellsIn(width, height).filter((cell) => !covered.includes(cell));
  return [new Position({ width, height, blocked, pieces: [], hands: {} }), pieces];
}
