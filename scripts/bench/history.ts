import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { writeExport } from '../../src/saves/export-file.ts';
import { encode } from '../../src/saves/format.ts';
import { tenDayFormat } from '../../src/saves/ten-day.ts';
import { volumeFormat } from '../../src/saves/volumes.ts';
import { play } from '../../src/sim/ten-day/moves.ts';
import { newRun } from '../../src/sim/ten-day/run.ts';
import { MOVES, stateAfter } from '../ten-day-play.ts';
import { install, SHOWN, timeUntil } from './actions.ts';
import type { Measure } from './measure.ts';
import { SETTLE_MS, withPhone } from './phone.ts';

/** A run that has just ended, after so many others. */
function exportAfter(count: number): string {
  const runs = Array.from({ length: count }, (_, seed) => MOVES.reduce(play, newRun(10_000 + seed)));
  const board = encode(tenDayFormat, { ...stateAfter(MOVES.length), resultClosed: true });
  return writeExport({ 'ten-day': board, history: encode(volumeFormat, { runs }) }, new Date());
}

async function choose(page: Page, content: string, expected: string): Promise<number> {
  await page.waitForSelector('input[type=file]', { state: 'attached' });
  await page.evaluate((text) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], 'ekspor.json'));
    (document.querySelector('input[type=file]') as HTMLInputElement).files = chosen.files;
  }, content);
  return timeUntil(page, '', expected);
}

async function importInto(page: Page, url: string, count: number): Promise<number> {
  await install(page, `${url}#/pengaturan`);
  const reading = await choose(page, exportAfter(count), 'Ya, ganti');
  return reading + (await timeUntil(page, 'Ya, ganti', 'sudah diganti'));
}

/** In a new launch, so that it includes opening the history. */
function fileAfter(url: string, count: number): Promise<number> {
  return withPhone(async (launch) => {
    await launch((page) => importInto(page, url, count));
    return launch(async (page) => {
      await page.goto(`${url}#/klasik`);
      await page.waitForSelector(SHOWN.dashboard);
      await sleep(SETTLE_MS);
      return timeUntil(page, 'Mulai ulang simulasi', 'Hari 1 /');
    });
  });
}

export const filing: Measure = async ({ game: url }) => {
  const bare = [await fileAfter(url, 100)];
  const game = [await fileAfter(url, 1000)];
  return [{ name: 'Filing a run after 1,000, beside 100', unit: 'ms', target: { times: 2 }, game, bare }];
};

export const transfer: Measure = ({ game: url }) =>
  withPhone((launch) =>
    launch(async (page) => {
      const importing = await importInto(page, url, 10_000);
      const exporting = await timeUntil(page, 'Unduh berkas', 'Unduhan dimulai');
      const refusing = await choose(page, '['.repeat(5_000_000), 'terlalu dalam');
      return [
        { name: 'Importing 10,000 runs', unit: 'ms', game: [importing] },
        { name: 'Exporting 10,000 runs', unit: 'ms', game: [exporting] },
        { name: 'Refusing 5 MB of nested junk', unit: 'ms', target: { most: 1000 }, game: [refusing] },
      ];
    }),
  );
