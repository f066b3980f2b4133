import { readFileSync } from 'node:fs';
import { Mobility } from '../src/computer/mobility.js';
import { Simulation } from '../src/computer/simulation.js';
import { Game } from '../src/engine/game.js';
import type { Placement } from '../src/engine/move.js';
import { SETUPS } from './setups.js';

export interface Turn {
  readonly played: Placement;
  /** The move was made for variety, so what followed says nothing about the position before it. */
  readonly isRandom?: boolean;
  /** How often a search tried each move. */
  readonly visits?: Record<Placement, number>;
}

/** One line of what self-play.ts prints. */
export interface PlayedGame {
  readonly setup: keyof typeof SETUPS;
  readonly turns: Turn[];
}

export const readGames = (files: string[]): PlayedGame[] =>
  files
    .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line));

/** Makes one tool for each set-up, on a simulation of its own. */
export const forEachSetup = <Tool>(make: (mobility: Mobility) => Tool) =>
  Object.fromEntries(
    Object.entries(SETUPS).map(([name, options]) => {
      const mobility = new Mobility(new Simulation(Game.start(options)));
      return [name, { mobility, tool: make(mobility) }];
    }),
  );

/** Gives each turn while the simulation stands before it, and leaves it at the game's end. */
export function* replay({ turns }: PlayedGame, simulation: Simulation): Generator<Turn> {
  simulation.rewind();
  for (const turn of turns) {
    simulation.skipPasses();
    yield turn;
    simulation.play(simulation.scoreboard.color, turn.played);
  }
}
