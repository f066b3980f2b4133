/** How long a year's pack takes to check, and how long it holds up a build. */
import { atOnce } from '../src/engine/slices.js';
import { checking, findingUnsolvable } from '../src/markup/check.js';
import { settingsOf } from '../src/markup/settings.js';
import { addDays } from '../src/puzzle/dates.js';
import { dailyPuzzle } from '../src/puzzle/index.js';
import { processorMs } from './timing.js';

let pack = '';
for (let day = 0; day < 365; day++) {
  const date = addDays('2027-01-01', day);
  const { position } = await dailyPuzzle({ date, kind: 'mixed', difficulty: 'hard' });
  pack += `puzzle: Day ${day + 1}\ndate: ${date}\n${position}\n`;
}

const settings = settingsOf({ mode: 'puzzle' });

function time(name: string, run: () => string): void {
  const before = processorMs();
  const result = run();
  console.log(`${name}: ${((processorMs() - before) / 1000).toFixed(1)} s, ${result}`);
}

const unique = (grades: boolean) => {
  const { items } = atOnce(checking(pack, settings, { grades }));
  return `${items.filter(({ solutions }) => solutions === 'one').length} with one solution`;
};

console.log('A pack of 365 hard puzzles of all four kinds, in processor time:');
time('check', () => unique(false));
time('check, with grades', () => unique(true));
time('a build’s check', () => atOnce(findingUnsolvable(pack, settings))?.message ?? 'all solvable');
