import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { timed } from '../bench/timing.js';
import { leadsIn, MATCHES, summaryOf } from './match.js';
import { networksOf, newRun, readRun, type Run, saveRun, trainRound } from './run.js';
import { ship } from './ship.js';

const USAGE = `Usage: npm run train -- [match | ship] [--file train/run.bin] [--seed TEXT] [--rounds 1000]
With no command it trains until the run in the file has that many rounds. Stop it at any time.
  match   plays the run's weights against the shipped ones
  ship    writes them to src/computer/weights`;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    file: { type: 'string', default: 'train/run.bin' },
    seed: { type: 'string' },
    rounds: { type: 'string', default: '1000' },
  },
});
const { file, seed } = values;
const command = positionals.join(' ');
if (!['', 'match', 'ship'].includes(command) || !/^\d+$/.test(values.rounds)) refuse(USAGE);
if (command && !existsSync(file)) refuse(`There is no run in ${file}. Train one first.`);

const run = existsSync(file) ? readRun(file) : newRun({ seed });
if (seed !== undefined && seed !== run.seed) {
  refuse(`The run in ${file} has the seed "${run.seed}". Give another --file for a new run.`);
}

const progressOf = ({ rounds, gamesPerRound, processorMs }: Run): string =>
  `${rounds} rounds, ${rounds * gamesPerRound} games, ${(processorMs / 60_000).toFixed(1)} minutes of processor time`;

console.log(`Seed "${run.seed}": ${progressOf(run)}`);
if (command === 'ship') {
  await ship(run);
} else if (command === 'match') {
  const networks = networksOf(run);
  for (const match of MATCHES) {
    console.log(`Level ${match.level}, ${match.setup}: ${summaryOf(leadsIn(match, networks))}`);
  }
} else {
  while (run.rounds < Number(values.rounds)) {
    const [, ms] = timed(() => trainRound(run));
    run.processorMs += ms;
    saveRun(file, run);
    console.log(progressOf(run));
  }
}
