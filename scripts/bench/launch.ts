import { tenDayFormat } from '../../src/saves/ten-day.ts';
import { writeState } from '../stored-save.ts';
import { MOVES, stateAfter } from '../ten-day-play.ts';
import { install, open, SHOWN } from './actions.ts';
import { type Measure, ofBarePage } from './measure.ts';
import { withPhone } from './phone.ts';

export const HALF_PLAYED: string = writeState(tenDayFormat, stateAfter(MOVES.length / 2));

/** The browser restarts in between, so the service worker and the database start cold. */
function timeLaunch(url: string, selector: string, save?: string): Promise<number> {
  return withPhone(async (launch) => {
    await launch((page) => install(page, url, save));
    return launch((page) => open(page, url, selector));
  });
}

export const installedLaunch: Measure = async (sites) => {
  const bare = await ofBarePage(sites, (url) => timeLaunch(url, SHOWN.bare));
  const game = [await timeLaunch(sites.game, SHOWN.move, HALF_PLAYED)];
  return [{ name: 'Installed launch into the ten-day game', unit: 'ms', target: { times: 1.3 }, game, bare }];
};
