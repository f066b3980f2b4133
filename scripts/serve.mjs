import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a folder to this machine alone, unless `host` says otherwise. `intercept` sees each request
 * first, and returns true if it has answered.
 */
export async function serve(folder, { host = '127.0.0.1', port = 0, intercept } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer(
    (request, response) => intercept?.(request, response) || files(request, response),
  );
  await once(server.listen(port, host), 'listening');
  return {
    server,
    url: `http://${host}:${server.address().port}/`,
    close: () => void server.close().closeAllConnections(),
  };
}
