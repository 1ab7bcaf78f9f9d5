import { offerBoxes } from '../books/boxes.ts';
import { DAY_MINUTES } from '../content/settings.ts';
import { type Draft, followHint, pay } from '../core/draft.ts';
import { EMPTY_LEDGER } from '../core/ledger.ts';
import { clockMinute } from '../core/today.ts';
import { updateLevelAndTotals } from '../growth/levels.ts';
import { billsAt } from '../shop/bills.ts';
import { shutOut } from '../shop/customers.ts';
import { greatestLoss } from '../shop/losses.ts';
import { remember } from '../shop/past.ts';
import { reckon } from '../shop/reckoning.ts';
import { ratingAfter } from '../shop/satisfaction.ts';
import { doorbell } from '../shop/traffic.ts';

function turnAwayTheRest(career: Draft): void {
  const rings = doorbell(career);
  for (let minute = career.today.minute + 1; minute <= DAY_MINUTES; minute++) if (rings(minute)) shutOut(career);
}

export function close(career: Draft): void {
  turnAwayTheRest(career);
  const reckoning = reckon(career);
  for (const [account, amount] of billsAt(career, clockMinute(career.today))) pay(career, account, amount);

  const { day, balance, ledger, today, rating: ratingBefore } = career;
  const rating = ratingAfter(ratingBefore, today.tally);
  career.rating = rating;
  const levelBefore = career.growth.level;
  updateLevelAndTotals(career);
  // After the level, which may just have allowed a cashier.
  const loss = greatestLoss(career);
  career.report = { day, tally: today.tally, ledger, levelBefore, ratingBefore, rating, balance, loss, reckoning };
  career.past = remember(career.past, { day, balance, rating });
  // What is spent this evening belongs to tomorrow's report.
  career.ledger = { ...EMPTY_LEDGER };
  career.happened.push({ kind: 'closed' });
  today.closed = true;
  today.task = null;
  today.waitingTasks = [];
  followHint(career, 'close');
  offerBoxes(career);
}
