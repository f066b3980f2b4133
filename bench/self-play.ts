// Prints games of the search against itself, one a line, with how it rated the moves at each turn.
// Usage: npx tsx bench/self-play.ts [--seconds 300] [--playouts 2000] [--seed TEXT] > games.jsonl
import { parseArgs } from 'node:util';
import { preparingTables } from '../src/computer/fits.js';
import { Glance } from '../src/computer/glance.js';
import { Judge } from '../src/computer/judge.js';
import { Search } from '../src/computer/search.js';
import { Simulation } from '../src/computer/simulation.js';
import { Game } from '../src/engine/game.js';
import { Move, type Placement } from '../src/engine/move.js';
import { seededRandom } from '../src/engine/random.js';
import { SETUPS, withoutPausing } from './setups.js';

export interface SelfPlay {
  readonly setup: keyof typeof SETUPS;
  readonly turns: { played: Placement; visits: Record<Placement, number> }[];
}

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '300' },
    playouts: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'self-play' },
  },
});
const ROTA = ['duo', 'two', 'duo', 'duo', 'two', 'duo', 'duo', 'four'] as const;
/** The first moves are drawn in proportion to their visits, so that the games differ. */
const VARIED_TURNS = 8;
const random = seededRandom(values.seed);

withoutPausing(preparingTables());
for (let round = 0; performance.now() < 1000 * Number(values.seconds); round++) {
  const record: SelfPlay = { setup: ROTA[round % ROTA.length], turns: [] };
  for (let game = Game.start(SETUPS[record.setup]); game.turn;) {
    const simulation = new Simulation(game);
    const glance = new Glance(simulation, random);
    const search = new Search(simulation, glance, new Judge(simulation, glance));
    while (search.root.visits < Number(values.playouts)) search.playOut();

    const tried = search.ranking.filter((node) => node.visits);
    let ticket = record.turns.length < VARIED_TURNS ? random(search.root.visits) : 0;
    const played = tried.find((node) => (ticket -= node.visits) < 0)!.placement;
    const visits = Object.fromEntries(tried.map((node) => [node.placement, node.visits]));
    record.turns.push({ played, visits });
    game = game.play(new Move(game.turn, played));
  }
  console.log(JSON.stringify(record));
}
