import { type Draft, followHint, pay } from '../draft.ts';
import { takeStock } from '../growth/levels.ts';
import { EMPTY_LEDGER } from '../ledger.ts';
import { DAY_MINUTES } from '../settings.ts';
import { billsAt } from './bills.ts';
import { shutOut } from './minute.ts';
import { remember } from './past.ts';
import { ratingAfter } from './satisfaction.ts';
import { clockMinute } from './today.ts';
import { doorbell } from './traffic.ts';

function turnAwayTheRest(career: Draft): void {
  const rings = doorbell(career);
  for (let minute = career.today.minute + 1; minute <= DAY_MINUTES; minute++) if (rings(minute)) shutOut(career);
}

export function close(career: Draft): void {
  turnAwayTheRest(career);
  for (const [account, amount] of billsAt(career, clockMinute(career.today))) pay(career, account, amount);

  const { day, balance, ledger, today, rating: ratingBefore } = career;
  const rating = ratingAfter(ratingBefore, today.tally);
  career.rating = rating;
  career.report = { day, tally: today.tally, ledger, levelBefore: career.growth.level, ratingBefore, rating, balance };
  takeStock(career);
  career.past = remember(career.past, { day, balance, rating });
  // What is spent this evening belongs to tomorrow's report.
  career.ledger = { ...EMPTY_LEDGER };
  today.closed = true;
  today.task = null;
  today.waitingTasks = [];
  followHint(career, 'close');
}
