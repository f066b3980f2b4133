import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { historyOf } from '../../src/engine/game.js';
import { Game } from '../../src/engine/index.js';
import { atOnce } from '../../src/engine/slices.js';
import { parseCollection, parseSgf, SgfError, toSgf } from '../../src/sgf/index.js';
import { writingTree } from '../../src/sgf/write.js';
import { foreignGame } from '../engine/foreign.js';
import { anyRows, anyRules, playAtRandom } from '../engine/random-game.js';
import { outline } from './outline.js';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }).map((text) => text.replaceAll('\r', '')),
  fc.string({ unit: fc.constantFrom(...'\\[]();: \né') }),
);

/** Begun on any board, perhaps with pieces on it and hands listed, and perhaps handed over. */
const anyGame = fc
  .record({
    rules: anyRules,
    rows: fc.option(anyRows, { freq: 2 }),
    hands: fc.constantFrom('', '', 'blue: all/', 'blue: I1 V3 L4 F X/yellow: none/'),
    seed: fc.nat(),
    setup: fc.oneof(fc.constant(0), fc.nat(12)),
    moves: fc.nat(84),
    handTo: fc.option(fc.constantFrom('blue', 'yellow'), { freq: 2 }),
  })
  .map(({ rules, rows, hands, seed, setup, moves, handTo }) => {
    const position = hands + (rows?.join('/') ?? Game.start(rules).position);
    const before = playAtRandom(Game.start({ ...rules, position }), seed, setup);
    const start = Game.start({ ...rules, position: before.position });
    return playAtRandom(playAtRandom(start, seed, moves).withTurn(handTo), seed, seed % 3);
  });

const describe = (game) => [
  [game.rules, game.moves, game.turn, game.player, game.scores, game.winners],
  [String(game.position), String(historyOf(game)[0].position)],
];

