import { showsHands, showsPieceSet, showsScores } from '../../draw/figure.js';
import { parseOverlays } from '../../draw/marks.js';
import { wantsPlayer } from '../../markup/diagram.js';
import type { Settings } from '../../markup/settings.js';
import { Part } from '../shell/part.js';

export const LIVE = new Part(() => import('./live.js'));
export const EXERCISE = new Part(() => import('./exercise.js'));
export const PLAYER = new Part(() => import('./player.js'));
export const HANDS = new Part(() => import('../../draw/hands.js'));
export const PIECE_SET = new Part(() => import('../../draw/piece-set.js'));
export const SCORES = new Part(() => import('../../draw/scores.js'));

/** A plain diagram needs none of them. */
export function partsFor(settings: Settings): Part<unknown>[] {
  const shown = { overlays: parseOverlays(settings.show) };
  return [
    settings.live && (settings.done ? EXERCISE : LIVE),
    wantsPlayer(settings) && PLAYER,
    showsHands(shown) && HANDS,
    showsPieceSet(shown) && PIECE_SET,
    showsScores(shown) && SCORES,
  ].filter((part) => part !== false);
}
