import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { translator } from '../../src/draw/phrases.js';
import { builtInLesson } from '../../src/element/lessons/built-in.js';
import { ENGLISH } from '../../src/element/strings.js';
import { legalMoves } from '../../src/engine/legal.js';
import { isPlacing } from '../../src/lesson/goals.js';
import { judgeMove } from '../../src/lesson/judge.js';
import { parseLesson } from '../../src/lesson/parse.js';

const steps = parseLesson(builtInLesson(translator(ENGLISH, 'en')));
const titled = (key) => steps.find((step) => step.title === ENGLISH[key]);

/** How every way of playing a step ends. */
const outcomes = (goal, game) =>
  game.colors
    .flatMap((color) => legalMoves(game.position, color, game.rules))
    .flatMap((move) => {
      const before = game.withTurn(move.color);
      const { state } = judgeMove(goal, before, move);
      return state === 'open' ? outcomes(goal, before.play(move)) : state === 'met';
    });

describe('the built-in lesson', () => {
  for (const { title, goal, start } of steps.filter((step) => isPlacing(step.goal))) {
    it(`can be done: ${title}`, () => assert.ok(outcomes(goal, start).includes(true)));
  }

  for (const key of ['middleTitle', 'openTitle', 'blockTitle', 'bigTitle', 'singleTitle']) {
    const { title, goal, start } = titled(key);
    it(`can be missed: ${title}`, () => assert.ok(outcomes(goal, start).includes(false)));
  }

  it('calls a miss as soon as the square to cover is out of bounds', () => {
    const { goal, start } = titled('middleTitle');
    assert.equal(judgeMove(goal, start, start.play('c4,d4,e4,d5').lastMove).state, 'missed');
  });

  it('invites a placement that touches a side', () => {
    assert.equal(titled('cornersTitle').start.check('b2,c2,b3,c3').reason, 'touches-side');
  });

  it('has exactly one piece to place before the pass', () => {
    const { start } = titled('passTitle');
    assert.ok(!start.over);
    assert.ok(start.legalMoves().every((move) => start.play(move).over));
  });

  it('asks for the scores that the engine gives', () => {
    const [count, advanced] = [titled('countTitle'), titled('advancedTitle')];
    assert.ok(count.start.over && advanced.start.over);
    assert.equal(count.goal.answer, String(count.start.scoreOf('blue')));
    assert.equal(advanced.goal.answer, `−${advanced.start.scoreOf('blue')}`);
  });

  it('leaves the big piece no room if the small one goes first', () => {
    const { start } = titled('bigTitle');
    for (const move of start.legalMoves()) assert.equal(start.play(move).over, move.piece === 'I2');
  });
});
