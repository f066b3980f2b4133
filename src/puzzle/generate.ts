import { type Cell, cellsIn, columnOf, rowOf } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import type { Move } from '../engine/move.js';
import { handOf } from '../engine/pieces.js';
import { Position } from '../engine/position.js';
import { type Random, seededRandom } from '../engine/random.js';
import { readRules, startsFor } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { deducing } from './deduce.js';
import { type Difficulty, type Grade, grading } from './grade.js';
import { planFor, spotsInReach } from './plan.js';
import { solving } from './solve.js';
import { moveOf } from './spots.js';
import { after, toPuzzle } from './task.js';

export interface Puzzle {
  /** It lists one hand, which is the task. */
  readonly position: Position;
  /** The only solution, in an order in which it can be played. */
  readonly solution: Move[];
  readonly difficulty: Difficulty;
  readonly grade: Grade;
}
export const STATS: Record<string, number> = {};
const no = (why: string) => void (STATS[why] = (STATS[why] ?? 0) + 1);

const RECIPES = {
  easy: { pieces: [3, 4], odds: 20 },
  medium: { pieces: [5, 6], odds: 200 },
  hard: { pieces: [7, 8, 9], odds: 5000 },
};
const pick = <Item>(items: readonly Item[], random: Random): Item => items[random(items.length)];

export function* generating(seed: string, difficulty: Difficulty): Work<Puzzle> {
  const random = seededRandom(`${difficulty} ${seed}`);
  const recipe = RECIPES[difficulty];
  const pieces = pick(recipe.pieces, random);
  const color = pick(COLORS, random);
  for (;;) {
    yield;
    const side = () => Math.min(12, 6 + ((pieces + 1) >> 1) + random(2));
    let position = Position.empty(side(), side());
    const own: Move[] = [];
    const given = 1 + random(2);
    let full = position;
    while (own.length < given + pieces) {
      const moves = full.movesOf(color, startsFor(full, color)).filter((m) => m.squares.length > 3);
      if (!moves.length) break;
      const piece = pick([...new Set(moves.map((m) => m.piece))], random);
      own.push(
        pick(
          moves.filter((m) => m.piece === piece),
          random,
        ),
      );
      full = full.with(own.at(-1)!);
    }
    if (own.length < given + pieces) {
      no('plant');
      continue;
    }
    const solution = own.slice(given);
    position = after(position, own.slice(0, given)).relabelled({
      turn: color,
      hands: { [color]: handOf(solution.map((m) => m.piece)) },
    });
    const others = COLORS.filter((c) => c !== color);
    const edge = cellsIn(position.width, position.height).filter(
      (c: Cell) =>
        !columnOf(c) ||
        !rowOf(c) ||
        columnOf(c) === position.width - 1 ||
        rowOf(c) === position.height - 1,
    );
    for (;;) {
      const { forced, plan } = yield* deducing(planFor(toPuzzle(position)));
      if (forced.length === pieces) {
        const grade = yield* grading(position, solution);
        if (grade.difficulty !== difficulty || grade.chance > 1 / recipe.odds) {
          no('grade');
          break;
        }
        const { solutions, complete } = yield* solving(position, { limit: 2 });
        if (complete && solutions.length === 1) return { position, solution, difficulty, grade };
        break;
      }
      const weights = new Int32Array(1024);
      for (const spot of spotsInReach(plan)) for (const cell of moveOf(spot).cells) weights[cell]++;
      let best: Move | undefined;
      let most = 0;
      for (const other of others)
        for (const move of full.movesOf(other as Color, edge)) {
          const score = move.cells.reduce((sum, cell) => sum + weights[cell], 0);
          if (score > most) [best, most] = [move, score];
        }
      if (!best) {
        no('stuck');
        break;
      }
      position = position.with(best);
      full = full.with(best);
    }
  }
}
void readRules;
