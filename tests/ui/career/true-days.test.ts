// What the report, the paper and the town say is true of the day and the state that they speak of.
import { options } from 'preact';
import { describe, expect, test } from 'vitest';
import { ShopScene } from '../../../src/art/shop/shop-scene.tsx';
import { perform, whyNot } from '../../../src/sim/career/actions.ts';
import { MARKET_QUESTS } from '../../../src/sim/career/content/quests.ts';
import { DAY_MINUTES } from '../../../src/sim/career/content/settings.ts';
import { TITLE_IDS, titleOf } from '../../../src/sim/career/content/titles.ts';
import { UPGRADE_IDS } from '../../../src/sim/career/content/upgrades.ts';
import { YEAR_DAYS } from '../../../src/sim/career/core/calendar.ts';
import { openQuests } from '../../../src/sim/career/core/quest-log.ts';
import { inBoxes } from '../../../src/sim/career/core/stock.ts';
import { tradeOf } from '../../../src/sim/career/core/trade.ts';
import { headlineOn, openChoice } from '../../../src/sim/career/paper/headlines.ts';
import { balanceTonight } from '../../../src/sim/career/shop/forecast.ts';
import { riskOf } from '../../../src/sim/career/shop/risk.ts';
import { suggestOrders } from '../../../src/sim/career/shop/suggestion.ts';
import { headlineText } from '../../../src/text/bundles/career/newspaper.ts';
import { BulkOrderSlip } from '../../../src/ui/career/awaited/orders.tsx';
import { AnasPages } from '../../../src/ui/career/catalogue/pages.tsx';
import { MorningCard } from '../../../src/ui/career/day/morning-card.tsx';
import { Tonight } from '../../../src/ui/career/day/tonight.tsx';
import { questionBefore } from '../../../src/ui/career/questions.ts';
import { Evening } from '../../../src/ui/career/report/evening.tsx';
import { skyOver } from '../../../src/ui/career/staging.ts';
import { Market as MarketPlace } from '../../../src/ui/career/town/keeper.tsx';
import { briefsOf } from '../../../src/ui/career/year/briefs.ts';
import { Market } from '../../../src/ui/career/year/market.tsx';
import { Newspaper } from '../../../src/ui/career/year/newspaper.tsx';
import { favouredIn, WeeksTable } from '../../../src/ui/career/year/weeks-table.tsx';
import { answered, asking, titleThat, withBooks } from '../../support/books.ts';
import {
  after,
  atLevel,
  closing,
  onDay,
  order,
  plainMorning,
  rush,
  sleep,
  tick,
  wellRun,
  withCareer,
  withShelves,
} from '../../support/career.ts';
import { wordsOn } from '../../support/screen.ts';
import { amended, established } from '../../support/town.ts';

const setMarkup = (shelf, markup) => ({ type: 'setMarkup', shelf, markup });
const briefs = ({ career }) => briefsOf(career).map(({ words }) => words);

/** The morning of a day, with that day's paper and mail. */
const morningOf = (day, save = established) => after(onDay(after(save, closing), day - 1), [sleep]);
const firstDayOf = (headline) =>
  Array.from({ length: 2 * YEAR_DAYS }, (_, day) => day + 2).find(
    (day) => headlineOn(established.career.seed, day) === headline,
  );

describe('the report', () => {
  // Novels are in season, so that a higher price for them does pay.
  const inSeason = withShelves(onDay(wellRun, 24), { boxed: 90 });
  const reckoning = (save, actions) => after(save, actions).career.report.reckoning;
  const [novels, ...others] = inSeason.career.shelves;

  test('credits a price with what was sold at it', () => {
    expect(reckoning(inSeason, [setMarkup('novel', 95), rush])).toMatchObject({ kind: 'prices' });
  });

  test('credits nothing to the price of a shelf that sold nothing', () => {
    const noNovels = withCareer(inSeason, { shelves: [{ ...novels, items: 0, boxed: 0 }, ...others] });
    expect(reckoning(noNovels, [setMarkup('novel', 95), rush])?.kind).not.toBe('prices');
  });

  test('reckons as before when a price is raised five minutes before closing', () => {
    const late = after(inSeason, [tick(DAY_MINUTES - 5)]);
    expect(reckoning(late, [setMarkup('novel', 95), rush])).toEqual(reckoning(late, [rush]));
  });

  test('keeps its tip when a box puts stock on the sold-out shelves', () => {
    const busy = amended(withShelves(onDay(plainMorning, 3), { items: 1 }), { balance: 5000, rating: 5 });
    const soldOut = after(busy, [{ type: 'stayAtTill', stays: true }, rush]);
    const unpacked = after(soldOut, [{ type: 'buyBox', offer: 2 }, ...Array(5).fill({ type: 'takeFromBox' })]);
    expect(unpacked.career.shelves.filter(inBoxes).length).toBeGreaterThan(1);
    for (const save of [soldOut, unpacked])
      expect(wordsOn(save, Evening, { Tonight })).toContain('pesan lebih banyak, dan lebih awal');
  });
});

test('a reader pays no more, tip and all, for a markup that was raised just for them', () => {
  const waiting = asking('wideAwake');
  const title = titleThat('fit', waiting, 'wideAwake');
  const paidAt = (markup) => {
    const priced = after(waiting, [setMarkup(titleOf(title).shelf, markup)]);
    return (
      answered(priced, { type: 'recommend', ask: 'wideAwake', title }).save.career.balance - waiting.career.balance
    );
  };
  expect(paidAt(45)).toBeGreaterThan(paidAt(20));
  expect(paidAt(160)).toBeLessThanOrEqual(paidAt(45));
});

