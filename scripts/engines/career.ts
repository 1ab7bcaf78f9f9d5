import assert from 'node:assert/strict';
import { careerFormat } from '../../src/saves/career/format.ts';
import type { Stop } from '../../src/sim/career/day/hurry.ts';
import { stopIn } from '../../src/sim/career/day/hurry.ts';
import { type CareerSave, type SaveAction, start, step } from '../../src/sim/career/step.ts';
import { booksText } from '../../src/text/id/career/bookshop.ts';
import { conversationText } from '../../src/text/id/career/conversation.ts';
import { reportText } from '../../src/text/id/career/report.ts';
import { shopText } from '../../src/text/id/career/shop.ts';
import { rupiah } from '../../src/text/numbers.ts';
import { CAREFUL, live } from '../balance/players.ts';
import { readState, writeState } from '../stored-save.ts';
import { eventually } from './eventually.ts';
import { goOffline, type Scenario, shows } from './scenario.ts';

const SEED = 7;

function after(save: CareerSave, action: SaveAction): CareerSave {
  const outcome = step(save, action);
  assert(outcome.ok, `The rules refuse ${action.type}`);
  return outcome.state;
}

/** With a cashier and a day's stock, so that the day needs no taps. */
function staffedMorning(): CareerSave {
  const { career } = live({ ...CAREFUL, buys: [] }, SEED, 6);
  const orders = career.shelves.map(({ id }): SaveAction => ({ type: 'order', shelf: id, quantity: 15 }));
  return [{ type: 'hire' } as const, { type: 'sleep' } as const, ...orders].reduce(after, { ...start(SEED), career });
}

/** How many colours a thumbnail of the shop's picture has: one at most, if it is blank. */
const COLOURS = `(() => {
  const picture = document.querySelector('[data-drawn] canvas');
  const pen = document.createElement('canvas').getContext('2d');
  if (picture) pen.drawImage(picture, 0, 0, 40, 40);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 40, 40).data.buffer)).size;
})()`;

export const career: Scenario = (driver, site) => {
  const morning = staffedMorning();
  const stored = (): Promise<CareerSave> => driver.evaluate(readState(careerFormat)) as Promise<CareerSave>;
  const tap = (label: string): Promise<void> =>
    driver.click(`//button[normalize-space()="${label}" or span="${label}"]`);

  return {
    async 'with the server stopped, the clock gives the minutes that the rules give'() {
      await driver.visit(`${site.url}#/karier`);
      await shows(driver, booksText.greeting.skip);
      await goOffline(driver, site);
      await driver.evaluate(writeState(careerFormat, morning));
      await driver.reload();
      await tap(shopText.start);
      await eventually(async () => assert((await stored()).career.today.minute >= 10));
      await tap(shopText.pause);
      const save = await stored();
      assert.deepEqual(save, after(morning, { type: 'tick', minutes: save.career.today.minute }));
    },
    async 'the shop is painted'() {
      await eventually(async () => assert(((await driver.evaluate(COLOURS)) as number) > 100));
    },
    async 'after a reload, the day ends as the rules end it'() {
      await driver.reload();
      await tap(shopText.start);
      await tap(shopText.pause);
      let save = await stored();
      const heard = new Set<string>();
      for (let stop: Stop | undefined; stop?.why !== 'closingTime'; ) {
        await tap(shopText.hurry);
        // One who came while the clock ran is heard first.
        const ask = save.career.today.askers.find((one) => !heard.has(one));
        const outcome = step(save, { type: 'hurry' });
        assert(outcome.ok);
        [save, stop] = ask ? [save, { why: 'reader', ask }] : [outcome.state, stopIn(outcome.happened)];
        await eventually(async () => assert.deepEqual(await stored(), save));
        if (stop?.why === 'reader') heard.add(stop.ask);
        if (stop?.why === 'reader') await tap(conversationText.later);
      }
      await tap(shopText.confirmClose);
      const evening = after(save, { type: 'close' });
      await shows(driver, reportText.title(evening.career.day), rupiah(evening.career.balance));
      assert.deepEqual(await stored(), evening);
    },
  };
};
