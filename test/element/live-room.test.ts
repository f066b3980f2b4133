/** The rules of a room, with documents that are synced by hand. test/live has the real server. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as Y from 'yjs';
import { Game } from '../../src/engine/index.js';
import { playOn } from '../../src/engine/play-on.js';
import { Room } from '../../src/live/room.js';
import { wholeGame } from './games.js';

function devices(count, rules = { variant: 'duo' }, computers = []) {
  const start = Game.start(rules);
  return Array.from({ length: count }, (_, index) => {
    const doc = Object.assign(new Y.Doc(), { clientID: index + 1 });
    return Object.assign(new Room(doc, { start, computers, device: `device ${index}` }), {
      shared: doc,
    });
  });
}

const pass = (from, to) => Y.applyUpdate(to.shared, Y.encodeStateAsUpdate(from.shared));

function sync(rooms) {
  for (let round = 0; round < rooms.length; round++)
    for (const from of rooms) for (const to of rooms) pass(from, to);
}

function seated(...given) {
  const rooms = devices(...given);
  rooms.forEach((room, player) => room.sit(player));
  sync(rooms);
  return rooms;
}

const all = (rooms, field) => (sync(rooms), rooms.map(({ state }) => state[field]));

describe('a room', () => {
  it('gives different seats to those who take one at once, and the rest watch', () => {
    const rooms = devices(4, { players: 4 }, [1]);
    for (const room of rooms) room.sit();
    assert.deepEqual(all(rooms, 'player').sort(), [0, 2, 3, undefined]);
  });

  it('keeps what was played on, when a device comes back with another move', () => {
    for (const late of [0, 2]) {
      const rooms = devices(3);
      const others = rooms.filter((_, index) => index !== late);
      rooms[late].play('j5');
      for (const move of ['e10', 'j5']) others[0].play(move);
      assert.deepEqual(all(rooms, 'moves'), Array(3).fill(['e10', 'j5']));
    }
  });

  it('takes a move back once all agree, and not before', () => {
    const [ann, bob] = seated(2);
    for (const move of ['e10', 'j5']) ann.play(move);
    ann.ask('undo');
    assert.deepEqual(
      all([ann, bob], 'request').map(({ hasAgreed }) => hasAgreed),
      [true, false],
    );
    bob.refuse();
    assert.deepEqual(all([ann, bob], 'request'), [undefined, undefined]);
    assert.equal(ann.state.moves.length, 2);
    ann.ask('undo');
    sync([ann, bob]);
    bob.ask('undo');
    assert.deepEqual(all([ann, bob], 'moves'), [[], []]);
    ann.play('e10');
    assert.deepEqual(all([ann, bob], 'moves'), [['e10'], ['e10']]);
  });

  it('drops a request when the game moves on', () => {
    const [ann, bob] = seated(2);
    ann.play('e10');
    ann.ask('undo');
    sync([ann, bob]);
    bob.play('j5');
    assert.deepEqual(all([ann, bob], 'request'), [undefined, undefined]);
  });

  it('changes the colours for a rematch, after the end or a resignation', () => {
    const rooms = seated(2);
    const endings = [
      () => wholeGame({ variant: 'duo' }).moves.forEach((move) => rooms[0].play(String(move))),
      () => rooms[0].resign(1),
    ];
    for (const [round, end] of endings.entries()) {
      assert.deepEqual(all(rooms, 'isOver'), [false, false]);
      end();
      sync(rooms);
      for (const room of rooms) room.ask('rematch');
      assert.deepEqual(all(rooms, 'player'), round ? [0, 1] : [1, 0]);
      assert.deepEqual([rooms[1].state.moves, rooms[1].state.resigned], [[], []]);
    }
  });

  for (const [what, spoil] of [
    ['an illegal move', (room) => room.play('a1')],
    ['a move that has been removed', (room) => room.shared.getMap('blokus steps').clear()],
    [
      'a step that is none',
      (room) => room.shared.getMap('blokus steps').set('9.x', { html: '<p>' }),
    ],
    [
      'a step under another’s id',
      (room) => room.shared.getMap('blokus steps').set('1.x', ['start', 'j5']),
    ],
  ]) {
    it(`stops at ${what}, with the game as it was`, () => {
      const [ann, guest] = seated(2);
      ann.play('e10');
      sync([ann, guest]);
      spoil(guest);
      sync([ann, guest]);
      ann.play('j5');
      assert.deepEqual([ann.state.isDamaged, ann.state.moves], [true, ['e10']]);
    });
  }

  it('makes nothing of nonsense in its seats, names and requests', () => {
    const [ann, guest] = seated(2);
    guest.shared.getMap('blokus names').set('device 1', { toString: 1 });
    guest.shared.getMap('blokus votes').set('1', { after: 'start', action: 'a1', asker: 1 });
    guest.shared.getMap('blokus chairs').set('7', 'device 0');
    sync([ann, guest]);
    const { seats, request, isDamaged } = ann.state;
    assert.deepEqual(
      [seats.map(({ name }) => name), request, isDamaged],
      [['', ''], undefined, false],
    );
  });

  it('ends up the same and sound on every device, in whatever order they hear of each other', () => {
    const acts = fc.array(fc.tuple(fc.nat(2), fc.nat(7), fc.nat(500)), {
      minLength: 20,
      maxLength: 40,
    });
    const property = fc.property(acts, (list) => {
      const rooms = devices(3, { players: 3 });
      for (const [index, act, number] of list) {
        const room = rooms[index];
        const legal = playOn(Game.start({ players: 3 }), room.state.moves).legalMoves();
        if (act === 0) room.sit();
        else if (act === 1) room.ask('undo');
        else if (act < 5) room.play(String(legal[number % legal.length]));
        else pass(room, rooms[number % 3]);
      }
      const players = all(rooms, 'player').filter((each) => each !== undefined);
      assert.equal(new Set(players).size, players.length);
      assert.equal(new Set(all(rooms, 'moves').map(String)).size, 1);
      assert.deepEqual(all(rooms, 'isDamaged'), [false, false, false]);
    });
    fc.assert(property, { seed: 22, numRuns: 30 });
  });
});
