import type { Color } from './colors.js';
import type { Move } from './move.js';
import { sizeOf } from './pieces.js';
import { placedBits, type Position } from './position.js';
import { type Rules, variantOf } from './rules.js';

export const ALL_PLACED_BONUS = 15;
export const SINGLE_LAST_BONUS = 5;

/** How a colour's score comes about. The bonuses are 0 unless the scoring is advanced. */
export interface ScoreBreakdown {
  readonly squaresLeft: number;
  readonly allPlacedBonus: number;
  readonly singleLastBonus: number;
  readonly score: number;
}

export const squaresLeft = (position: Position, color: Color): number =>
  position.hand(color).reduce((sum, piece) => sum + sizeOf(piece), 0);

/** What this file reads of a `Game`, which imports it. */
interface ScoredGame {
  readonly position: Position;
  readonly rules: Rules;
  readonly moves: readonly Move[];
}

export function scoreBreakdownOf(game: ScoredGame, color: Color): ScoreBreakdown {
  const { position, rules } = game;
  const left = squaresLeft(position, color);
  const advanced = rules.scoring === 'advanced';
  const allPlaced = advanced && placedBits(position, color) === variantOf(rules).pieces;
  const singleLast =
    allPlaced && game.moves.filter((move) => move.color === color).pop()?.piece === 'I1';
  const allPlacedBonus = allPlaced ? ALL_PLACED_BONUS : 0;
  const singleLastBonus = singleLast ? SINGLE_LAST_BONUS : 0;
  const score = advanced ? allPlacedBonus + singleLastBonus - left : left;
  return { squaresLeft: left, allPlacedBonus, singleLastBonus, score };
}

/** The rules name no tie-break, so equal players share the win. */
export function winnersOf(scores: readonly number[], { scoring }: Rules): number[] {
  const best = scoring === 'advanced' ? Math.max(...scores) : Math.min(...scores);
  return scores.flatMap((score, player) => (score === best ? player : []));
}
