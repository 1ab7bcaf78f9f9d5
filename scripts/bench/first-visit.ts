import type { Page } from '@playwright/test';
import { open, SHOWN } from './actions.ts';
import { type Measure, ofBarePage } from './measure.ts';
import { onNewPhone } from './phone.ts';
import { painted, watch } from './probe.ts';

/** Buys the moment that the dashboard is painted, so the second time also proves that the tap was kept. */
async function visit(page: Page, url: string): Promise<[shown: number, answered: number]> {
  await watch(page, SHOWN.dashboard, SHOWN.move);
  await page.addInitScript(() => {
    addEventListener('probe', () => document.querySelector<HTMLElement>('.book .button')?.click(), { once: true });
  });
  await page.goto(url);
  return [await painted(page, SHOWN.dashboard), await painted(page, SHOWN.move)];
}

export const firstVisit: Measure = async (sites) => {
  const bare = await ofBarePage(sites, (url) => onNewPhone((page) => open(page, url, SHOWN.bare)));
  const [shown, answered] = await onNewPhone((page) => visit(page, sites.game));
  const common = { unit: 'ms', target: { times: 2 }, bare } as const;
  return [
    { ...common, name: 'First visit: painted, and a tap is kept', game: [shown] },
    { ...common, name: 'First visit: script running, that tap shows its result', game: [answered] },
  ];
};
