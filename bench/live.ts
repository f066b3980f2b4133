/**
 * Live play on loopback: whole games of Duo through two of the example's servers and Redis. The two
 * players of a room are on different servers, until one is killed and its players go to the other.
 * `npm run bench live 50` plays 50 rooms in place of 200. It needs `redis-server`.
 */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import WebSocket from 'ws';
import { Doc } from 'yjs';
import { Game } from '../src/engine/index.js';
import { seededRandom } from '../src/engine/random.js';
import { Room } from '../src/live/room.js';
import { wholeGame } from '../test/element/games.js';
import { startRedis, startServer } from '../test/live/servers.js';

const ROOMS = Math.min(Number(process.argv[2] ?? 200), 1000);
/** A player takes between one and three times this for a move, which is faster than people play. */
const THINKING_MS = 1000;
/** A move that has not arrived by then counts as lost. */
const PATIENCE_MS = 30_000;

const start = Game.start({ variant: 'duo' });
const redis = await startRedis();
const servers = await Promise.all(
  [0, 1].map(() => startServer({ folder: 'rooms', redis: redis.url })),
);
let killedAt = Infinity;

/** A load balancer would send a player of the killed server to the other in the same way. */
async function join(name: string, player: number) {
  class Balanced extends WebSocket {
    constructor() {
      super(servers[performance.now() > killedAt ? 0 : player].socket);
      this.on('error', () => undefined);
    }
  }
  const document = new Doc();
  const socket = new HocuspocusProviderWebsocket({
    url: servers[0].socket,
    WebSocketPolyfill: Balanced,
  });
  const provider = new HocuspocusProvider({ name, document, websocketProvider: socket });
  provider.attach();
  await new Promise((resolve) => provider.on('synced', resolve));
  const { awareness } = provider;
  const room = new Room(document, { start, computers: [], device: String(player), awareness });
  room.sit(player);
  return { room, leave: () => [provider, socket].forEach((each) => each.destroy()) };
}

/** Whether a room has this many moves before patience runs out. */
async function reaches(room: Room, count: number): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  while (room.state.moves.length < count && !signal.aborted) {
    await once(room, 'change', { signal }).catch(() => undefined);
  }
  return room.state.moves.length >= count;
}

/** Each move's delay from one player to the other, and what a newcomer finds missing at the end. */
async function playRoom(seed: number, moved = () => {}) {
  const [name, random] = [randomUUID(), seededRandom(seed)];
  const { moves } = games[seed % games.length];
  await pause(random(5 * THINKING_MS));
  const players = [await join(name, 0), await join(name, 1)];
  const delays = [];
  for (const [index, move] of moves.entries()) {
    const mover = start.colors.indexOf(move.color);
    await pause(THINKING_MS + random(2 * THINKING_MS));
    const sent = performance.now();
    players[mover].room.play(String(move));
    if (!(await reaches(players[1 - mover].room, index + 1))) break;
    delays.push({ sent, delay: performance.now() - sent });
    moved();
  }
  const newcomer = await join(name, 0);
  await reaches(newcomer.room, moves.length);
  const lost = moves.filter((move, index) =>
    [...players, newcomer].some(({ room }) => room.state.moves[index] !== String(move)),
  ).length;
  const unseated = players.filter(({ room }, player) => room.state.player !== player).length;
  for (const each of [...players, newcomer]) each.leave();
  return { delays, lost, unseated, count: moves.length };
}

const games = Array.from({ length: 20 }, (_, seed) => wholeGame({ variant: 'duo' }, seed));
const alone = await playRoom(0);

const half = (ROOMS * games[0].moves.length) / 2;
let played = 0;
function killMidway() {
  if (++played < half || killedAt < Infinity) return;
  killedAt = performance.now();
  void servers[1].kill();
}
const results = await Promise.all(
  Array.from({ length: ROOMS }, (_, seed) => playRoom(seed, killMidway)),
);

const delays = results.flatMap((each) => each.delays);
const at = (list, share) =>
  list.map(({ delay }) => delay).sort((a, b) => a - b)[Math.floor(share * (list.length - 1))];
const sum = (field) => results.reduce((total, each) => total + each[field], 0);
const row = (list) => ({
  moves: list.length,
  'median ms': Number(at(list, 0.5).toFixed(1)),
  '95% ms': Number(at(list, 0.95).toFixed(1)),
  'worst ms': Math.round(at(list, 1)),
  'median against one room': Number((at(list, 0.5) / at(alone.delays, 0.5)).toFixed(2)),
});
console.table({
  'one room alone': row(alone.delays),
  [`${ROOMS} rooms, two servers`]: row(delays.filter(({ sent, delay }) => sent + delay < killedAt)),
  [`${ROOMS} rooms, after the kill`]: row(
    delays.filter(({ sent, delay }) => sent + delay >= killedAt),
  ),
});
console.log(
  `Of ${sum('count')} moves, ${sum('lost')} were lost. Of ${2 * ROOMS} seats, ${sum('unseated')} were.`,
);
process.exit(sum('lost') + sum('unseated') ? 1 : 0);
