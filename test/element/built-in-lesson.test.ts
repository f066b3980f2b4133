import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { solvingEnding } from '../../src/computer/exact.js';
import { translator } from '../../src/draw/phrases.js';
import { builtInLesson } from '../../src/element/lesson/built-in.js';
import { LESSON_STRINGS } from '../../src/element/lesson/strings.js';
import { boundsOf, cellOf, columnOf, rowOf, squareOf } from '../../src/engine/cells.js';
import { Game } from '../../src/engine/index.js';
import { legalMoves, openCorners } from '../../src/engine/legal.js';
import { teamsOf } from '../../src/engine/rules.js';
import { ALL_PLACED_BONUS, SINGLE_LAST_BONUS } from '../../src/engine/scoring.js';
import { atOnce } from '../../src/engine/slices.js';
import { isExercise, isPlacing } from '../../src/lesson/goals.js';
import { judgeMove } from '../../src/lesson/judge.js';
import { parseLesson } from '../../src/lesson/parse.js';

const steps = parseLesson(builtInLesson(translator(LESSON_STRINGS, 'en')));
const named = (name) => steps.find((step) => step.title === LESSON_STRINGS[`${name}Title`]);

const movesOf = ({ position, rules }, color, piece?) =>
  legalMoves(position, color, rules).filter((move) => !piece || move.piece === piece);

const anyMoves = (game) => game.colors.flatMap((color) => movesOf(game, color));
const after = (game, move) => game.withTurn(move.color).play(move);
const piecesOf = (moves) => [...new Set(moves.map((move) => move.piece))];
const meeting = ({ goal, start }) =>
  start.legalMoves().filter((move) => judgeMove(goal, start, move).state === 'met');

/** How every way of playing a step ends. */
const outcomes = (goal, game) =>
  anyMoves(game).flatMap((move) => {
    const { state } = judgeMove(goal, game.withTurn(move.color), move);
    return state === 'open' ? outcomes(goal, after(game, move)) : state;
  });

/** Checks a claim, and that the step still makes it in these words. */
function claim(name, words, check) {
  it(`${name}: ${words}`, () => {
    const step = named(name);
    const comments = step.goal.wrong?.map(({ comment }) => comment);
    assert.ok([step.title, step.text, step.praise, step.retry, comments].join().includes(words));
    check(step, step.start);
  });
}

