import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../../src/sim/career/actions.ts';
import { fitAmong } from '../../../../src/sim/career/books/match.ts';
import { kindTaughtBy } from '../../../../src/sim/career/books/strangers.ts';
import { isWished } from '../../../../src/sim/career/books/wish-list.ts';
import { askOf } from '../../../../src/sim/career/content/asks.ts';
import { ADVICE } from '../../../../src/sim/career/content/book-settings.ts';
import { kindOf, REQUESTS_OF } from '../../../../src/sim/career/content/requests/all.ts';
import { DAY_MINUTES } from '../../../../src/sim/career/content/settings.ts';
import { TITLE_IDS } from '../../../../src/sim/career/content/titles.ts';
import { stopIn } from '../../../../src/sim/career/day/hurry.ts';
import { start, step } from '../../../../src/sim/career/step.ts';
import { keysOf } from '../../../../src/sim/table.ts';
import { daysOfAdvice, stocked } from '../../../../tests/support/books.ts';
import { after, closing, rush, sleep, tick, withCareer } from '../../../../tests/support/career.ts';
import { withBooks } from '../../../support/books.ts';

const SEEDS = [1, 2, 3, 4, 5];

/** Every request of 60 days, on a table that is never changed. */
const heard = SEEDS.map((seed) => {
  const requests = [];
  daysOfAdvice(withCareer(stocked, { seed }), 60, (ask, career) => {
    const { table, known } = career.books;
    requests.push({ ask, day: career.day, known, isBack: isWished(career, ask), fits: !!fitAmong(ask, table) });
  });
  return requests;
});

test('three to five come each day, and the first within ten minutes of day 1', () => {
  const counts = heard.flatMap((requests) =>
    Array.from({ length: 60 }, (_, index) => requests.filter(({ day }) => day === index + 1).length),
  );
  expect(new Set(counts)).toEqual(new Set([3, 4, 5]));
  for (const seed of SEEDS) expect(after(start(seed), [tick(10)]).career.today.askers).toHaveLength(1);
});

/** What strangers ask of a shop in which nobody is answered, so that only the requests move it on. */
function strangersOf(morning, days) {
  const requests = [];
  let save = morning;
  for (let day = 0; day < days; day++) {
    const evening = after(save, [{ type: 'stayAtTill', stays: true }, rush]);
    requests.push(...evening.career.today.asked.map((ask) => ({ ask, day: save.career.day })));
    save = withCareer(after(evening, [sleep]), { balance: 50_000 });
  }
  return requests.filter(({ ask }) => !askOf(ask).resident);
}

const collector = withBooks(stocked, { known: TITLE_IDS });

test('the table has a fit for all in the first three days', () => {
  const early = heard.flat().filter(({ day }) => day <= 3);
  expect(new Set(early.map(({ fits }) => fits))).toEqual(new Set([true]));
});

test('after that, what is asked takes no account of the table', () => {
  const [one, other] = [0, 60].map((first) => withBooks(collector, { table: TITLE_IDS.slice(first, first + 6) }));
  expect(strangersOf(one, 3)).not.toEqual(strangersOf(other, 3));
  const fromDay4 = (save) => strangersOf(withCareer(save, { day: 4 }), 30);
  expect(fromDay4(one)).toEqual(fromDay4(other));
});

describe('the kinds that take thought', () => {
  const kinds = keysOf(ADVICE.kinds);
  const firstOfEach = (requests) => kinds.map((kind) => requests.find(({ ask }) => kindOf(ask) === kind));
  const cases = kinds.map((kind) => REQUESTS_OF[kind][0]);

  test('each arrives on its own day, with the case that teaches it', () => {
    expect(cases.map(kindTaughtBy)).toEqual(kinds);
    for (const requests of heard) {
      expect(firstOfEach(requests)).toMatchObject(
        kinds.map((kind, at) => ({ ask: cases[at], day: ADVICE.kinds[kind].fromDay })),
      );
    }
  });

  test('an older career meets one a day', () => {
    expect(firstOfEach(strangersOf(withCareer(stocked, { day: 47 }), 5))).toEqual(
      cases.map((ask, at) => ({ ask, day: 47 + at })),
    );
  });

  test('they are about half of a collector’s strangers from day 30', () => {
    const later = SEEDS.flatMap((seed) => strangersOf(withCareer(collector, { seed }), 70)).filter(
      ({ day }) => day >= 30,
    );
    expect(later.filter(({ ask }) => kindOf(ask) !== 'plain').length / later.length).toBeCloseTo(0.5, 1);
  });

  test('a title that is half remembered, or loved, is one that the shop knows', () => {
    const titleIn = ({ ask }) => askOf(ask).wants.title ?? askOf(ask).loved;
    const named = heard.flat().filter(titleIn);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter((one) => !one.known.includes(titleIn(one)))).toEqual([]);
  });
});

test('no request comes twice in 30 days', () => {
  for (const requests of heard) {
    const fresh = requests.filter(({ ask, isBack }) => !isBack && !askOf(ask).resident);
    const isRepeat = (one, index) =>
      fresh.slice(0, index).some(({ ask, day }) => ask === one.ask && one.day - day <= 30);
    expect(fresh.filter(isRepeat)).toEqual([]);
  }
});

test('they wait all day, whoever is at the tills, until the door is held', () => {
  const waiting = after(stocked, [{ type: 'stayAtTill', stays: true }, tick(3000)]);
  expect(waiting.career.today.askers).toEqual(waiting.career.today.asked);
  const emptied = withCareer(waiting, { today: { ...waiting.career.today, customers: [] } });
  expect(whyNot(emptied.career, { type: 'close' })).toBe('askersWaiting');
  expect(after(waiting, [...closing, sleep]).career.day).toBe(2);
});

test('hurrying stops for each reader, and once more before closing for one who was put off', () => {
  const stops = [];
  const evening = after(stocked, [{ type: 'stayAtTill', stays: true }, rush], ({ career }, action, before) => {
    const stop = stopIn(step(before, action).happened);
    if (stop?.why === 'reader') stops.push([stop.ask, career.today.minute]);
  });
  const { asked } = evening.career.today;
  expect(stops.map(([ask]) => ask)).toEqual([...asked, asked[0]]);
  expect([stops[0][1], stops.at(-1)[1]]).toEqual([ADVICE.firstArrival, DAY_MINUTES]);
  expect(evening.career.today).toMatchObject({ askers: [], closed: true });
});
