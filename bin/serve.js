import { createServer } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * Serves a folder as a static host would: gzipped, and revalidated on every visit.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function staticHost(folder) {
  const compress = compression({ threshold: 0, level: 9 });
  // `dev` reads the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => compress(request, response, () => files(request, response));
}

/**
 * @param {import('node:http').RequestListener} listener
 * @param {number} port 0 takes any free one
 * @returns {Promise<{ server: import('node:http').Server, port: number }>}
 */
export function listenOnLoopback(listener, port) {
  return new Promise((resolve, reject) => {
    const server = createServer(listener).on('error', reject);
    server.listen(port, '127.0.0.1', () => {
      resolve({ server, port: /** @type {import('node:net').AddressInfo} */ (server.address()).port });
    });
  });
}
