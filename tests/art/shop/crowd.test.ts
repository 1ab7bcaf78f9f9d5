import { expect, test } from 'vitest';
import { crowdAfter, NOBODY, SPEECH_MS } from '../../../src/art/shop/crowd.ts';
import { AISLE, DOORWAY, OUT_OF_SIGHT, QUEUE_BUTTONS, WAY_OUT } from '../../../src/art/shop/layout.ts';

const GLIDE_MS = 400;
const leaver = (id: number, kind = 'served') => ({ id, spot: { at: 'exit' }, bubble: { kind, text: kind } });
const shopper = (id: number) => ({ id, spot: { at: 'shelf', shelf: 'novel' } });
const queue = (from: number, count: number) =>
  Array.from({ length: count }, (_, place) => ({ id: from + place, spot: { at: 'queue', place } }));

const crowdOf = (...moments) =>
  moments.reduce((crowd, [now, customers]) => crowdAfter(crowd, customers, now, GLIDE_MS), NOBODY);
const goalOf = ({ actors }, id: number) => actors.find(({ customer }) => customer.id === id)?.to;

test('those who stop by the door stand clear of each other, and any more walk straight out', () => {
  const ids = [1, 2, 3, 4, 5];
  const moments = [
    [0, ids.map(shopper)],
    [100, ids.map((id) => leaver(id))],
  ];
  expect(ids.map((id) => goalOf(crowdOf(...moments), id))).toEqual([...WAY_OUT, DOORWAY, DOORWAY]);
  for (const [i, a] of WAY_OUT.entries()) {
    for (const b of WAY_OUT.slice(i + 1)) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(30);
  }
  // A place that falls free doesn't call them back.
  expect(goalOf(crowdOf(...moments, [200, [leaver(1), leaver(4)]]), 4)).toBe(DOORWAY);
});

test('one speaks at a time, a complaint first, and each only once', () => {
  const both = [leaver(1), leaver(2, 'noStock')];
  const moments = [0, SPEECH_MS - 1, SPEECH_MS, 2 * SPEECH_MS].map((now) => [now, both]);
  const speakers = moments.map((_, i) => crowdOf(...moments.slice(0, i + 1)).speaker.customer.id);
  expect(speakers).toEqual([2, 2, 1, 1]);
});

test('a speaker stays until their bubble has been read, and then walks out', () => {
  const moments = [0, SPEECH_MS - 1, SPEECH_MS, SPEECH_MS + GLIDE_MS].map((now) => [now, now ? [] : [leaver(1)]]);
  const crowds = moments.map((_, i) => crowdOf(...moments.slice(0, i + 1)));
  expect(crowds.map((crowd) => goalOf(crowd, 1))).toEqual([WAY_OUT[0], WAY_OUT[0], DOORWAY, undefined]);
  expect(crowds.map(({ speaker }) => !!speaker)).toEqual([true, true, false, false]);
});

test('a long queue runs out of the picture and is counted, and its tail doesn’t shuffle', () => {
  const shown = QUEUE_BUTTONS + AISLE.length;
  const before = [0, [...queue(1, shown + 3), shopper(99)]];
  const after = crowdOf(before, [100, [...queue(2, shown + 2), { id: 99, spot: { at: 'queue', place: shown + 2 } }]]);
  expect([crowdOf(before).unseen, after.unseen]).toEqual([3, 3]);
  expect(goalOf(after, shown)).toBe(goalOf(crowdOf(before), shown));
  expect([goalOf(after, shown + 1), goalOf(after, 99)]).toEqual([AISLE[0], OUT_OF_SIGHT]);
});
