import { BOOK_IDS, perBook } from '../../src/sim/ten-day/books.ts';
import { openingOf } from '../../src/sim/ten-day/challenge/opening.ts';
import { parOf, starsFor } from '../../src/sim/ten-day/challenge/stars.ts';
import { worthOfMorning } from '../../src/sim/ten-day/coach/appraise.ts';
import { playDay, trueProfit } from '../../src/sim/ten-day/coach/choice.ts';
import { advise } from '../../src/sim/ten-day/coach/coach.ts';
import { prospectAt, THE_END } from '../../src/sim/ten-day/coach/outlook.ts';
import { OUTLOOKS } from '../../src/sim/ten-day/coach/outlooks.ts';
import { allAtOnce } from '../../src/sim/ten-day/coach/thinking.ts';
import { isOver, newRun, type Run } from '../../src/sim/ten-day/run.ts';
import { MARKUP, QUANTITY } from '../../src/sim/ten-day/settings.ts';
import { expectedProfit, type Policy } from '../coach/expectation.ts';
import { money, percent, type Row, type Rows, seedsUpTo } from './row.ts';
import { mean, standardError } from './statistics.ts';
import { bySeed, once } from './threads.ts';

/** By a backward induction over day, reputation and stock that was made apart from this code. */
const BEST_POSSIBLE = 11_633;

/** 1 January 2027. */
const FIRST_DATE = 20_819;
/** A ten-day run costs far less than a career, so each seed asked for stands for this many. */
const RUNS_A_SEED = 10;
const SAMPLED_RUNS = 100_000;

const coach: Policy = (position) => allAtOnce(advise(position));
const untouched: Policy = () => ({ order: perBook(() => QUANTITY.start), markup: MARKUP.start });
const topUp =
  (level: number, markup: number): Policy =>
  ({ stock }) => ({ order: perBook((book) => Math.max(0, level - stock[book])), markup });
const toppingUp = topUp(QUANTITY.start, MARKUP.start);
const hoarding: Policy = ({ day }) => ({ order: perBook(() => (day < 6 ? 10 : 0)), markup: 100 });

function playOut(opening: Run, policy: Policy): Run {
  let run = opening;
  while (!isOver(run)) run = playDay(run, policy(run));
  return run;
}

const exact = (amount: number): string => `Rp${amount.toLocaleString('id-ID', { maximumFractionDigits: 1 })}`;

const coachRow: Row = () => {
  const earned = once(() => expectedProfit(newRun(0), coach));
  const yardstick = once(() => expectedProfit(newRun(0), toppingUp));
  const played = bySeed(seedsUpTo(SAMPLED_RUNS), (seed) => trueProfit(newRun(seed), playOut(newRun(seed), toppingUp)));
  const error = standardError(played);
  return [
    {
      player: 'The coach',
      must: `earn 99.9% of ${money(BEST_POSSIBLE)}`,
      measured: `${exact(earned)} (${percent(earned / BEST_POSSIBLE, 3)}), exact expectation`,
      holds: earned >= 0.999 * BEST_POSSIBLE,
    },
    {
      player: 'Tops up to 3 at markup 45',
      must: 'earn its exact expectation when played, as a check of the measure',
      measured: `${exact(yardstick)}; played, ${exact(mean(played))} ± ${exact(error)}`,
      holds: Math.abs(yardstick - mean(played)) <= 3 * error,
    },
  ];
};

const starsRow: Row = (seeds) => {
  const days = bySeed(seedsUpTo(seeds.length * RUNS_A_SEED), (day) => {
    const opening = openingOf(FIRST_DATE + day - 1);
    return { opening, par: allAtOnce(parOf(opening)), advice: coach(opening) };
  });
  const starred = (player: string, policy: Policy, must: string, holds: (shares: number[]) => boolean) => {
    const stars = days.map(({ opening, par }) => starsFor(trueProfit(opening, playOut(opening, policy)), par));
    const shares = [1, 2, 3].map((count) => mean(stars.map((earned) => Number(earned === count))));
    const measured = `${shares.map((share) => percent(share, 1)).join(' / ')} of ${days.length} dates at 1 / 2 / 3 stars`;
    return { player, must, measured, holds: holds(shares) };
  };
  const seldom = ([one = 0]: number[]): boolean => one >= 0.9;
  const moves = days.map(({ advice }) => `${BOOK_IDS.map((book) => advice.order[book])} ${advice.markup}`);
  const commonest = Math.max(...moves.map((move) => mean(moves.map((other) => Number(other === move)))));
  return [
    starred('Challenge: buys 3 of each at markup 45', untouched, 'earn one star on 90% of dates', seldom),
    starred('Challenge: tops up to 3 at markup 45', toppingUp, 'earn one star on 90% of dates', seldom),
    starred('Challenge: tops up to 5 at markup 75', topUp(5, 75), 'earn more on most dates', ([one = 1]) => one < 0.5),
    {
      player: "Challenge: the coach's commonest first day",
      must: 'be right on under 20% of dates',
      measured: percent(commonest, 1),
      holds: commonest < 0.2,
    },
  ];
};

/** How far the table's word on each morning of a run is from searching that morning. A review books it as luck. */
function tableError(opening: Run, policy: Policy): number {
  let error = 0;
  for (let run = playDay(opening, policy(opening)); !isOver(run); run = playDay(run, policy(run))) {
    const prospect = prospectAt(OUTLOOKS[run.day] ?? THE_END, run.reputation);
    error += allAtOnce(advise(run)).worth - worthOfMorning(prospect, run.cash, run.stock);
  }
  return error;
}

const tableRow: Row = (seeds) => {
  const challenge = (seed: number): Run => openingOf(FIRST_DATE + seed - 1);
  const cases = [
    { player: 'the coach, in a challenge', open: challenge, policy: coach, most: 0.002 },
    { player: 'one who buys 3 of each', open: newRun, policy: untouched, most: 0.005 },
    { player: 'one who buys 10 of each for five days', open: newRun, policy: hoarding, most: 0.05 },
  ];
  return cases.map(({ player, open, policy, most }) => {
    const errors = bySeed(seeds, (seed) => Math.abs(tableError(open(seed), policy)));
    return {
      player: `Review of ${player}`,
      must: `mistake under ${percent(most, 1)} of ${money(BEST_POSSIBLE)} for luck`,
      measured: `${money(mean(errors))} a run, at most ${money(Math.max(...errors))}`,
      holds: mean(errors) < most * BEST_POSSIBLE,
    };
  });
};

export const COACH_ROWS: Rows = { coach: [coachRow, 1], stars: [starsRow, 20], outlooks: [tableRow, 20] };
