import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, parsePosition } from '../../src/engine/index.js';
import { Position } from '../../src/engine/position.js';
import { gradePuzzle, listSolutions, makeUnique } from '../../src/puzzle/index.js';
import { pictureOf, plainSolve, solves } from './plain-solver.js';

const grid = (side) => Array(side).fill('.'.repeat(side)).join('/');
const OPEN = 'blue: I3 L4 P5/.....Y/....YY/..#.../....../....../B.....';

for (const text of [OPEN, `blue: I1 T4 W5/${grid(6)}`, `blue: I2 V3/yellow: I2 L4/${grid(4)}`]) {
  test(`one solution is left, by obstacles that are all needed: ${text}`, async () => {
    const given = parsePosition(text);
    const { position, solution, grade } = await makeUnique(text);
    assert.deepEqual(plainSolve(position).pictures, [pictureOf(solution)]);
    assert.ok(solves(position, solution));
    assert.deepEqual(grade, await gradePuzzle(position));

    const { blocked } = position.layout;
    const added = blocked.filter((cell) => !given.layout.blocked.includes(cell));
    const without = (cells) =>
      new Position({
        ...position.layout,
        blocked: blocked.filter((cell) => !cells.includes(cell)),
      });
    assert.equal(String(without(added)), String(given));
    for (const cell of added) assert.ok(plainSolve(without([cell])).pictures.length > 1);
    assert.equal(String((await makeUnique(position)).position), String(position));
  });
}

test('a seed repeats its obstacles, and another gives others', async () => {
  const made = async (seed) =>
    String((await makeUnique(`blue: I3 L4 P5/${grid(7)}`, { seed })).position);
  assert.equal(await made(1), await made('1'));
  assert.notEqual(await made(1), await made(2));
});

test('the writer’s solution is kept, whole or in part, in any order and form', async () => {
  const moves = ['b2,c2,d2', 'e3,f3,f4,e4,f2', 'a3,a4,a5,b5'];
  const { position, solution } = await makeUnique(OPEN, { solution: [...moves].reverse() });
  assert.equal(pictureOf(solution), 'blue:a3,a4,a5,b5 blue:b2,c2,d2 blue:f2,e3,f3,e4,f4');
  assert.deepEqual(plainSolve(position).pictures, [pictureOf(solution)]);
  assert.equal(pictureOf((await makeUnique(OPEN, { solution })).solution), pictureOf(solution));
  const part = await makeUnique(OPEN, { solution: ' B2, C2, D2 ' });
  assert.match(pictureOf(part.solution), /blue:b2,c2,d2/);
});

test('a move that names no colour gets the one with which the rest can be played', async () => {
  const { solution } = await makeUnique(`blue: I2/yellow: I2 V3/${grid(6)}`, {
    solution: 'a1,b1 c2,c3,d3 f6,f5',
  });
  assert.equal(pictureOf(solution), 'blue:f5,f6 yellow:a1,b1 yellow:c2,c3,d3');
});

test('it follows the rules that it is given', async () => {
  const { rules } = Game.start({ variant: 'duo' });
  const { position, solution } = await makeUnique(`blue: I3 L4/${grid(10)}`, { rules });
  assert.deepEqual(plainSolve(position, rules).pictures, [pictureOf(solution)]);
});

for (const difficulty of ['easy', 'medium', 'hard']) {
  test(`it aims at ${difficulty}`, async () => {
    const { position } = await makeUnique(`blue: L4 T4 F5 P5 U5 Y5 Z5/${grid(9)}`, { difficulty });
    assert.equal((await gradePuzzle(position)).difficulty, difficulty);
  });
}

test('what cannot be made unique is refused with the cause', async () => {
  const refused = (text, options, message) => assert.rejects(makeUnique(text, options), message);
  await refused(grid(9), {}, /List from 1 to 16 pieces to place.*has 21/);
  await refused(`blue: none/${grid(9)}`, {}, /has 0/);
  await refused(`blue: I5/${grid(4)}`, {}, /There is no solution to this puzzle/);
  await refused(`blue: I1 I3/${grid(3)}`, { solution: 'a1' }, /no solution with the pieces/);
  await refused(OPEN, { solution: 'b1,c1,d1' }, /b1,c1,d1 cannot be played \(touches-side\)/);
  await refused('blue: I2/yellow: I2/../..', {}, /cover the same squares in another way/);
  await refused(OPEN, { difficulty: 'fiendish' }, /difficulty cannot be "fiendish"/);
  await refused(OPEN, { signal: AbortSignal.abort() }, { name: 'AbortError' });
});

test('solutions are listed with the squares on which they differ', async () => {
  const two = await listSolutions('blue: I2 I3/###.#/###../##.##/##.##/##.##/#B###');
  assert.deepEqual([two.solutions.length, two.complete], [2, true]);
  assert.deepEqual(two.differing, ['d5', 'e5', 'd6']);
  const many = await listSolutions(OPEN);
  assert.deepEqual([many.solutions.length, many.complete], [10, false]);
  assert.deepEqual((await listSolutions(`blue: I5/${grid(4)}`)).differing, []);
});
