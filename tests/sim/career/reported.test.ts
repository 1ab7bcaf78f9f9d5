// The screen words every gain from what an action reports, so the report must be the whole of what changed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinInTheYear } from '../../../scripts/balance/calendar-reading.ts';
import { pursueEverything } from '../../../scripts/balance/completing.ts';
import { ACTION_TYPES, everyAction } from '../../../scripts/balance/every-action.ts';
import { handOn } from '../../../scripts/balance/hand.ts';
import { KEEN, live } from '../../../scripts/balance/players.ts';
import { perform, whyNot } from '../../../src/sim/career/actions.ts';
import { isBook } from '../../../src/sim/career/content/goods.ts';
import { about } from '../../../src/sim/career/content/things.ts';
import { inShop } from '../../../src/sim/career/core/stock.ts';
import { dueFor, through } from '../../support/scenes.ts';

/** Figures by name, such as "hearts sari". */
function counter() {
  const figures = new Map();
  const add = (name, by = 0) => figures.set(name, (figures.get(name) ?? 0) + by);
  const addEach = (name, counts = {}, sign = 1) => {
    for (const [key, count] of Object.entries(counts)) add(`${name} ${key}`, sign * count);
  };
  return { figures, add, addEach };
}

function changeInState(before, after) {
  const { figures, add, addEach } = counter();
  for (const [{ balance, home, books, town, shelves, today, year }, sign] of [
    [before, -1],
    [after, 1],
  ]) {
    add('money', sign * balance);
    add('energy', sign * home.energy);
    add('mood', sign * home.mood);
    add('loyalReaders', sign * books.loyalReaders);
    add('booksSold', sign * year.annals.deeds.booksSold);
    // The chest only moves what is already the owner's.
    for (const things of [home.store, home.chest.things]) addEach('things', things, sign);
    if (before.books.known !== after.books.known) for (const title of books.known) add(`titles ${title}`, sign);
    for (const { id, hearts } of town.neighbours) add(`hearts ${id}`, sign * hearts);
    // A copy that a customer picks up is the shop's until it is on the till roll.
    for (const shelf of shelves) add(`copies ${shelf.id}`, sign * inShop(shelf));
    for (const { shelf } of today.customers.flatMap(({ basket }) => basket)) add(`copies ${shelf}`, sign);
    if (before.day === after.day) for (const { shelf, copies } of today.tillRoll) add(`copies ${shelf}`, sign * copies);
  }
  if (after.year.lastYear !== before.year.lastYear) add('booksSold', after.year.lastYear.annals.deeds.booksSold);
  // That kept hearts have been let go shows in the hearts themselves.
  after.town.neighbours.forEach(({ id, heartsKept }, index) => {
    add(`heartsKept ${id}`, Math.max(0, heartsKept - (before.town.neighbours[index]?.heartsKept ?? 0)));
  });
  const closedToday = after.report !== before.report ? after.report.ledger.revenue : 0;
  add('revenue', after.ledger.revenue + closedToday - before.ledger.revenue);
  return figures;
}

function changeReported(happened) {
  const { figures, add, addEach } = counter();
  for (const one of happened) {
    if (one.kind === 'money') add('money', one.amount);
    if (one.kind === 'delivered') add(`copies ${one.shelf}`, one.count);
    if (one.kind === 'sold') add('revenue', one.price);
    if (one.kind === 'sold' && isBook(one.shelf)) add('booksSold', one.copies);
    if (one.kind === 'soldHandmade') add('revenue', about(one.thing).price);
    if (one.kind === 'advised') add('revenue', one.tip);
    if (one.kind !== 'gained' && one.kind !== 'spent') continue;
    const { copies, titles = [], ...gains } = one.gains;
    for (const name of ['energy', 'mood', 'loyalReaders']) add(name, gains[name]);
    for (const name of ['things', 'hearts', 'heartsKept']) addEach(name, gains[name]);
    for (const title of titles) add(`titles ${title}`, 1);
    if (copies) add(`copies ${copies[0]}`, copies[1]);
  }
  return figures;
}

/** The names of the figures that the report has wrong. */
function untrue(before, after, happened) {
  const [changed, reported] = [changeInState(before, after), changeReported(happened)];
  const names = new Set([...changed.keys(), ...reported.keys()]);
  return [...names].filter((name) => (changed.get(name) ?? 0) !== (reported.get(name) ?? 0));
}

const THOROUGH = {
  ...KEEN,
  readsCalendar: true,
  looksEvery: 10,
  errands(hand) {
    joinInTheYear(hand);
    pursueEverything(hand);
  },
};

/** Each step of a life that goes everywhere. */
const life = [];
live(THOROUGH, 3, 100, (after, action, before, happened) => life.push({ after, action, before, happened }));

test('whatever is done, what is reported is what has changed', () => {
  const done = Object.fromEntries(ACTION_TYPES.map((type) => [type, 0]));
  function check(after, action, before, happened) {
    done[action.type]++;
    const wrong = untrue(before, after, happened);
    if (wrong.length) expect.fail(`Day ${before.day}, ${JSON.stringify(action)} misreports: ${wrong}`);
  }
  for (const { after, action, before, happened } of life) check(after, action, before, happened);

  // What that player seldom does, wherever it can be done.
  const moments = life.filter(({ action }) => !['serve', 'fill', 'order', 'tick'].includes(action.type));
  for (const { before } of moments) {
    for (const action of everyAction(before)) if (done[action.type] < 30) handOn(before, check).try(action);
  }

  // Ana's last chapter lies beyond that life, and is played for its choice of a book.
  const closing = handOn(dueFor('kartu').career, check);
  for (const action of through('kartu')) closing.try(action);

  // From any moment of that life, wander off: first a kind of action that is allowed, then one of that kind.
  const turns = fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat())), { minLength: 40, maxLength: 40 });
  fc.assert(
    fc.property(fc.noBias(fc.nat(moments.length - 1)), turns, (moment, draws) => {
      const hand = handOn(moments[moment].before, check);
      for (const [kind, example] of draws) {
        const allowed = everyAction(hand.career).filter((action) => !whyNot(hand.career, action));
        const types = [...new Set(allowed.map(({ type }) => type))];
        const ofKind = allowed.filter(({ type }) => type === types[kind % types.length]);
        hand.try(ofKind[example % ofKind.length]);
      }
    }),
    { numRuns: 40 },
  );
  expect(ACTION_TYPES.filter((type) => !done[type])).toEqual([]);
});

test.each([
  'money',
  'revenue',
  'booksSold',
  'copies',
  'things',
  'titles',
  'loyalReaders',
  'energy',
  'mood',
  'hearts',
  'heartsKept',
])('a change in %s that goes untold, or is told and not made, is caught', (figure) => {
  const isOfIt = (name) => name.split(' ')[0] === figure;
  const { before, action } = life.find(({ happened }) =>
    [...changeReported(happened)].some(([name, by]) => by && isOfIt(name)),
  );
  const { state, happened } = perform(before, action);
  expect(untrue(before, state, []).some(isOfIt)).toBe(true);
  expect(untrue(before, before, happened).some(isOfIt)).toBe(true);
});
