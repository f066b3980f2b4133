import type { Level } from '../../computer/levels.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { inSlices } from '../../engine/slices.js';
import type { Host } from '../shell/host.js';
import { delay } from '../shell/job.js';
import { Part } from '../shell/part.js';

const COMPUTER = new Part(() => import('../../computer/choose.js'));

/** The least time that an opponent's move takes, so that a person can follow it. */
export const PACE_MS = 750;

export async function think(
  host: Host,
  game: Game,
  level: Level,
  signal: AbortSignal,
): Promise<Move> {
  // The pause lets the last move be drawn before the search takes its first slice.
  const [{ choosing }] = await Promise.all([host.load(COMPUTER), delay(30, signal)]);
  return inSlices(choosing(game, { level, seed: host.settings.seed || undefined }), { signal });
}
