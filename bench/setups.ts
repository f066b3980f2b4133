import type { GameOptions } from '../src/engine/index.js';

/** Tournament rules: fixed starts, and scoring with the bonuses. */
const TOURNAMENT = { corners: 'fixed', scoring: 'advanced' } as const;

export const SETUPS = {
  duo: { ...TOURNAMENT, variant: 'duo' },
  two: { ...TOURNAMENT, players: 2 },
  four: { ...TOURNAMENT, players: 4 },
} satisfies Record<string, GameOptions>;
