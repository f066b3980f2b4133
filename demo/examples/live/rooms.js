/** Rooms for live play: Hocuspocus, with a file for each room, and limits on what a guest can send. */
import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Database } from '@hocuspocus/extension-database';
import { Redis } from '@hocuspocus/extension-redis';
import { Hocuspocus } from '@hocuspocus/server';
import RedisClient from 'ioredis';
import { WebSocketServer } from 'ws';
import { encodeStateAsUpdate } from 'yjs';

/** For a message, and for a room. One message must be able to bring a whole room back. */
const MAX_BYTES = 256 * 1024;

/** A name is also a file's, and a short one could be guessed. */
const ROOM_NAME = /^[\w-]{20,64}$/;

function files(folder) {
  mkdirSync(folder, { recursive: true });
  const orNone = (error) => (error.code === 'ENOENT' ? null : Promise.reject(error));
  return new Database({
    fetch: ({ documentName }) => readFile(join(folder, documentName)).catch(orNone),
    // A server that is killed as it writes leaves the earlier file whole.
    async store({ documentName, state }) {
      const partial = join(folder, `${randomUUID()}.partial`);
      await writeFile(partial, state);
      await rename(partial, join(folder, documentName));
    },
  });
}

/** Answers an HTTP server's WebSocket requests. Servers that share a `redis` URL share their rooms. */
export function serveRooms(server, { folder, redis }) {
  const sizes = new WeakMap();
  const hocuspocus = new Hocuspocus({
    extensions: [
      files(folder),
      ...(redis ? [new Redis({ createClient: () => new RedisClient(redis) })] : []),
    ],
    async onConnect({ documentName }) {
      if (!ROOM_NAME.test(documentName)) throw new Error('That is no name for a room.');
    },
    // Adding the messages up overstates a room's size, so it is measured when the sum is too great.
    async beforeHandleMessage({ document, update }) {
      let size = (sizes.get(document) ?? MAX_BYTES) + update.length;
      if (size > MAX_BYTES) size = encodeStateAsUpdate(document).length + update.length;
      if (size > MAX_BYTES) throw new Error('The room is full.');
      sizes.set(document, size);
    },
  });
  const sockets = new WebSocketServer({ server, maxPayload: MAX_BYTES });
  sockets.on('connection', (socket, request) => {
    // A message that is too long is an error of its socket, which closes. Unheard, it would end the server.
    socket.on('error', () => {});
    hocuspocus.handleConnection(socket, request);
  });
}
