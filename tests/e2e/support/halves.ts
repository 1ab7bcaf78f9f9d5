import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { listenOnLoopback, staticHost } from '../../../bin/serve.js';

/** Serves the page as a slow link does: up to the game's script at once, and the rest when told. */
export async function serveInHalves() {
  const html = readFileSync('dist/index.html', 'utf8');
  const middle = html.indexOf('<script type="module">') + 100;
  const host = staticHost('dist');
  let waiting: ServerResponse;
  const { server, port } = await listenOnLoopback((request, response) => {
    if (request.url !== '/') return host(request, response);
    waiting = response.writeHead(200, { 'content-type': 'text/html' });
    response.write(html.slice(0, middle));
  }, 0);
  return {
    url: `http://127.0.0.1:${port}/`,
    sendTheRest: () => waiting.end(html.slice(middle)),
    hangUp: () => waiting.destroy(),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
