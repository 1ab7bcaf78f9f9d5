import { createServer } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * sirv throws on a range that runs backwards, and misreads all but the plainest. A server may ignore a range, and
 * send the whole file.
 * @param {string} range
 * @returns {'plain' | 'bad' | 'ignored'}
 */
function judgeRange(range) {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  if (!first) return /^bytes=(?!\d*-\d*,|-0*[1-9]\d*$)/.test(range) ? 'bad' : 'ignored';
  if (!last) return 'plain';
  if (Number(last) < Number(first)) return 'bad';
  return Number(last) > 0 ? 'plain' : 'ignored';
}

/**
 * Serves a folder as a static host would: gzipped, and revalidated on every visit.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function staticHost(folder) {
  const compress = compression({ threshold: 0, level: 9 });
  // `dev` reads the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const range = judgeRange(request.headers.range ?? '');
    if (range === 'bad') return void response.writeHead(416).end();
    // A range counts the file's own bytes, so it isn't compressed.
    if (range === 'plain') return files(request, response);
    delete request.headers.range;
    compress(request, response, () => files(request, response));
  };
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
