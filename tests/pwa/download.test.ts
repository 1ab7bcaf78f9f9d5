import { beforeEach, expect, test, vi } from 'vitest';
import { integrityOf } from '../../scripts/build/precache-list.ts';
import { download } from '../../src/pwa/worker/checked.ts';

const FILE = { url: 'shop.js', integrity: integrityOf('abcd') };

beforeEach(() => void vi.useFakeTimers());

/** A host that sends a letter every ten seconds, and stalls if it runs out of them before the file is whole. */
function hostSending(letters: string) {
  vi.stubGlobal('fetch', async (_, { signal }) => {
    const start = (body) => {
      signal.onabort = () => body.error(signal.reason);
      for (const [at, letter] of [...letters].entries()) {
        setTimeout(() => body.enqueue(Buffer.from(letter)), (at + 1) * 10_000);
      }
      if (letters.length === 4) setTimeout(() => body.close(), 40_000);
    };
    return new Response(new ReadableStream({ start }));
  });
}

test('a stalled download is given up, and the next is waited for, however slow', async () => {
  hostSending('ab');
  const stalled = download(FILE);
  await vi.advanceTimersByTimeAsync(70_000);
  expect(await stalled).toBeUndefined();

  hostSending('abcd');
  const slow = download(FILE);
  await vi.advanceTimersByTimeAsync(40_000);
  expect(await (await slow).text()).toBe('abcd');
});
