import { tenDayFormat } from '../../src/saves/ten-day.ts';
import { writeState } from '../stored-save.ts';
import { MOVES, stateAfter } from '../ten-day-play.ts';
import { install, open, SHOWN } from './actions.ts';
import type { Measure } from './measure.ts';
import { onNewPhone, withPhone } from './phone.ts';

export const HALF_PLAYED: string = writeState(tenDayFormat, stateAfter(MOVES.length / 2));

/** The browser restarts in between, so the service worker and the database start cold. */
function timeLaunch(url: string, selector: string, save?: string): Promise<number> {
  return withPhone(async (launch) => {
    await launch((page) => install(page, url, save));
    return launch((page) => open(page, url, selector));
  });
}

export const installedLaunch: Measure = async (sites) => {
  const fetched = await onNewPhone((page) => open(page, sites.bare, SHOWN.bare));
  const installed = await timeLaunch(sites.bare, SHOWN.bare);
  const game = await timeLaunch(sites.game, SHOWN.move, HALF_PLAYED);
  const common = { unit: 'ms', target: { times: 1.3 }, game: [game] } as const;
  return [
    { ...common, name: 'Installed launch, beside the bare page over the link', bare: [fetched] },
    { ...common, name: 'Installed launch, beside the bare page installed too', bare: [installed] },
  ];
};
