import { describe, expect, test } from 'vitest';
import { whyNot } from '../../../src/sim/career/actions.ts';
import { RESIDENT_IDS } from '../../../src/sim/career/content/residents.ts';
import { claimsOnNeed } from '../../../src/sim/career/core/claims.ts';
import { onSale } from '../../../src/sim/career/home/display-case.ts';
import { newsOf } from '../../../src/ui/career/news.ts';
import { questionBefore } from '../../../src/ui/career/questions.ts';
import { fateOnceMade } from '../../../src/ui/career/things/fate.ts';
import { after, tick, until, withShelves } from '../../support/career.ts';
import { amended, established } from '../../support/town.ts';

const sari = {
  id: 'sari',
  hearts: 5,
  heartsKept: 0,
  visits: 1,
  visitedOn: 1,
  giftedOn: 0,
  story: 'untold',
  ordered: 0,
  orderedFrom: 'novel',
};
const give = (gift) => ({ type: 'give', resident: 'sari', gift });
const BEFORE_FAIR = ['meetGono', 'weekendMarket', 'firstInk'];

function warning(action, { quests = ['meetGono'], neighbour = {}, ...home }) {
  const town = { houses: 1, neighbours: [{ ...sari, ...neighbour }] };
  return questionBefore(amended(established, { home, town, goals: { quests } }).career, action)?.warning;
}

test.each([
  [
    'given',
    give('gildedEdition'),
    { quests: BEFORE_FAIR, store: { gildedEdition: 1 } },
    'Edisi berprada',
    '“Pasar buku”',
  ],
  [
    'put away',
    { type: 'stow', thing: 'journal', stowed: true },
    { quests: BEFORE_FAIR, store: { journal: 2 } },
    'Jurnal berjilid',
    '“Pasar buku”',
  ],
  [
    'given to the wrong end',
    give('bookmark'),
    { neighbour: { story: 'heard' }, store: { bookmark: 1 } },
    'Pembatas buku',
    'Sari',
  ],
  [
    'eaten',
    { type: 'eat', food: 'corn.fried.cheese' },
    { energy: 0, store: { 'corn.fried.cheese': 2 }, kept: ['corn.fried.cheese'] },
    'Jagung goreng keju',
    'simpananmu',
  ],
  [
    'bound',
    { type: 'bind', brew: 'ink.iron.soot', title: 'lighthouse' },
    { store: { 'ink.iron.soot': 1 }, kept: ['ink.iron.soot'] },
    'Tinta besi jelaga',
    'simpananmu',
  ],
  [
    'carted off',
    { type: 'planTrip', village: 'cemara', book: 'novel' },
    { neighbour: { ordered: 2 } },
    'Novel Hangat',
    'pesanan Sari',
  ],
])('it asks before what is reserved is %s', (_, action, state, what, whom) => {
  expect(warning(action, state)).toBe(`${what} sudah disisihkan untuk ${whom}.`);
});

test.each([
  ['one to spare', give('gildedEdition'), { quests: BEFORE_FAIR, store: { gildedEdition: 2 } }],
  [
    'the favour itself',
    { type: 'doFavour', resident: 'sari' },
    { neighbour: { story: 'heard' }, store: { bookmark: 1 } },
  ],
  ['the order itself', { type: 'fillOrder', resident: 'sari' }, { neighbour: { ordered: 5 } }],
  [
    'keeping something safer still',
    { type: 'stow', thing: 'journal', stowed: true },
    { store: { journal: 1 }, kept: ['journal'] },
  ],
])('it doesn’t ask about %s', (_, action, state) => {
  after(
    amended(established, {
      home: { store: state.store ?? {} },
      town: { neighbours: [{ ...sari, ...state.neighbour }] },
    }),
    [action],
  );
  expect(warning(action, state)).toBeUndefined();
});

describe('with “Pasar buku” open', () => {
  const gilding = 'gilding.copper.soot';
  const holding = (store, kept = []) =>
    amended(established, { home: { store, kept }, goals: { quests: BEFORE_FAIR } }).career;

  test('its edition’s ingredients are not sold, until the edition is made or there are some to spare', () => {
    const sold = (store) => onSale(holding(store), 'ware');
    expect(sold({ mendedBook: 1, [gilding]: 1 })).toEqual([]);
    expect(sold({ mendedBook: 2, [gilding]: 1 })).toEqual(['mendedBook']);
    expect(sold({ mendedBook: 1, [gilding]: 1, gildedEdition: 1 })).toEqual([gilding, 'mendedBook']);
  });

  test('so are the ingredients’ own, for as many as are still to be made', () => {
    const copper = (store) => claimsOnNeed(holding(store), 'copper').map(({ count }) => count);
    expect([{}, { clasp: 1, journal: 1 }, { clasp: 3 }].map(copper)).toEqual([[6], [2], []]);
  });

  test('nothing warns against making the edition, or handing it in, though the owner kept it all', () => {
    const parts = { mendedBook: 1, clasp: 1, [gilding]: 1 };
    const making = [holding(parts, ['mendedBook', gilding]), { type: 'craft', recipe: 'gildedEdition' }];
    const ready = holding({ gildedEdition: 1, journal: 2, tumpeng: 1 }, ['gildedEdition', 'journal']);
    const neighbours = RESIDENT_IDS.slice(0, 10).map((id) => ({ ...sari, id }));
    const handingIn = [
      { ...ready, town: { ...ready.town, neighbours } },
      { type: 'finishQuest', quest: 'bookFair' },
    ];
    for (const [career, action] of [making, handingIn]) {
      expect([whyNot(career, action), questionBefore(career, action)]).toEqual([undefined, undefined]);
    }
  });
});

test('it asks before a reading evening’s last snack is eaten', () => {
  const snack = 'corn.fried.cheese';
  const planned = after(amended(established, { home: { energy: 0, store: { [snack]: 1 } } }), [
    { type: 'planReadingEvening', guest: 'nilam', titles: [], snack },
  ]);
  expect(questionBefore(planned.career, { type: 'eat', food: snack })?.warning).toContain('untuk Malam baca');
});

test('what is about to be made says whether it will be sold', () => {
  const fate = (home) => fateOnceMade(amended(established, { home }).career, 'gilding.copper.soot');
  expect([fate({}), fate({ kept: ['gilding.copper.soot'] })]).toEqual(['Dijual Rp200.', 'Disimpan, tidak dijual.']);
});

test('the header says so, for a while, when something handmade is sold', () => {
  const stocked = amended(withShelves(established, { boxed: 99 }), {
    staysAtTill: true,
    home: { store: { journal: 9 } },
  });
  const said = ({ career }) =>
    newsOf({ ...career, today: { ...career.today, askers: [] } }).includes('Buatanmu laku: Jurnal berjilid');
  const sold = until(stocked, ({ home }) => home.counts.sold);
  expect([said(sold), said(after(sold, [{ type: 'keep', thing: 'journal', kept: true }, tick(60)]))]).toEqual([
    true,
    false,
  ]);
});
