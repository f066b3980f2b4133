import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { translator } from '../../src/draw/phrases.js';
import { Narrator } from '../../src/element/puzzle/reasons/narrator.js';
import { REASON_STRINGS } from '../../src/element/puzzle/reasons/strings.js';
import { cellsIn, squareOf } from '../../src/engine/cells.js';
import { checkPlacement } from '../../src/engine/check.js';
import { legalMoves } from '../../src/engine/legal.js';
import { SHAPES } from '../../src/engine/pieces.js';
import { atOnce } from '../../src/engine/slices.js';
import { advising } from '../../src/puzzle/advice.js';
import { explaining } from '../../src/puzzle/explain.js';
import { dailyPuzzle } from '../../src/puzzle/index.js';
import { parsePack } from '../../src/puzzle/pack.js';
import { solving } from '../../src/puzzle/solve.js';
import { after, except } from '../../src/puzzle/task.js';

const english = translator(REASON_STRINGS, 'en');

/** Fails if a phrase lacks one of its values. */
const words = (key, values = {}) => {
  for (const [, name] of JSON.stringify(REASON_STRINGS[key]).matchAll(/\{(\w+)\}/g)) {
    assert.ok(String(values[name] ?? ''), `${key} has no ${name}`);
  }
  return english(key, values);
};

const narrator = new Narrator(words, false);
const puzzles = parsePack(readFileSync('demo/starter-pack.txt', 'utf8')).puzzles.map(
  ({ position }) => ({
    position,
    solution: atOnce(solving(position)).solutions[0],
  }),
);

describe('the pages of a hint', () => {
  it('go from where to look through why to the move, with a page for each try that fails', () => {
    for (const { position, solution } of puzzles) {
      for (const step of atOnce(explaining(position, solution))) {
        const pages = narrator.pagesFor(step);
        assert.match(pages.map(({ stage }) => stage).join(' '), /^look( why)+ move$/);
        assert.ok(pages.every(({ stage, shapes }) => stage !== 'why' || shapes.length));
        const tried = pages.flatMap(
          ({ text }) =>
            /^(?:Case \d+ of \d+: )?(\w\d) here (?:leaves|forces|could)/.exec(text)?.[1] ?? [],
        );
        assert.deepEqual(
          tried,
          step.rejected.map(({ move }) => move.piece),
        );
      }
    }
  });

  it('say "has only this move" just where the rules allow one', () => {
    let claims = 0;
    for (const { position, solution } of puzzles) {
      const [step] = atOnce(explaining(position, solution));
      if (!narrator.pagesFor(step)[1].text.endsWith('has only this move.')) continue;
      assert.deepEqual(legalMoves(position, step.move.color), [step.move]);
      claims++;
    }
    assert.ok(claims > 1);
  });

  it('say that a wrong piece "leaves no room" just where the other fits nowhere', () => {
    let claims = 0;
    for (const { position, solution } of puzzles) {
      for (const move of except(legalMoves(position, position.turn), solution).slice(0, 4)) {
        const { reason } = atOnce(advising(position, [move], { known: solution }));
        const [, piece] =
          /here leaves no room for (\w\d)/.exec(narrator.pagesAgainst(move, reason, [])[1].text) ??
          [];
        if (!piece) continue;
        const board = after(position, [move]);
        assert.deepEqual(fitsOf(piece, reason.deadEnd.color, board), []);
        claims++;
      }
    }
    assert.ok(claims > 5);
  });

  it('count the cases of a step that has several', () => {
    const steps = puzzles.flatMap(({ position, solution }) =>
      atOnce(explaining(position, solution)),
    );
    const cases = (count) =>
      narrator
        .pagesFor(steps.find(({ rejected }) => rejected.length === count))
        .flatMap(({ text }) => /^Case (.*?):/.exec(text)?.[1] ?? []);
    assert.deepEqual([cases(1), cases(2)], [[], ['1 of 2', '2 of 2']]);
  });

  it('say "no piece to cover" just where none fits, and else that nothing leads there', async () => {
    const { position, solution } = await dailyPuzzle({
      date: '2027-01-07',
      kind: 'fill',
      difficulty: 'hard',
    });
    const said = [];
    const steps = atOnce(explaining(position, solution));
    for (const [index, step] of steps.entries()) {
      const pages = narrator.pagesFor(step).slice(-1 - step.rejected.length, -1);
      for (const [at, { move, forces, deadEnd }] of step.rejected.entries()) {
        if (deadEnd.cause !== 'gap') continue;
        const board = after(position, [
          ...steps.slice(0, index).map((each) => each.move),
          move,
          ...forces,
        ]);
        const covers = board.listed.some((color) =>
          board
            .hand(color)
            .some((piece) =>
              fitsOf(piece, color, board).some((squares) => squares.includes(deadEnd.squares[0])),
            ),
        );
        assert.equal(/no piece to cover/.test(pages[at].text), !covers, pages[at].text);
        said.push(pages[at].text);
      }
    }
    assert.match(said.join(), /only ways to cover h8 that nothing can lead to/);
  });

  it('draw how far a colour reaches, and where a piece would have gone', () => {
    const parts = new Set();
    for (const { position, solution } of puzzles) {
      for (const move of except(legalMoves(position, position.turn), solution).slice(0, 6)) {
        const { reason } = atOnce(advising(position, [move], { known: solution }));
        const { text, shapes } = narrator.pagesAgainst(move, reason, [])[1];
        const draws = (name) => shapes.some(({ part, path }) => part === name && path);
        assert.deepEqual(
          [draws('reach'), draws('lost-place')],
          [/Dots show/.test(text), /outlined/.test(text)],
        );
        shapes.forEach(({ part }) => parts.add(part));
        if (!reason?.deadEnd.reach) continue;
        const { color, reach } = reason.deadEnd;
        const next = legalMoves(after(position, [move, ...reason.forces]), color).flatMap(
          ({ squares }) => squares,
        );
        if (!reason.forces.length)
          assert.deepEqual(
            next.filter((square) => !reach.includes(square)),
            [],
          );
      }
    }
    assert.ok(parts.has('reach') && parts.has('lost-place'));
  });
});

const fitsOf = (piece, color, board) =>
  placesOf(piece, board).filter((squares) =>
    [undefined, 'no-corner', 'no-start-square'].includes(
      checkPlacement(board, color, squares)?.reason,
    ),
  );

const placesOf = (piece, { width, height }) =>
  SHAPES.filter((shape) => shape.piece === piece).flatMap(({ cells }) =>
    cellsIn(width, height).map((origin) => cells.map((cell) => squareOf(origin + cell))),
  );
