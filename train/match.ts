// Plays a run's networks against the shipped ones.
import { SETUPS } from '../bench/setups.js';
import { percent, wilson } from '../bench/shares.js';
import { choosing } from '../src/computer/choose.js';
import type { Level } from '../src/computer/levels.js';
import type { Networks } from '../src/computer/search.js';
import { Game } from '../src/engine/game.js';
import { atOnce } from '../src/engine/slices.js';

interface Pairing {
  readonly level: Level;
  readonly setup: 'duo' | 'two';
  readonly games: number;
}

/** `medium` tries the rater alone, and the others both networks. */
export const MATCHES: Pairing[] = [
  { level: 'medium', setup: 'duo', games: 400 },
  { level: 6, setup: 'duo', games: 400 },
  { level: 6, setup: 'two', games: 60 },
  { level: 7, setup: 'duo', games: 80 },
];

/** So that steps alone limit a level, and a match comes out alike on a busy machine. */
const NO_HURRY = 600_000;

/** The networks' lead at the end of each game. They take each seat of each opening in turn. */
export const leadsIn = ({ level, setup, games }: Pairing, networks: Networks): number[] =>
  Array.from({ length: games }, (_, round) => {
    const seat = round % 2;
    const options = { seed: round - seat, timeMs: NO_HURRY };
    let game = Game.start(SETUPS[setup]);
    // Strong levels would repeat their games, so level 3 makes each colour's first move.
    while (game.moves.length < game.colors.length) {
      game = game.play(atOnce(choosing(game, { ...options, level: 3 })));
    }
    while (!game.over) {
      const own = game.player === seat ? networks : undefined;
      game = game.play(atOnce(choosing(game, { ...options, level }, own)));
    }
    return game.scores[seat] - game.scores[1 - seat];
  });

/** A draw counts a half. */
export function summaryOf(leads: number[]): string {
  const meanOf = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;
  const score = meanOf(leads.map((lead) => (Math.sign(lead) + 1) / 2));
  const interval = wilson(score, leads.length).map(percent).join(' to ');
  return `${percent(score)} of ${leads.length} games (95% interval ${interval}), lead ${meanOf(leads).toFixed(1)} points`;
}
