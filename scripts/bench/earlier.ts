import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { earlierSave } from '../../src/saves/earlier.ts';
import { encode } from '../../src/saves/format.ts';
import { writeEarlier, writeState } from '../stored-save.ts';
import { install, timeUntil } from './actions.ts';
import { morningOf } from './career-states.ts';
import type { Measure, Sites } from './measure.ts';
import { SETTLE_MS, withPhone } from './phone.ts';

const DAY = 20;
/** As many as the shorter list can lose. */
const SAMPLES = 2;

async function confirm(page: Page, ask: string, yes: string, expected: string): Promise<number> {
  await sleep(SETTLE_MS);
  await timeUntil(page, ask, yes);
  await sleep(SETTLE_MS);
  return timeUntil(page, yes, expected);
}

/** Restoring takes one save out of the list and adds the one in play, so it is timed as the adding. */
async function costsWith(sites: Sites, count: number): Promise<{ adding: number[]; deleting: number[] }> {
  const url = sites.game;
  const { format, state: morning } = await morningOf(sites, DAY);
  const careers = Array.from({ length: count }, (_, seed) => ({
    ...morning,
    career: { ...morning.career, seed: seed + 2 },
  }));
  const entries = careers.map((career) => earlierSave(format.key, encode(format, career), 'abandoned'));
  return withPhone(async (launch) => {
    await launch(async (page) => {
      await install(page, url, writeState(format, morning));
      for (const entry of entries) await page.evaluate(writeEarlier(entry));
    });
    return launch(async (page) => {
      await page.goto(`${url}#/pengaturan`);
      await page.waitForSelector('.earlier button');
      const adding: number[] = [];
      while (adding.length < SAMPLES) adding.push(await confirm(page, 'Pulihkan', 'Ya, pulihkan', 'sudah dipulihkan'));
      const deleting: number[] = [];
      while (deleting.length < SAMPLES) deleting.push(await confirm(page, 'Hapus', 'Ya, hapus', 'sudah dihapus'));
      return { adding, deleting };
    });
  });
}

export const earlierSaves: Measure = async (sites) => {
  const few = await costsWith(sites, 2);
  // Enough to fill the list on show, so that another save is opened to take a deleted one's place.
  const some = await costsWith(sites, 20);
  const many = await costsWith(sites, 200);
  const target = { times: 2 };
  return [
    { name: 'Adding an earlier save to 200, beside 2', unit: 'ms', target, game: many.adding, bare: few.adding },
    { name: 'Deleting one of 200, beside 2', unit: 'ms', target, game: many.deleting, bare: few.deleting },
    { name: 'Deleting one of 200, beside 20', unit: 'ms', target, game: many.deleting, bare: some.deleting },
  ];
};
