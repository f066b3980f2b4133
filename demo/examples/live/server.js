/** Serves the rooms, and the pages in dist/. For wss, put it behind a proxy that has https. */
import { createServer } from 'node:http';
import sirv from 'sirv';
import { serveRooms } from './rooms.js';

const { HOST = '127.0.0.1', PORT = '1234', ROOMS = 'rooms', REDIS_URL } = process.env;

const server = createServer(sirv('dist', { dev: true }));
serveRooms(server, { folder: ROOMS, redis: REDIS_URL });
server.listen(Number(PORT), HOST, () => console.log(`http://${HOST}:${server.address().port}/`));