describe('the built-in lesson', () => {
  it('keeps the numbers of the steps that readers have stored', () => {
    const released = 'pieces start corners others pass count practice middle open block big single';
    const names = `${released} advanced two three`.split(' ');
    assert.deepEqual(steps.slice(0, 15), names.map(named));
  });

  for (const { title, goal, start } of steps.filter((step) => isPlacing(step.goal))) {
    it(`can be done: ${title}`, () => assert.ok(outcomes(goal, start).includes('met')));
  }

  for (const { title, goal, start } of ['middle', 'open', 'block', 'big', 'single'].map(named)) {
    it(`can be missed: ${title}`, () => assert.ok(outcomes(goal, start).includes('missed')));
  }

  it('has a reply to every wrong answer', () => {
    for (const { goal } of steps.filter((step) => step.goal.kind === 'answer')) {
      assert.deepEqual(
        goal.choices.filter((choice) => !goal.replies.get(choice)),
        [goal.answer],
      );
    }
  });

  claim('pieces', '21 pieces', (_, start) => assert.equal(start.position.hand('blue').length, 21));

  claim('start', 'covers a corner of the board', (step, start) => {
    assert.deepEqual(meeting(step), start.legalMoves());
    assert.deepEqual(openCorners(start.position, 'blue').map(squareOf), ['a7', 'g7', 'g1', 'a1']);
  });

  claim('corners', 'The 2×2 piece looks snug in the marked spot', ({ annotations }, start) =>
    assert.equal(
      start.check(annotations.marks[0].cells.map(squareOf).join()).reason,
      'touches-side',
    ),
  );

  claim('others', 'Place a piece flat against red', (step) => assert.ok(meeting(step).length));

  claim('pass', 'Place what you can. When nothing fits, pass', (_, start) => {
    assert.ok(!start.over);
    assert.ok(start.legalMoves().every((move) => start.play(move).over));
  });

  claim('count', 'The game is over', ({ goal }, start) =>
    assert.deepEqual([start.over, goal.answer], [true, String(start.scoreOf('blue'))]),
  );

  claim('practice', 'You are blue. No score is kept', ({ settings }, start) =>
    assert.deepEqual([start.scores, settings.computer], [[], ['yellow', 'red', 'green']]),
  );

  claim('middle', 'One of these pieces gets there in one move', (step) =>
    assert.deepEqual(piecesOf(meeting(step)), ['W5']),
  );

  claim('middle', 'you have open corners on every side', (step, start) => {
    for (const move of meeting(step)) {
      const around = boundsOf(openCorners(start.play(move).position, 'blue'));
      const { left, right, bottom, top } = boundsOf(move.cells);
      assert.ok(around.left < left && around.right > right);
      assert.ok(around.bottom < bottom && around.top > top);
    }
  });

  claim('open', 'Try both pieces, and place one so that it opens five', (step, start) => {
    assert.deepEqual([piecesOf(start.legalMoves()).length, step.goal.count], [2, 5]);
    assert.deepEqual(piecesOf(meeting(step)), ['F5']);
  });

  claim('block', 'The red dots are red’s open corners. Cover two', (step, start) => {
    assert.ok(step.annotations.overlays.some(({ name, color }) => name + color === 'cornersred'));
    const count = (game) => openCorners(game.position, 'red').length;
    for (const move of meeting(step)) assert.equal(count(start) - count(start.play(move)), 2);
  });

  claim('big', 'The order matters', (_, start) => {
    for (const move of start.legalMoves()) assert.equal(start.play(move).over, move.piece === 'I2');
  });

  claim('single', 'It fits on any open corner', (_, start) =>
    assert.deepEqual(
      movesOf(start, 'blue', 'I1').flatMap((move) => move.cells),
      openCorners(start.position, 'blue'),
    ),
  );

  claim('advanced', 'Placing all 21 earns 15, and 5 more', ({ goal }, { position }) => {
    const game = Game.start({ position, scoring: 'advanced' });
    assert.deepEqual([game.over, goal.answer], [true, `−${-game.scoreOf('blue')}`]);
    assert.deepEqual([ALL_PLACED_BONUS, SINGLE_LAST_BONUS], [15, 5]);
  });

  claim('two', 'You play blue and red, against yellow and green', (_, start) =>
    assert.deepEqual(teamsOf(start.rules).map(String), ['blue,red', 'yellow,green']),
  );

  claim('three', 'Green scores for nobody', (_, start) => {
    assert.equal(start.turn, 'green');
    assert.deepEqual(start.play(start.legalMoves()[0]).scores, start.scores);
  });
});

