import { expect } from '@open-wc/testing';
import { historyOf } from '../../src/engine/game.js';
import { hasTouch, press, setViewport } from '../support/input.js';
import { emptyBoard, wholeGame } from './games.js';
import {
  boardWith,
  detailsOf,
  findAll,
  focused,
  movesOf,
  placeByClicks,
  placeByDragging,
  placeByKeys,
  placeByTouch,
  settle,
  spoken,
  textOf,
} from './reader.js';

async function playThrough(board, game, place) {
  for (const [index, move] of game.moves.entries()) {
    await place(board, move, index);
    expect(movesOf(board).at(-1), `move ${index + 1}`).to.equal(String(move));
  }
  await settle(board);
  const turns = historyOf(game).slice(0, -1);
  expect(detailsOf(board, 'move')).to.eql(
    game.moves.map((move, index) => ({
      color: move.color,
      player: turns[index].player,
      piece: move.piece,
      move: String(move),
      source: 'reader',
    })),
  );
  expect(detailsOf(board, 'score').map(({ scores }) => scores)).to.eql(
    historyOf(game)
      .slice(1)
      .map(({ scores }) => scores),
  );
  expect(detailsOf(board, 'pass').map(({ color }) => color)).to.eql(game.passed);
  expect(detailsOf(board, 'gameover')).to.eql([{ scores: game.scores, winners: game.winners }]);
  expect(detailsOf(board, 'illegalmove')).to.eql([]);
  expect(
    findAll(board, '.result td:last-child').map((cell) =>
      Number(cell.textContent.replace('−', '-')),
    ),
  ).to.eql(game.scores);
}

describe('a whole game', function () {
  this.timeout(400_000);

  it('by mouse, clicking and dragging in turn, for three players', async () => {
    const game = wholeGame({ players: 3, scoring: 'advanced' });
    const board = await boardWith('players="3" scoring="advanced" names="Ana, Bo, Chen"');
    await playThrough(board, game, (_, move, index) =>
      (index % 2 ? placeByClicks : placeByDragging)(board, move),
    );
    expect(textOf(board, '.headline')).to.contain(['Ana', 'Bo', 'Chen'][game.winners[0]]);
  });

  it('by keyboard alone, in Duo', async () => {
    const game = wholeGame({ variant: 'duo' });
    const board = await boardWith('variant="duo"');
    for (let tabs = 0; !focused(board)?.dataset.piece && tabs < 5; tabs++) await press('Tab');
    await playThrough(board, game, placeByKeys);
    expect(spoken(board)).to.match(
      /placed .* wins?! Blue: \d+ squares? left\. Yellow: \d+ squares? left\.$/,
    );
    await press('Enter');
    expect([focused(board).part.value, board.game.over]).to.eql(['result', true]);
  });

  (hasTouch ? it : it.skip)('by touch on a phone, with two colours each', async () => {
    await setViewport(360, 700);
    const position = emptyBoard(12);
    const board = await boardWith(`players="2" position="${position}"`);
    await playThrough(board, wholeGame({ players: 2, position }), placeByTouch);
  });
});
