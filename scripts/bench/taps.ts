import type { Page } from '@playwright/test';
import { tenDayFormat } from '../../src/saves/ten-day.ts';
import { writeState } from '../stored-save.ts';
import { buttonFor, MOVES, stateAfter } from '../ten-day-play.ts';
import { install, SHOWN, tap } from './actions.ts';
import { type Measure, ofBarePage } from './measure.ts';
import { onNewPhone, withPhone } from './phone.ts';
import { painted, watch } from './probe.ts';

export const NEW_GAME: string = writeState(tenDayFormat, stateAfter(0));

/** Plays a whole game, and gives the time of each tap. */
export async function playThrough(page: Page, url: string): Promise<number[]> {
  await watch(page, SHOWN.dashboard, SHOWN.move);
  await page.goto(url);
  await painted(page, SHOWN.dashboard);
  const times: number[] = [];
  for (const move of MOVES) times.push(await tap(page, buttonFor(move), SHOWN.move));
  return times;
}

/** The floor: a tap that only adds a line, and saves nothing. */
async function tapBarePage(page: Page, url: string): Promise<number[]> {
  await watch(page, SHOWN.bare);
  await page.goto(url);
  await page.evaluate('document.body.onclick = () => document.body.insertAdjacentHTML("beforeend", "<p>Halo")');
  const times: number[] = [];
  while (times.length < MOVES.length / 2) times.push(await tap(page, '//p', SHOWN.bare));
  return times;
}

export const taps: Measure = async (sites) => {
  const bare = await ofBarePage(sites, (url) => onNewPhone((page) => tapBarePage(page, url)));
  const game = await withPhone(async (launch) => {
    await launch((page) => install(page, sites.game, NEW_GAME));
    return launch((page) => playThrough(page, sites.game));
  });
  const name = 'Tap until painted, save included, 95th percentile';
  return [
    { name, unit: 'ms', target: { most: 50 }, percentile: 95, game, bare },
    { name: 'Tap until painted, median', unit: 'ms', game, bare },
  ];
};