describe('its exercises', () => {
  const exercises = steps.filter(({ goal }) => isExercise(goal));
  const bestIn = (start) => atOnce(solvingEnding(start)).line[0];

  /** Blue's lead with best play, by trying everything. It shares no code with the computer. */
  function leadIn(game) {
    if (game.over) return game.scores[1] - game.scores[0];
    const leads = game.legalMoves().map((move) => leadIn(game.play(move)));
    return game.turn === 'blue' ? Math.max(...leads) : Math.min(...leads);
  }

  it('are eight', () => assert.equal(exercises.length, 8));

  for (const { title, goal, start } of exercises) {
    it(`have exactly one first move that wins: ${title}`, () => {
      const winning = start.legalMoves().filter((move) => leadIn(start.play(move)) > 0);
      assert.deepEqual(winning, [bestIn(start)]);
      if (goal.kind === 'move') assert.deepEqual(goal.right, winning);
      for (const { move, replies } of goal.wrong) {
        assert.equal(leadIn(replies.reduce(after, start.play(move))), leadIn(start.play(move)));
      }
    });
  }

  const shuttingOut = (start, piece?) =>
    start.legalMoves().filter((move) => !movesOf(start.play(move), 'yellow', piece).length);

  /** Every game that can follow. */
  const futureOf = (game) => [
    game,
    ...anyMoves(game).flatMap((move) => futureOf(after(game, move))),
  ];

  claim('wall', 'One move leaves yellow with no move at all', ({ goal }, start) =>
    assert.deepEqual(shuttingOut(start), goal.right),
  );

  claim('wall', 'yellow still gets out at d6', ({ goal }, start) => {
    assert.ok(openCorners(start.position, 'yellow', start.rules).includes(cellOf('d6')));
    assert.ok(goal.wrong[0].replies[0].squares.includes('d6'));
  });

  claim('threat', 'big piece fits only on the marked squares', ({ goal, annotations }, start) => {
    const marked = annotations.marks.flatMap(({ cells }) => cells).sort((a, b) => a - b);
    assert.deepEqual(
      movesOf(start, 'yellow', 'F5').map((move) => move.cells),
      [marked],
    );
    assert.deepEqual(shuttingOut(start, 'F5'), goal.right);
  });

  for (const [name, words, piece] of [
    ['wall', 'That still leaves yellow a move'],
    ['threat', 'That leaves yellow’s big piece its place', 'F5'],
  ]) {
    claim(name, words, ({ goal }, start) => {
      const wrong = start.legalMoves().filter((move) => !goal.right.includes(move));
      assert.ok(wrong.every((move) => movesOf(start.play(move), 'yellow', piece).length));
    });
  }

  claim('threat', 'gets rid of five squares, but now so does yellow', ({ goal }) => {
    const [{ move, replies }] = goal.wrong;
    assert.deepEqual([move.piece, replies[0].piece], ['W5', 'F5']);
  });

  claim('threat', 'yellow’s big piece has no place, and yours still fits', ({ goal }, start) => {
    const game = start.play(goal.right[0]);
    assert.deepEqual(movesOf(game, 'yellow', 'F5'), []);
    assert.ok(movesOf(game, 'blue', 'W5').length);
  });

  claim('shared', 'Yellow can reach the bottom left, but never the top', (_, start) => {
    const reach = futureOf(start)
      .flatMap((game) => movesOf(game, 'yellow'))
      .flatMap((move) => move.cells);
    assert.ok(reach.includes(cellOf('a1')));
    assert.ok(reach.every((cell) => rowOf(cell) < 4 && columnOf(cell) < 4));
  });

  claim('small', 'One square leaves yellow with no move at all', (_, start) =>
    assert.deepEqual([bestIn(start).piece, shuttingOut(start)], ['I1', [bestIn(start)]]),
  );

  for (const [name, piece, words] of [
    ['room', 'I5', 'has a place, whatever yellow does'],
    ['gap', 'W5', 'The single square gave your big piece the corner'],
  ]) {
    claim(name, words, (_, start) => {
      assert.deepEqual(movesOf(start, 'blue', piece), []);
      const game = start.play(bestIn(start));
      assert.ok(game.legalMoves().every((move) => movesOf(game.play(move), 'blue', piece).length));
    });
  }

  claim('race', 'Three pieces each', (_, { position }) =>
    assert.deepEqual([position.hand('blue').length, position.hand('yellow').length], [3, 3]),
  );

  claim('final', 'Which of your pieces could lose its place?', (_, start) => {
    const { piece } = bestIn(start);
    assert.ok(
      movesOf(start, 'yellow').some((move) => !movesOf(after(start, move), 'blue', piece).length),
    );
  });
});
