import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const LINK = { bitsPerSecond: 1_600_000, roundTripMs: 150 } as const;
const PACKET_BYTES = 1460;

/** One direction of the link. Connections share its bandwidth. */
function lane(): (from: Socket, to: Socket) => void {
  let freeAt = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function carry(bytes: number, deliver: () => void): void {
    freeAt = Math.max(freeAt, performance.now()) + (bytes * 8000) / LINK.bitsPerSecond;
    const due = freeAt + LINK.roundTripMs / 2;
    queue = queue.then(() => (due > performance.now() ? sleep(due - performance.now()) : undefined)).then(deliver);
  }

  return (from, to) => {
    from.on('data', (data) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES) {
        const packet = data.subarray(at, at + PACKET_BYTES);
        carry(packet.length, () => to.write(packet));
      }
    });
    from.on('close', () => carry(0, () => to.end()));
    from.on('error', () => to.destroy());
  };
}

/** A slow way to a local server. A proxy, because a page's DevTools throttling misses its service worker. */
export async function slowLink(target: string): Promise<{ url: string; stop(): void }> {
  const { hostname, port } = new URL(target);
  const [up, down] = [lane(), lane()];
  const server = createServer({ noDelay: true }, (browser) => {
    const site = connect({ host: hostname, port: Number(port), noDelay: true });
    up(browser, site);
    down(site, browser);
  });
  await once(server.listen(0, hostname), 'listening');
  return { url: `http://${hostname}:${(server.address() as AddressInfo).port}/`, stop: () => server.close() };
}