test('any game comes back with its rules, start, moves, turn and names', () => {
  fc.assert(
    fc.property(anyGame, fc.array(anyText, { minLength: 4 }), (game, names) => {
      const record = parseSgf(toSgf(game, { names }));
      assert.equal(record.error, undefined);
      assert.deepEqual(describe(record.game), describe(game));
      assert.deepEqual(record.names, names.slice(0, game.rules.players));
      assert.equal(toSgf(record), toSgf(game, { names }));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a game on a standard board is written in Pentobi’s terms', () => {
  const game = Game.start({ variant: 'duo', first: 'yellow' }).play('J5,j4').play('e10');
  assert.equal(
    toSgf(game, { names: ['A]', ''] }),
    '(;GM[Blokus Duo]CA[UTF-8]XRULES[scoring:basic][corners:any][first:yellow][sharedTurn:rotate]' +
      'PL[W]PB[A\\]]\n;W[j4,j5]\n;B[e10]\n)\n',
  );
});

test('names given to toSgf replace those of the record, which stays as it was', () => {
  const record = parseSgf('(;GM[Blokus Duo]PB[a]PW[b])');
  assert.deepEqual(parseSgf(toSgf(record, { names: ['', 'c'] })).names, ['', 'c']);
  assert.deepEqual(parseSgf(toSgf(record)).names, ['a', 'b']);
});

test('toSgf takes what is plainly meant, and names the cause for the rest', () => {
  const game = Game.start({ variant: 'duo' }).play('e10');
  const named = toSgf(game, { names: ['Ann', 'Bob'] });
  assert.equal(toSgf(game, { names: 'Ann, Bob' }), named);
  assert.equal(toSgf(foreignGame(game), ['Ann', 'Bob']), named);
  assert.equal(toSgf(named, null), named);
  assert.equal(String(parseSgf(toSgf('.../B..')).game.position), 'turn: blue\n...\nB..');
  assert.throws(() => toSgf(game, { names: 2 }), /names cannot be "2"/);
  assert.throws(() => toSgf(42), /"42" is neither a position/);
});

test('what we read and Pentobi does not is written as the format spells it', () => {
  for (const [read, written] of [
    ['GM[blokus two player]CA[ISO-8859-1]', 'GM[Blokus Two-Player]CA[UTF-8]'],
    ['GM[Blokus Duo];B[F10, e10];W[]C[Stuck]', 'GM[Blokus Duo]CA[UTF-8];B[e10,f10];C[Stuck]'],
    ['GM[Blokus];BLUE[b20][a20];W[t20]', 'GM[Blokus]CA[UTF-8];1[a20,b20];2[t20]'],
    ['GM[Blokus Duo];B[e10]W[j5]', 'GM[Blokus Duo]CA[UTF-8];B[e10];W[j5]'],
    ['GM[Blokus Duo]A1[E10][]AE[a1,c3][z20]PL[2]', 'GM[Blokus Duo]AB[e10]PL[W]CA[UTF-8]'],
    ['GM[Blokus Duo];B[e10];AB[e9]AE[e10]', 'GM[Blokus Duo]CA[UTF-8];B[e10];AE[e10];AB[e9]'],
    ['GM[Blokus Duo];B[resign]', 'GM[Blokus Duo]CA[UTF-8];B[resign]'],
  ]) {
    assert.equal(toSgf(parseSgf(`(;${read})`)).replaceAll('\n', ''), `(;${written})`);
  }
});

test('a value keeps its escapes, and a marked pass its move', () => {
  for (const body of [
    'AP[my\\:app:1]',
    'AP[a\\\\:b]XX[a:b][a\\:b][\\]]',
    ';B[e10]LB[a1:x\\:y];W[]BM[1]C[Stuck?];B[f9]',
  ]) {
    const text = `(;GM[Blokus Duo]CA[UTF-8]${body})`;
    assert.equal(toSgf(parseSgf(text)).replaceAll('\n', ''), text);
  }
  assert.equal(parseSgf('(;GM[Blokus]AP[my\\:app:1])').headers.AP, 'my:app:1');
});

test('a file’s games are all read, and an array of them is written as one file', () => {
  const text =
    'Round 1\n(;GM[Blokus Duo];B[e10]C[(;)])\nRound 2\n(;GM[Blokus]GN[Second];1[a20]) :)';
  const games = parseCollection(Buffer.from(text));
  assert.deepEqual(
    games.map(({ game, root }) => `${game.moves} on line ${root.line}`),
    ['e10 on line 2', 'a20 on line 4'],
  );
  assert.equal(toSgf(games), toSgf(games[0]) + toSgf(games[1]));
  assert.equal(toSgf(text), toSgf(games));
  assert.equal(parseCollection(toSgf([Game.start(), games[1]]))[1].headers.GN, 'Second');
  assert.throws(() => toSgf([]), /no game to write/);
});

test('a later game that cannot be read is never dropped in silence', () => {
  for (const [later, message] of [
    ['(;GM[Blokus];1[a2', /^Line 2, column 14: The record is cut off/],
    ['(;GM[Blokus Trigon])', /^Line 2, column 2: The game "Blokus Trigon"/],
  ]) {
    const text = `(;GM[Blokus Duo];B[e10])\n${later}`;
    assert.throws(() => parseCollection(text), { name: 'SgfError', message });
    assert.equal(parseSgf(text).game.moves.length, 1);
  }
});

const anyProperty = fc.tuple(
  fc.constantFrom('C', 'TE', 'BM', 'N', '1L', 'LB', 'UNKNOWN', '__PROTO__'),
  fc.array(anyText, { minLength: 1, maxLength: 3 }),
);

const { anyTree } = fc.letrec((tie) => ({
  anyTree: fc.record({
    properties: fc.array(anyProperty, { maxLength: 3 }).map((entries) => new Map(entries)),
    children: fc.oneof(
      { maxDepth: 5 },
      fc.constant([]),
      fc.array(tie('anyTree'), { maxLength: 3 }),
    ),
  }),
}));

test('any tree comes back with every variation, property and character', () => {
  fc.assert(
    fc.property(fc.array(anyTree, { maxLength: 4 }), (children) => {
      const root = {
        properties: new Map([
          ['GM', ['Blokus']],
          ['CA', ['UTF-8']],
        ]),
        children,
      };
      const text = atOnce(writingTree(root));
      assert.deepEqual(outline(parseSgf(text).root), outline(root));
      assert.equal(toSgf(parseSgf(text)), text);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('a spoilt record is read or causes an SgfError, and never a slip of the program', () => {
  const samples = fc.sample(anyGame, { seed: 4, numRuns: 20 }).map((game) => toSgf(game));
  const scraps = [...'()[];\\,:/1aB.#\n', '', 'AE[a20]', 'A4[a1]', 'PL[3]', 'PL[]', 'z99', 'a0'];
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...scraps));
  const isSlip = /undefined|is not a function|is not iterable|Cannot |Invalid /;
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }), (text, edits) => {
      for (const [at, cut, scrap] of edits) {
        text = text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + cut);
      }
      let record;
      try {
        record = parseSgf(text);
      } catch (error) {
        assert.ok(error instanceof SgfError && !(error.cause instanceof TypeError), error);
        outcomes.add('refused');
        return;
      }
      assert.doesNotMatch(record.error ?? '', isSlip);
      assert.deepEqual(describe(parseSgf(toSgf(record)).game), describe(record.game));
      outcomes.add(record.error ? 'stopped' : 'read');
    }),
    { seed: 4, numRuns: 1500 },
  );
  assert.equal(outcomes.size, 3);
});
