import type { Level } from '../../computer/levels.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { ownerOf } from '../../engine/rules.js';
import { inSlices } from '../../engine/slices.js';
import type { Host } from '../shell/host.js';
import { delay } from '../shell/job.js';
import { Part } from '../shell/part.js';

const COMPUTER = new Part(() => import('../../computer/choose.js'));

/** The least time that an opponent's move takes, so that a person can follow it. */
export const PACE_MS = 750;

/** The players that the computer stands in for. Nobody owns the shared colour, so it seats no one. */
export const computerPlayers = (game: Game, computer: readonly Color[]): number[] =>
  computer.flatMap((color) =>
    game.colors.includes(color) ? (ownerOf(game.rules, color) ?? []) : [],
  );

/** Why a `computer` attribute gives the computer nothing to play, if it does. */
export function seatingFault(game: Game, computer: readonly Color[]): string | undefined {
  if (!computer.length || computerPlayers(game, computer).length) return undefined;
  const cause = game.colors.includes(computer[0])
    ? 'is shared by the three players'
    : 'is not in Duo';
  const owned = game.colors.filter((color) => ownerOf(game.rules, color) !== undefined);
  return `computer has no effect: ${computer[0]} ${cause}. Use ${owned.join(', ')}.`;
}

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
