import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { translator } from '../../src/draw/phrases.js';
import { builtInLesson } from '../../src/element/lessons/built-in.js';
import { parseLesson } from '../../src/element/lessons/parse.js';
import { ENGLISH } from '../../src/element/strings.js';
import { legalMoves } from '../../src/engine/legal.js';

const steps = parseLesson(builtInLesson(translator(ENGLISH, 'en')));
const titled = (key) => steps.find((step) => step.title === ENGLISH[key]);

/** How every way of playing a step ends. */
const outcomes = (goal, game) =>
  game.colors
    .flatMap((color) => legalMoves(game.position, color, game.rules))
    .flatMap((move) => {
      const next = game.withTurn(move.color).play(move);
      return goal.judge(next) ?? outcomes(goal, next);
    });

describe('the built-in lesson', () => {
  for (const { title, goal, start } of steps.filter((step) => step.goal.judge)) {
    it(`can be done: ${title}`, () => assert.ok(outcomes(goal, start).includes(true)));
  }

  for (const key of ['middleTitle', 'openTitle', 'blockTitle', 'bigTitle', 'singleTitle']) {
    const { title, goal, start } = titled(key);
    it(`can be missed: ${title}`, () => assert.ok(outcomes(goal, start).includes(false)));
  }

  it('calls a miss as soon as the square to cover is out of bounds', () => {
    const { goal, start } = titled('middleTitle');
    assert.equal(goal.judge(start.play('c4,d4,e4,d5')), false);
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

describe('an author’s lesson', () => {
  it('reads the same however it is typed', () => {
    const summary = ([{ title, text, goal, start }]) => [
      title,
      text,
      goal.kind,
      `${start.position}`,
    ];
    const clean = 'step: Go\ntext: Cover it, now.\ndone: cover b2\nblue: I2\n...\n...\nB..';
    const messy =
      '\r\n  STEP :\u00a0Go\r\nText: Cover it,\r\ntext: now.\r\n\r\nDone: Cover B2\r\nBlue: i2\r\n…\r\n. . .\r\nb..\r\n';
    assert.deepEqual(summary(parseLesson(messy)), summary(parseLesson(clean)));
  });

  for (const [text, message] of [
    ['...', /Line 1: A lesson begins with "step:"/],
    ['step: A\ndone: win\n...', /Step 1: done cannot be "win"\. Use place, cover/],
    ['step: A\n..\nstep: B\ntext: x\n...\n..', /Step 2: Line 6: This row has 2 squares/],
    ['step: A\ndone: opens many\n...', /opens needs a number, not "many"/],
    ['step: A\ndone: cover z9\n...', /"z9" is off the 3×1 board/],
    ['step: A\ndone: answer 3\nchoices: 1, 2\n...', /choices: must list the answer/],
    ['step: A\nmarks: d1\n...', /"d1" is off the 3×1 board/],
    ['x'.repeat(100_001), /at most 100000 characters/],
  ]) {
    it(`is refused with ${message}`, () => assert.throws(() => parseLesson(text), message));
  }
});
