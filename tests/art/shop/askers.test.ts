import { expect, test } from 'vitest';
import { visitorsAfter, WALK_OUT_MS } from '../../../src/art/shop/askers.tsx';
import { ASKING_PLACES, DOORWAY } from '../../../src/art/shop/layout.ts';

const askers = (...ids: number[]) => ids.map((id) => ({ id, look: id, answered: false }));
const placeOf = (visitors, id: number) => visitors.find(({ asker }) => asker.id === id)?.place;

test('an asker keeps their place when another leaves, and a newcomer takes the gap', () => {
  const before = visitorsAfter([], askers(1, 2, 3), 0);
  const after = visitorsAfter(before, askers(2, 3, 4), 0);
  expect([2, 3, 4].map((id) => placeOf(after, id))).toEqual([2, 3, 1].map((id) => placeOf(before, id)));
});

test('a sixth asker has no place until one is free', () => {
  const full = visitorsAfter([], askers(1, 2, 3, 4, 5, 6), 0);
  expect(full.map(({ place }) => place)).toEqual(ASKING_PLACES);
  expect(placeOf(visitorsAfter(full, askers(1, 2, 4, 5, 6), 0), 6)).toBe(placeOf(full, 3));
});

test('an asker who leaves walks to the door, and is drawn until they are there', () => {
  const leaving = visitorsAfter(visitorsAfter([], askers(1), 0), [], 100);
  expect(placeOf(visitorsAfter(leaving, [], 99 + WALK_OUT_MS), 1)).toBe(DOORWAY);
  expect(visitorsAfter(leaving, [], 100 + WALK_OUT_MS)).toEqual([]);
});
