import type { RequestListener } from 'node:http';
import { listenOnLoopback, staticHost } from '../bin/serve.js';

/** A build served on loopback, for tests and benchmarks to publish to, break and stop. */
export interface Site {
  readonly url: string;
  readonly requests: string[];
  publish(folder: string): void;
  /** Drops the connection of every request whose address matches. */
  cut(pattern: RegExp | undefined): void;
  /** Sees each request first, as a host's own rules do. One that it answers goes no further. */
  intercept(rule: RequestListener | undefined): void;
  stop(): Promise<void>;
}

export async function openSite(folder = 'dist', path = '/'): Promise<Site> {
  let host = staticHost(folder);
  let broken: RegExp | undefined;
  let hostRule: RequestListener | undefined;
  const requests: string[] = [];
  const listener: RequestListener = (request, response) => {
    const address = request.url ?? '';
    requests.push(address);
    if (broken?.test(address)) return void request.socket.destroy();
    if (!address.startsWith(path)) return void response.writeHead(404).end();
    request.url = address.slice(path.length - 1);
    hostRule?.(request, response);
    if (!response.writableEnded) host(request, response);
  };
  const { server, port } = await listenOnLoopback(listener, 0);
  return {
    url: `http://127.0.0.1:${port}${path}`,
    requests,
    publish(next) {
      host = staticHost(next);
    },
    cut(pattern) {
      broken = pattern;
    },
    intercept(rule) {
      hostRule = rule;
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
