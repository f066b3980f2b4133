import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine/index.js';
import { kindOfText } from '../../src/engine/kind-of-text.js';
import { playOn } from '../../src/engine/play-on.js';
import { foreignMove } from './foreign.js';
import { playAtRandom } from './random-game.js';

const DUO = Game.start({ variant: 'duo' });
const notationOf = (game) => game.moves.join(' ');

test('what editors add to notation changes nothing', () => {
  assert.equal(Game.start({ variant: '“Duo”\u200b' }).rules.variant, 'duo');
  assert.equal(String(DUO.play('‘e\u200b10,\u00a0f10’').lastMove), 'e10,f10');
  assert.equal(DUO.play('e10').position.colorAt('\ufeffｅ10'), 'blue');
});

test('a bare value in place of options is named, and null is none', () => {
  assert.throws(() => Game.start('duo'), /"duo" needs a name, as in { variant: 'duo' }/);
  assert.equal(Game.start(null).rules.variant, 'classic');
});

test('moves may be text or an array, of notation or of any build’s moves', () => {
  const { moves } = playOn(DUO, 'e10,f10 j5,j6');
  for (const given of [
    ' E10, f10;\nyellow : j5,j6\u200b',
    ['e10,f10', 'j5,j6'],
    moves,
    moves.map(foreignMove),
    [moves[0], 'j5,j6'],
    'e10,f10,j5,j6',
    'blue:e10,f10,yellow:j5,j6',
  ]) {
    assert.equal(notationOf(playOn(DUO, given)), 'e10,f10 j5,j6');
  }
  assert.throws(() => playOn(DUO, 'e10 j5 a1'), /^IllegalMoveError: Move 3: a1 .*piece-used/);
  assert.throws(() => playOn(DUO, 'e10 '.repeat(6000)), /at most 20000 characters/);
});

test('moves that only commas part are divided by the rules, and never guessed at', () => {
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const start = seed % 2 ? DUO : Game.start();
    const game = playAtRandom(start, seed);
    assert.equal(notationOf(playOn(start, String(game.moves))), notationOf(game));
  }
  assert.throws(() => playOn(DUO, 'e10,a1'), /Move 1: e10,a1 .*not-a-piece/);
  assert.throws(
    () => playOn(Game.start({ position: '......' }), 'a1,b1,c1,d1,e1,f1'),
    /in several ways. Put spaces between the moves/,
  );
});

test('loose text is told from prose', () => {
  for (const [kind, texts] of [
    ['position', ['\n ....\n B...\n', '.... .... B... BB..', 'blue: I2/...', '...../.x.../B....']],
    ['record', ['(;GM[Blokus Duo];B[e10])', 'My game:\n( ; GM [Blokus];1[a20']],
    ['pack', ['pack: Mine\npuzzle: One\nblue: I2\n...\nB..']],
    ['lesson', ['step: One\ntext: Read this.', 'chapter: A\nStep: One\n.../B..']],
    [
      undefined,
      ['', 'This board needs JavaScript.', 'Loading…', '…', '......', 'Note: by Gry (see below)'],
    ],
    [undefined, ['Step: turn JavaScript on.', 'Blue: to move. Red: to win.', 'x'.repeat(1e6)]],
  ]) {
    for (const text of texts) assert.equal(kindOfText(text), kind, text.slice(0, 50));
  }
});

test('after a setup, green’s pieces on the board say which of three players moves it', () => {
  const playerOn = (row) =>
    Game.start({ players: 3, position: `turn: green/......./......./......./${row}` }).player;
  assert.deepEqual(['.......', 'G......', 'G.GG...'].map(playerOn), [0, 1, 2]);
});
