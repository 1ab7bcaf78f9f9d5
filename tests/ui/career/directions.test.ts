import { expect, test } from 'vitest';
import { DISHES } from '../../../src/sim/career/content/dishes.ts';
import { QUEST_IDS, QUESTS } from '../../../src/sim/career/content/quests.ts';
import { RESIDENTS } from '../../../src/sim/career/content/residents.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { leadOn, wayOn, whenToCall } from '../../../src/ui/career/goals/directions.ts';
import { exported, plainMorning } from '../../support/career.ts';
import { amended, reached } from '../../support/town.ts';

const renowned = amended(plainMorning, { rating: 5, growth: { ...plainMorning.career.growth, level: 10 } });

test.each(QUEST_IDS)('the journal knows where %s begins', (id) => {
  expect(wayOn(renowned.career, id)).toBeDefined();
});

test('the journal knows where everything that a quest asks for comes from', () => {
  const populous = reached(({ town }) => town.neighbours.length >= 10);
  for (const id of QUEST_IDS) {
    const { needs = {} } = QUESTS[id];
    for (const need of Object.keys(needs)) {
      const others = Object.entries(needs).filter(([other]) => other !== need);
      const store = Object.fromEntries(
        others.map(([other, count]) => [other === 'dish' ? DISHES[0].id : other, count]),
      );
      const way = wayOn(amended(populous, { home: { store } }).career, id);
      expect(way, need).toBeDefined();
      expect(way, need).not.toContain('pasar');
    }
  }
});

test('a gift is fetched from the bakery, and then taken to someone who is in', () => {
  const morning = reached(({ town, today }) => town.neighbours.length === 1 && !today.minute);
  const holding = (store) => wayOn(amended(morning, { home: { store } }).career, 'welcomeGift');
  expect([holding({}), holding({ bun: 1 })]).toEqual([
    ['kota', 'roti'],
    ['kota', 'warga', 'sari'],
  ]);
});

test('with nobody in, “Sendiri lagi” says when to come back', () => {
  const { career } = exported('keen-evening47');
  const host = career.town.neighbours.find(({ id }) => RESIDENTS[id].atHome[0][0] > 8);
  const [[hour]] = RESIDENTS[host.id].atHome;
  const when = (visitedOn, minute) => {
    const town = { ...career.town, spouse: null, visitsAlone: 0, neighbours: [{ ...host, visitedOn }] };
    return whenToCall({ ...career, town, today: { ...plainMorning.career.today, minute } }, 'aloneAgain');
  };
  expect([when(1, 0), when(1, (hour - 8) * 60), when(career.day, 0)]).toEqual([hour, undefined, 'tomorrow']);
});

test('a rating and a resident have a lead too', () => {
  const cards = Object.fromEntries(TITLE_IDS.map((title) => [title, { day: 1, readers: [] }]));
  const step = (id, change) => [wayOn, leadOn].map((of) => of(amended(renowned, change).career, id));
  expect(step('favourite', { rating: 4, books: { ...renowned.career.books, cards } })).toEqual([['usaha'], 'rating']);
  expect(step('favourite', {})).toEqual([['katalog'], 'cards']);
  expect(step('firstNeighbour', {})).toEqual([['kota', 'warga'], 'house']);
  expect(step('firstNeighbour', { town: { houses: 1 } })).toEqual([['toko'], 'movingIn']);
});
