import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Evaluator } from '../../src/computer/evaluator.js';
import { MoveRater } from '../../src/computer/move-rater.js';
import { seededRandom } from '../../src/engine/random.js';
import { EvaluatorTrainer } from '../../train/evaluator.js';
import { leadsIn, summaryOf } from '../../train/match.js';
import { RaterTrainer } from '../../train/rater.js';
import { networksOf, newRun, readRun, saveRun, trainRound, weightsOf } from '../../train/run.js';
import { playGame, replay } from '../../train/self-play.js';
import { ship } from '../../train/ship.js';

const folder = mkdtempSync(join(tmpdir(), 'blokus-train-'));
after(() => rmSync(folder, { recursive: true }));

const SMALL = { gamesPerRound: 1, quickRounds: 2 };

function trained(run, rounds) {
  while (run.rounds < rounds) trainRound(run);
  return run;
}

test('a run that is stopped and resumed ends as one that is not, and another seed does not', () => {
  const file = join(folder, 'run.bin');
  saveRun(file, trained(newRun(SMALL), 1));
  const resumed = trained(readRun(file), 3);
  assert.deepEqual(resumed, trained(newRun(SMALL), 3));
  const [first, other] = ['a', 'b'].map((seed) => trained(newRun({ ...SMALL, seed }), 1));
  assert.notDeepEqual(first.recentGames, other.recentGames);
});

test('both networks learn, in the form in which they are shipped', () => {
  const random = seededRandom('learn');
  const run = newRun({});
  const games = [0, 1].map(() => playGame('duo', networksOf(run), 0, random));

  function errors() {
    const networks = networksOf(run);
    const sums = { points: 0, regret: 0 };
    for (const game of games) {
      const { mobility, turns } = replay(game);
      const forecasts = [];
      for (const { leads } of turns) {
        const { gains, scoreboard } = new Evaluator(mobility, networks).forecast();
        forecasts.push(scoreboard.points[0] + gains[0]);
        if (!leads) continue;
        const byMove = new Map(leads);
        const [favourite] = new MoveRater(mobility, networks)
          .candidates()
          .filter(({ placement }) => byMove.has(placement))
          .sort((a, b) => b.rating - a.rating);
        sums.regret += Math.max(...byMove.values()) - byMove.get(favourite.placement);
      }
      const [end] = mobility.simulation.scoreboard.points;
      for (const forecast of forecasts) sums.points += Math.abs(forecast - end);
    }
    return sums;
  }

  const before = errors();
  for (let pass = 0; pass < 80; pass++) {
    new EvaluatorTrainer(run.evaluator).learn(games, 1, random);
    new RaterTrainer(run.rater).learn(games, 1, random);
  }
  const now = errors();
  assert.ok(now.points < 0.75 * before.points, `${now.points} from ${before.points}`);
  assert.ok(now.regret < 0.75 * before.regret, `${now.regret} from ${before.regret}`);
});

test('shipping writes the weights as modules', async () => {
  const run = trained(newRun(SMALL), 1);
  await ship(run, folder);
  const flat = (constants) => JSON.stringify(constants).replace(/\\n/g, ' ').replace(/ ?" ?/g, '');
  for (const [name, constants] of Object.entries(weightsOf(run))) {
    const module = await import(pathToFileURL(join(folder, `${name}.ts`)).href);
    for (const key in constants) assert.equal(flat(module[key]), flat(constants[key]));
  }
});

test('untrained networks lose a match against the shipped ones', () => {
  const leads = leadsIn({ level: 5, setup: 'duo', games: 4 }, networksOf(newRun({})));
  assert.match(summaryOf(leads), /^0% of 4 games \(95% interval -?0% to 49%\), lead -/);
});
