import { h, type VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { looksFrom, OWNER_LOOKS as owner } from '../../src/art/people/looks.ts';
import { extensionPicture } from '../../src/art/year/extension-picture.tsx';
import { moodAt, ReadingEvening } from '../../src/art/year/reading-evening.tsx';
import { ReadingGarden } from '../../src/art/year/reading-garden.tsx';
import { WeekEmblem } from '../../src/art/year/week-emblem.tsx';
import { YearEnd } from '../../src/art/year/year-end.tsx';
import { EXTENSION_IDS } from '../../src/sim/career/content/extensions.ts';
import { GUEST_IDS } from '../../src/sim/career/content/reading-evenings.ts';
import { WEEK_IDS } from '../../src/sim/career/content/weeks.ts';

const STEPS = [0, 1, 2, 3] as const;
const label = 'Gambar';
const covers = (length: number): VNode[] => Array.from({ length }, () => h('g', { class: 'cover' }) as VNode);
const people = (length: number) => Array.from({ length }, (_, i) => looksFrom(i));

function evening(changes: Partial<Parameters<typeof ReadingEvening>[0]>): string {
  const unplanned = { guest: undefined, covers: [], snack: undefined, stars: undefined };
  return render(h(ReadingEvening, { label, week: 'school', owner, audience: people(6), ...unplanned, ...changes }));
}

const yearEnd = (laurels: number, residents = 16, titles = 3): string =>
  render(h(YearEnd, { label, owner, residents: people(residents), covers: covers(titles), laurels }));

const gardens = (['cemara', 'sawahan', 'kaliwatu'] as const).flatMap((village) =>
  STEPS.map((stage) => render(h(ReadingGarden, { label, village, stage, covers: covers(stage * 2) }))),
);

test.each([
  ['emblem', WEEK_IDS.map((week) => render(h(WeekEmblem, { week, size: 28 })))],
  ['thumbnail', EXTENSION_IDS.map((id) => render(extensionPicture(id)))],
  ['guest', [undefined, ...GUEST_IDS].map((guest) => evening({ guest }))],
  ['tea table', [evening({}), evening({ snack: 'banana.fried.cheese' })]],
  ['count of stars', [undefined, ...STEPS].map((stars) => evening({ stars }))],
  ['garden', gardens],
  ['count of laurels', STEPS.map((laurels) => yearEnd(laurels))],
])('every %s has a wordless picture of its own', (_, pictures) => {
  expect(new Set(pictures).size).toBe(pictures.length);
  for (const picture of pictures) expect(picture).not.toMatch(/NaN|undefined|<text/);
});

test('each star gladdens a third of the audience', () => {
  const glad = (stars: number): number => people(9).filter((_, seat) => moodAt(seat, stars) === 'glad').length;
  expect(STEPS.map(glad)).toEqual([0, 3, 6, 9]);
});

test('a garden shows every cover that its stage holds', () => {
  expect(gardens.slice(0, 4).map((picture) => picture.split('class="cover"').length - 1)).toEqual([0, 2, 4, 6]);
});

test('those for whom there is no room are left out', () => {
  expect(evening({ audience: people(12), covers: covers(5) })).toBe(
    evening({ audience: people(9), covers: covers(3) }),
  );
  expect(yearEnd(1, 20, 5)).toBe(yearEnd(1, 16, 3));
  expect(yearEnd(1, 16)).not.toBe(yearEnd(1, 15));
});
