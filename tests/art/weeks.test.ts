import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { skyOf } from '../../src/art/kit/sky.tsx';
import { looksFrom } from '../../src/art/people/looks.ts';
import { childFrom } from '../../src/art/people/readers.tsx';
import { PLACES, SEATS } from '../../src/art/shop/layout.ts';
import { lingererSprites } from '../../src/art/shop/lingerers.ts';
import { Room, type RoomProps } from '../../src/art/shop/room.tsx';
import type { LingererView } from '../../src/art/shop/view.ts';
import { TownScene } from '../../src/art/town/street/town-scene.tsx';
import { EXTENSION_IDS } from '../../src/sim/career/content/extensions.ts';
import { WEEK_IDS, type WeekId } from '../../src/sim/career/content/weeks.ts';
import { UNNAMED } from '../../src/sim/career/core/own.ts';

const tappable = { label: 'Toko', name: 'Toko', whyNot: undefined, onTap: () => {} };

function shop(changes: Partial<RoomProps>): string {
  const bare = {
    frontage: { ...UNNAMED.looks, name: 'Senja', ems: 3 },
    week: undefined,
    extensions: [],
    chapters: [],
    marketing: 0,
    bench: true,
    stairs: true,
    corner: true,
  };
  return render(h(Room, { ...bare, sky: skyOf(21, 'sunny'), ...changes }));
}

function town(week: WeekId | undefined, isTakbiran = false): string {
  const [one, houses] = [tappable, [{ ...tappable, lit: true, empty: false }]];
  const places = { shop: one, bakery: one, barber: one, lawyer: one, market: one, gono: one, mine: one, villages: one };
  const quiet = { strollers: [], plot: undefined, sign: undefined };
  return render(h(TownScene, { label: 'Kota', hour: 21, event: 'sunny', week, isTakbiran, places, houses, ...quiet }));
}

const count = (html: string, pattern: RegExp): number => html.split(pattern).length - 1;

test.each([
  ['shop', (week: WeekId | undefined) => shop({ week })],
  ['town', (week: WeekId | undefined) => town(week)],
])('each week dresses the %s differently, and adds no words or buttons', (_, draw) => {
  const [plain, dressed] = [draw(undefined), WEEK_IDS.map(draw)];
  expect(new Set([plain, ...dressed]).size).toBe(WEEK_IDS.length + 1);
  for (const picture of dressed) {
    expect(picture).not.toMatch(/NaN|undefined/);
    expect(count(picture, /<text|<button/)).toBe(count(plain, /<text|<button/));
  }
});

test('malam takbiran looks like no other night of Ramadan, nor of Lebaran', () => {
  expect(new Set([town('ramadan', true), town('ramadan'), town('lebaran')]).size).toBe(3);
});

test('each extension shows', () => {
  const pictures = [[], ...EXTENSION_IDS.map((id) => [id]), EXTENSION_IDS].map((extensions) => shop({ extensions }));
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('an extension seats two readers, and no more', () => {
  const lingering: LingererView[] = [1, 2, 3].map((look) => ({ place: 'loft', look }));
  lingering.push({ place: 'terrace', look: 4 });
  expect(lingererSprites(lingering, looksFrom)).toHaveLength(3);
});

test('no reader sits where furniture can stand', () => {
  const seats = Object.values(SEATS).flatMap((place) => place.seats);
  const clashes = seats.filter((seat) =>
    PLACES.some(({ x, y }) => Math.abs(seat.x - x) < 35 && Math.abs(seat.y - y) < 42),
  );
  expect(clashes).toEqual([]);
});

test('any number gives a child', () => {
  for (const look of [0, 1, 77, -5, 2 ** 32 - 1]) expect(childFrom(look).age).toBe('child');
});
