import { describe, expect, test } from 'vitest';
import { abandons, momentOf, step } from '../../../src/sim/career/step.ts';
import { after, closing, plainMorning, sleep, tick, withCareer } from '../../support/career.ts';

describe('the answer to a question', () => {
  const answer = (action) => ({ type: 'confirm', askedIn: momentOf(plainMorning.career), action });
  const close = answer({ type: 'close' });

  test('is acted on in the moment that it was asked in', () => {
    expect(after(plainMorning, [close]).career.today.closed).toBe(true);
    expect([close, answer({ type: 'newCareer', seed: 1 })].map(abandons)).toEqual([false, true]);
  });

  test.each([
    ['that evening', after(plainMorning, closing)],
    ['the next day', after(plainMorning, [...closing, sleep])],
    ['another career', withCareer(plainMorning, { seed: 999 })],
  ])('closes nothing of %s', (_, later) => {
    expect(step(later, close)).toMatchObject({ ok: false, reason: 'overtaken' });
  });
});

test('a number being typed waits while the clock runs, and comes into force with whatever is done next', () => {
  const type = (markup) => ({ type: 'type', typing: { type: 'setMarkup', shelf: 'novel', markup } });
  const markupAfter = (...actions) => after(plainMorning, actions).career.shelves[0].markup;
  expect(markupAfter(type(12), tick(30), type(120), tick(30))).toBe(45);
  expect(markupAfter(type(12), type(120), { type: 'finishTyping' })).toBe(120);
  expect(markupAfter(type(12), { type: 'holdDoor', held: true })).toBe(12);
  expect(markupAfter(type(12), { type: 'type', typing: null }, { type: 'finishTyping' })).toBe(45);
});
