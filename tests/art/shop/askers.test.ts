import { expect, test } from 'vitest';
import { placesOf } from '../../../src/art/shop/askers.tsx';
import { ASKING_PLACES } from '../../../src/art/shop/layout.ts';

test('an asker keeps their place when another leaves, and a newcomer takes the gap', () => {
  const before = placesOf([1, 2, 3], new Map());
  const after = placesOf([2, 3, 4], before);
  expect([2, 3, 4].map((id) => after.get(id))).toEqual([before.get(2), before.get(3), before.get(1)]);
});

test('a sixth asker has no place until one is free', () => {
  const full = placesOf([1, 2, 3, 4, 5, 6], new Map());
  expect([...full.values()]).toEqual(ASKING_PLACES);
  expect(full.has(6)).toBe(false);
  expect(placesOf([1, 2, 4, 5, 6], full).get(6)).toBe(full.get(3));
});
