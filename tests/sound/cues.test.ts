import { expect, test } from 'vitest';
import { createUsher, cueOf } from '../../src/sound/cues.ts';
import { times } from '../../src/sound/phrase.ts';

test('of all that one action brings about, the greatest is heard', () => {
  const heard = (...happened) => createUsher()(happened.map(cueOf), 0);
  const [sold, money] = [{ kind: 'sold' }, { kind: 'money' }];
  expect(heard(sold, money, { kind: 'advised', outcome: 'fit' })).toBe('rightBook');
  expect(heard({ kind: 'advised', outcome: 'miss' })).toBe('wrongBook');
  expect(heard({ kind: 'arrived' }, sold, { kind: 'closed' })).toBe('closing');
  expect(heard(money)).toBeUndefined();
});

test('a minute at 12×, with an arrival and a sale in every tick, is at most a sound a second', () => {
  const usher = createUsher();
  const heard = times(720, (tick) => usher(['doorBell', 'till'], tick / 12)).filter(Boolean);
  expect(heard.length).toBeLessThanOrEqual(60);
  expect(new Set(heard)).toEqual(new Set(['doorBell', 'till']));
});

test('a greater cue cuts in, a lesser one keeps quiet, and what was dropped never comes late', () => {
  const usher = createUsher();
  expect(usher(['till'], 0)).toBe('till');
  expect(usher(['rightBook'], 0.1)).toBe('rightBook');
  expect(usher(['doorBell'], 0.6)).toBeUndefined();
  expect(usher([], 2)).toBeUndefined();
  expect(usher(['doorBell'], 2)).toBe('doorBell');
});
