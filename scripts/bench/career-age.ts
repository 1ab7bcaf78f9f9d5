import type { Page } from '@playwright/test';
import { inCareer, whileRunning } from './career-page.ts';
import { morningOf } from './career-states.ts';
import { heapInUse } from './heap.ts';
import type { Measure, Sites } from './measure.ts';

const SAVES = 8;

/** Times the next writing transactions, each from its opening until it is durable. */
function timeSaves(page: Page): Promise<number[]> {
  return page.evaluate(
    (count) =>
      new Promise<number[]>((resolve, reject) => {
        const times: number[] = [];
        setTimeout(() => reject(new Error('The game stopped saving.')), 30_000);
        IDBDatabase.prototype.transaction = new Proxy(IDBDatabase.prototype.transaction, {
          apply(open, database, parameters) {
            const start = performance.now();
            const transaction: IDBTransaction = Reflect.apply(open, database, parameters);
            transaction.addEventListener('complete', () => {
              if (transaction.mode === 'readwrite' && times.push(performance.now() - start) === count) resolve(times);
            });
            return transaction;
          },
        });
      }),
    SAVES,
  );
}

async function costsOn(sites: Sites, day: number): Promise<{ saves: number[]; heap: number[] }> {
  const save = await morningOf(sites, day);
  return inCareer(sites.game, save, async (page, devtools) => ({
    saves: await whileRunning(page, save, 12, () => timeSaves(page)),
    heap: [await heapInUse(devtools)],
  }));
}

export const careerAge: Measure = async (sites) => {
  const young = await costsOn(sites, 100);
  const old = await costsOn(sites, 1000);
  const target = { times: 2 };
  return [
    { name: 'Karier: a save on day 1,000, beside day 100', unit: 'ms', target, game: old.saves, bare: young.saves },
    { name: 'Karier: JS heap on day 1,000, beside day 100', unit: 'MB', target, game: old.heap, bare: young.heap },
  ];
};
