/** Times the engine for each position of whole games, beside the plain rules of the tests. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import * as plain from '../test/engine/plain-rules.js';
import { playAtRandom } from '../test/engine/random-game.js';
import { median, timed } from './timing.js';

// The engine is timed as it ships, in one module: a loader's wrappers would slow every import.
const folder = mkdtempSync(join(tmpdir(), 'blokus-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'empty.mjs'), '');
buildSync({
  entryPoints: [fileURLToPath(new URL('engine-module.ts', import.meta.url))],
  bundle: true,
  format: 'esm',
  outfile: join(folder, 'engine.mjs'),
});
const engineUrl = pathToFileURL(join(folder, 'engine.mjs')).href;
const { COLORS, Game, handBits, historyOf, newPlacementList, startsFor } = await import(engineUrl);

const reference = new URL('../../shared/reference/games.jsonl', import.meta.url);
const games = existsSync(reference) ? referenceGames() : seededGames();

function referenceGames() {
  const lines = readFileSync(reference, 'utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .map(({ options, plies }) => ({ options, moves: plies.map(([, move]) => move) }));
}

function seededGames() {
  return Array.from({ length: 120 }, (_, seed) => {
    const options = [{ players: 4 }, { players: 3 }, { players: 2 }, { variant: 'duo' }][seed % 4];
    return { options, moves: playAtRandom(Game.start(options), seed).moves.map(String) };
  });
}

/** `run` returns how many legal moves it saw, so that rows can be checked against each other. */
function measure(some, rounds, run) {
  const positions = some.reduce((sum, { moves }) => sum + moves.length, 0);
  let legal = 0;
  const times = Array.from({ length: rounds }, () => 1000 * timed(() => (legal = run(some)))[1]);
  return { positions, 'legal moves': legal, 'µs each': +(median(times) / positions).toFixed(1) };
}

function throughTheApi(some) {
  let legal = 0;
  for (const { options, moves } of some) {
    let game = Game.start(options);
    for (const move of moves) {
      legal += game.legalMoves().length;
      game = game.play(move);
    }
  }
  return legal;
}

function throughPlainRules(some) {
  let legal = 0;
  for (const { options, moves } of some) {
    let state = plain.start(options);
    for (const move of moves) {
      legal += [...plain.legalMoves(state)].length;
      state = plain.play(state, plain.squaresIn(move));
    }
  }
  return legal;
}

const queries = games.flatMap(({ options, moves }) =>
  historyOf(moves.reduce((game, move) => game.play(move), Game.start(options)))
    .slice(0, -1)
    .map(({ position, turn, rules }) => ({
      board: position.board,
      color: COLORS.indexOf(turn),
      hand: handBits(position, turn),
      starts: startsFor(position, turn, rules),
    })),
);

function throughTheGenerator() {
  const list = newPlacementList();
  let legal = 0;
  for (const { board, color, hand, starts } of queries) {
    legal += board.placements(list, color, hand, starts);
  }
  return legal;
}

/** Compiles and runs the module in a new process, after an empty one has woken the loader. */
function importMilliseconds() {
  const input = `await import('./empty.mjs');
    const before = process.cpuUsage();
    await import('./engine.mjs');
    const { user, system } = process.cpuUsage(before);
    console.log((user + system) / 1000);`;
  return Number(execFileSync(process.execPath, ['--input-type=module'], { input, cwd: folder }));
}

const sample = games.filter((_, index) => index % 31 === 0);
console.log(`${games.length} ${existsSync(reference) ? 'reference' : 'seeded random'} games`);
console.table({
  'play() + legalMoves()': measure(games, 15, throughTheApi),
  'Board.placements': measure(games, 15, throughTheGenerator),
  'play() + legalMoves(), sample': measure(sample, 61, throughTheApi),
  'plain rules, sample': measure(sample, 3, throughPlainRules),
});
console.log(`Import: ${median(Array.from({ length: 9 }, importMilliseconds)).toFixed(1)} ms`);
