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
          ({ text }) => /^(\w\d) here (?:leaves|forces|could)/.exec(text)?.[1] ?? [],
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
        const fits = placesOf(piece, board).filter((squares) =>
          [undefined, 'no-corner'].includes(
            checkPlacement(board, reason.deadEnd.color, squares)?.reason,
          ),
        );
        assert.deepEqual(fits, []);
        claims++;
      }
    }
    assert.ok(claims > 5);
  });
});

const placesOf = (piece, { width, height }) =>
  SHAPES.filter((shape) => shape.piece === piece).flatMap(({ cells }) =>
    cellsIn(width, height).map((origin) => cells.map((cell) => squareOf(origin + cell))),
  );
