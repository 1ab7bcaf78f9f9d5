import assert from 'node:assert/strict';
import { tenDayFormat } from '../../src/saves/ten-day.ts';
import { metTarget } from '../../src/sim/ten-day/run.ts';
import { DAYS, STARTING_CASH } from '../../src/sim/ten-day/settings.ts';
import { resultText } from '../../src/text/id/result.ts';
import { tenDayText as text } from '../../src/text/id/ten-day.ts';
import { rupiah } from '../../src/text/numbers.ts';
import { readState, writeState } from '../stored-save.ts';
import { buttonFor, MOVES, stateAfter } from '../ten-day-play.ts';
import { eventually } from './eventually.ts';
import { goOffline, type Scenario, shows, workerTakesOver } from './scenario.ts';

const HALF = MOVES.length / 2;

export const tenDay: Scenario = (driver, site) => {
  /** Both the screen and the whole save agree with the rules as Node runs them. */
  async function isAt(count: number): Promise<void> {
    const state = stateAfter(count);
    const { day, cash, profit } = state.run;
    await shows(driver, text.day(Math.min(day, DAYS), DAYS), rupiah(cash), rupiah(profit));
    await eventually(async () => assert.deepEqual(await driver.evaluate(readState(tenDayFormat)), state));
  }

  async function play(from: number, to: number): Promise<void> {
    for (const move of MOVES.slice(from, to)) {
      // A button takes its tap only once the move before has enabled it.
      await driver.click(`${buttonFor(move)}[not(@aria-disabled="true")]`);
    }
    await isAt(to);
  }

  return {
    async 'a first visit shows day 1'() {
      await driver.visit(site.url);
      await shows(driver, text.day(1, DAYS), rupiah(STARTING_CASH));
      await workerTakesOver(driver);
    },
    async 'a seed gives the run that the rules give'() {
      await eventually(() => driver.evaluate(writeState(tenDayFormat, stateAfter(0))));
      await driver.reload();
      await isAt(0);
      await play(0, HALF);
    },
    async 'a reload resumes it'() {
      await driver.reload();
      await isAt(HALF);
    },
    async 'it opens and plays to the end with the server stopped'() {
      await goOffline(driver, site);
      await driver.reload();
      await isAt(HALF);
      await play(HALF, MOVES.length);
      await shows(driver, (metTarget(stateAfter(MOVES.length).run) ? resultText.won : resultText.lost).title);
    },
  };
};
