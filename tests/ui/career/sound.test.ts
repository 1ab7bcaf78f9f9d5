import { expect, test } from 'vitest';
import { start } from '../../../src/sim/career/step.ts';
import { decode, encode, withPart } from '../../../src/ui/career/sound/choice.ts';
import { sceneOf } from '../../../src/ui/career/sound/scene.ts';

test.each([undefined, '', 7, { muted: true }])('with %o stored, everything is heard', (stored) => {
  expect(decode(stored)).toEqual({ muted: false, parts: ['music', 'effects'] });
});

test.each([
  ['music effects', 'music', false, 'effects'],
  ['effects', 'music', true, 'music effects'],
  ['effects', 'effects', false, 'muted effects'],
  ['muted music effects', 'music', true, 'music'],
])('from "%s", turning %s to %s gives "%s"', (before, part, isOn, after) => {
  expect(encode(withPart(decode(before), part, isOn))).toBe(after);
});

test('the sound follows the career’s hour, week and weather, and the way down the mine', () => {
  const { career } = start(7);
  const wet = { ...career, day: 8, today: { ...career.today, minute: 630, event: 'rain' } };
  expect(sceneOf(wet, ['kota'])).toEqual({ hour: 18.5, week: 'independence', raining: true, underground: false });
  expect(sceneOf(wet, ['kota', 'tambang']).underground).toBe(true);
});