test('a warning counts on the orders of a sensible day', () => {
  const { career } = withCareer(withShelves(atLevel(plainMorning, 5), { items: 0 }), { balance: 672 });
  const upgrade = UPGRADE_IDS.map((id) => ({ type: 'upgrade', shelf: 'novel', upgrade: id })).find(
    (action) => perform(career, action).state?.balance === 472,
  );
  const spent = perform(career, upgrade).state;
  const restocked = (shop) =>
    suggestOrders(shop)
      .filter(({ needed }) => needed)
      .reduce((now, { shelf, quantity }) => perform(now, order(shelf, quantity)).state, shop);
  expect(balanceTonight(restocked(spent))).toBeGreaterThan(balanceTonight(spent));
  expect(questionBefore(career, upgrade)).toBeUndefined();

  const poorer = { ...career, balance: 300 };
  const forecast = balanceTonight(restocked(perform(poorer, upgrade).state));
  expect(riskOf(poorer, upgrade, perform(poorer, upgrade).state)).toEqual({ night: 'tonight', balance: forecast });
});

describe('a bulk order', () => {
  const bulkOrder = { shelf: 'kids', count: 40, due: 59, isFilled: false };
  const lastMorning = amended(onDay(established, 59), { paper: { bulkOrder } });
  const lastEvening = after(lastMorning, closing);

  test('offers to order only what can still come in time', () => {
    expect(wordsOn(lastMorning, BulkOrderSlip, { order: bulkOrder })).toContain('Pesan 35');
    expect(wordsOn(onDay(lastEvening, 58), BulkOrderSlip, { order: bulkOrder })).toContain('Pesan 35');
    expect(wordsOn(lastEvening, BulkOrderSlip, { order: bulkOrder })).not.toMatch(/Pesan \d/);
  });

  test('calls stock on its way so', () => {
    const words = wordsOn(after(lastEvening, [order('kids', 50)]), BulkOrderSlip, { order: bulkOrder });
    expect(words).toMatch(/Stok kurang 35.*50 .*di jalan/);
  });

  test('is told of when it lapses', () => {
    expect(briefs(after(lastEvening, [sleep]))).toContain('Pesanan borongan 40 buku Anak lewat tenggat, dan batal.');
  });
});

describe('the paper', () => {
  const accept = { type: 'answerHeadline', accepted: true };
  const duel = morningOf(firstDayOf('pantunDuel'));

  test('says on which day an answer will draw a crowd, and it does', () => {
    const late = after(duel, [...closing, accept]);
    expect(wordsOn(after(duel, [accept]), Newspaper)).toContain('hari ini lebih ramai');
    expect(wordsOn(late, Newspaper)).toContain('besok lebih ramai');
    const [accepted, ignored] = [late, after(duel, closing)].map((save) => tradeOf(after(save, [sleep]).career));
    expect(accepted.visitors / ignored.visitors).toBeCloseTo(1.2);
  });

  test('advises on Monday’s prices and table once Sunday’s shop has closed', () => {
    const sunday = morningOf(14);
    const closed = after(sunday, closing);
    const [ending, coming] = [sunday, after(closed, [sleep])].map((save) => wordsOn(save, Market));
    expect(coming).not.toBe(ending);
    expect(wordsOn(closed, Market)).toBe(coming.replace('Pasar hari ini', 'Pasar besok'));
    expect(wordsOn(closed, WeeksTable)).toContain(
      `Meja pekan depan Yang sedang digemari: ${favouredIn(15).join(', ')}`,
    );
  });

  test('calls a sequel one, on the morning’s card too', () => {
    const sequel = after(duel, [accept, ...closing, sleep]);
    const clippings = sequel.career.paper.clippings.filter(({ part }) => part === 'afterYes');
    const line = wordsOn(amended(sequel, { paper: { clippings } }), MorningCard);
    expect(line).toContain(`Lanjutan: ${headlineText.value.pantunDuel.title}`);
  });

  test('has no offer from the scrap dealer for someone who has every title', () => {
    const day = firstDayOf('scrapDealer');
    const offered = morningOf(day);
    expect(openChoice(offered.career)).toBe('scrapDealer');
    expect(openChoice(morningOf(day, withBooks(established, { known: TITLE_IDS })).career)).toBeUndefined();
    expect(whyNot(withBooks(offered, { known: TITLE_IDS }).career, accept)).toBe('alreadyOwned');
  });
});

describe('words and pictures follow the state', () => {
  test('“Sendiri lagi” ends with a new marriage', () => {
    const [alone, remarried] = [null, 'sari'].map((spouse) =>
      amended(established, { town: { visitsAlone: 0, spouse } }),
    );
    expect([alone, remarried].map(({ career }) => openQuests(career).includes('aloneAgain'))).toEqual([true, false]);
  });

  test('Ana’s pages ease the way down only while there is some way to go', () => {
    const at = (depth) =>
      wordsOn(amended(withBooks(established, { known: TITLE_IDS }), { mine: { depth } }), AnasPages);
    expect([50, 100].map((depth) => at(depth).includes('memudahkan jalan turun'))).toEqual([true, false]);
  });

  test('Bu Ratmi doesn’t miss the stalls once they are back', () => {
    const restored = amended(established, { goals: { quests: MARKET_QUESTS } });
    const said = [1, 2, 3].map((day) => wordsOn(onDay(restored, day), MarketPlace)).join();
    expect(said).toContain('Pasar yang ramai');
    expect(said).not.toContain('Dulu lapaknya');
  });

  test('a shop that closed at 22:00 is drawn at the hour that home is', () => {
    const closed = after(wellRun, [rush]);
    const hours = [];
    options.vnode = ({ type, props }) => type === ShopScene && hours.push(props.view.hour);
    wordsOn(closed, Evening, { Tonight });
    options.vnode = undefined;
    expect([hours, skyOver(closed.career).hour]).toEqual([[22], 22]);
  });
});
