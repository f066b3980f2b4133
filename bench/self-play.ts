// Prints games of the search against itself, one a line, with how it rated the moves at each turn.
// Usage: npx tsx bench/self-play.ts [--seconds 300] [--steps 400] [--seed TEXT] > games.jsonl
import { parseArgs } from 'node:util';
import { Search } from '../src/computer/search.js';
import { Simulation } from '../src/computer/simulation.js';
import { Game } from '../src/engine/game.js';
import { Move, type Placement } from '../src/engine/move.js';
import { seededRandom } from '../src/engine/random.js';
import { ROTA, SETUPS } from './setups.js';

export interface SelfPlay {
  readonly setup: keyof typeof SETUPS;
  readonly turns: { played: Placement; visits: Record<Placement, number> }[];
}

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '300' },
    steps: { type: 'string', default: '400' },
    seed: { type: 'string', default: 'self-play' },
  },
});
/** The first moves are drawn in proportion to their visits, so that the games differ. */
const VARIED_TURNS = 8;
const random = seededRandom(values.seed);

for (let round = 0; performance.now() < 1000 * Number(values.seconds); round++) {
  const record: SelfPlay = { setup: ROTA[round % ROTA.length], turns: [] };
  for (let game = Game.start(SETUPS[record.setup]); game.turn;) {
    const search = new Search(new Simulation(game), random);
    while (search.root.visits < Number(values.steps)) search.step();

    const tried = search.ranking.filter((node) => node.visits);
    let ticket = record.turns.length < VARIED_TURNS ? random(search.root.visits) : 0;
    const played = tried.find((node) => (ticket -= node.visits) < 0)!.placement;
    const visits = Object.fromEntries(tried.map((node) => [node.placement, node.visits]));
    record.turns.push({ played, visits });
    game = game.play(new Move(game.turn, played));
  }
  console.log(JSON.stringify(record));
}
