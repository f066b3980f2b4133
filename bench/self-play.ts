// Prints games of the computer against itself, one a line, for the fits to learn from.
// Usage: npx tsx bench/self-play.ts [--games 500] [--steps 400] [--game duo] [--seed TEXT] [--lopsided]
// With `--steps 0` it only looks one move ahead, which gives the many games that a new evaluator needs.
// With `--lopsided` a searched game starts with weak moves, which lead to a beginner's positions.
import { parseArgs } from 'node:util';
import { choosing } from '../src/computer/choose.js';
import { Evaluator } from '../src/computer/evaluator.js';
import { type Candidate, MoveRater, ranked } from '../src/computer/move-rater.js';
import { Scoreboard } from '../src/computer/scoreboard.js';
import { Search } from '../src/computer/search.js';
import { oneOf } from '../src/engine/errors.js';
import { Game } from '../src/engine/game.js';
import { pick, seededRandom } from '../src/engine/random.js';
import { atOnce } from '../src/engine/slices.js';
import { forEachSetup, type PlayedGame, type Turn } from './played-games.js';
import { ROTA, SETUPS } from './setups.js';

/** How many of the rater's favourites a quick game tries at each turn. */
const LOOKS = 5;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '500' },
    game: { type: 'string' },
    steps: { type: 'string', default: '400' },
    lopsided: { type: 'boolean' },
    seed: { type: 'string', default: 'self-play' },
  },
});
const steps = Number(values.steps);
const random = seededRandom(values.seed);

/** Some moves are made at random, above all the first, so that the games differ. */
const isVaried = (turns: Turn[], colors: readonly unknown[]): boolean =>
  !random(turns.length < 2 * colors.length ? 2 : 12);

/** Each colour makes up to a dozen moves at a weak level of its own. */
function playedWeakly(game: Game): Game {
  const levels = game.colors.map(() => pick(['easy', 1, 2, 3, 4] as const, random));
  for (let left = random(12 * levels.length); left > 0 && !game.over; left--) {
    const level = levels[game.colors.indexOf(game.turn!)];
    game = game.play(atOnce(choosing(game, { level, seed: random(1e9) })));
  }
  return game;
}

function searchedGame(setup: PlayedGame['setup']): Turn[] {
  const start = Game.start(SETUPS[setup]);
  let game = values.lopsided ? playedWeakly(start) : start;
  const turns: Turn[] = game.moves.map(({ placement }) => ({ played: placement, isRandom: true }));
  while (!game.over) {
    const search = new Search(game, random);
    while (search.root.visits < steps) search.step();
    const tried = search.ranking.filter((node) => node.visits);
    const rank = isVaried(turns, game.colors) ? random(random(tried.length) + 1) : 0;
    const { placement, move } = tried[rank];
    const visits = Object.fromEntries(tried.map((node) => [node.placement, node.visits]));
    turns.push({ played: placement, visits, ...(rank && { isRandom: true }) });
    game = game.play(move);
  }
  return turns;
}

const tools = forEachSetup((mobility) => ({
  rater: new MoveRater(mobility),
  evaluator: new Evaluator(mobility),
}));

function quickGame(setup: PlayedGame['setup']): Turn[] {
  const { mobility, tool } = tools[setup];
  const { simulation } = mobility;
  const { scoreboard } = simulation;
  const before = new Scoreboard(simulation.game);

  function meritOf({ placement, rating }: Candidate): number {
    const { color, player } = scoreboard;
    before.copy(scoreboard);
    simulation.play(color, placement);
    const lead = tool.evaluator.forecast().leadOf(player);
    simulation.board.toggle(color, placement);
    scoreboard.copy(before);
    return lead + rating / 2;
  }

  const turns: Turn[] = [];
  for (simulation.rewind(); simulation.skipPasses();) {
    const candidates = ranked(tool.rater.candidates(7));
    if (!isVaried(turns, scoreboard.owners)) {
      const merits = candidates.slice(0, LOOKS).map(meritOf);
      turns.push({ played: candidates[merits.indexOf(Math.max(...merits))].placement });
    } else {
      const rank = random(random(Math.min(candidates.length, 40)) + 1);
      turns.push({ played: candidates[rank].placement, isRandom: true });
    }
    simulation.play(scoreboard.color, turns.at(-1)!.played);
  }
  return turns;
}

for (let round = 0; round < Number(values.games); round++) {
  const setup = oneOf('game', ROTA, values.game ?? ROTA[round % ROTA.length]);
  const turns = steps ? searchedGame(setup) : quickGame(setup);
  console.log(JSON.stringify({ setup, turns }));
}
