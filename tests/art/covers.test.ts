import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { BUSINESS, KIDS, NOVEL, RARE, TEENS } from '../../src/art/books/bindings.ts';
import { Cover, CoverArt, UnknownCover } from '../../src/art/books/cover.tsx';
import { COVERS } from '../../src/art/books/designs/index.ts';
import { both } from '../../src/art/books/draw.ts';
import * as grounds from '../../src/art/books/grounds.ts';
import * as animals from '../../src/art/books/motifs/animals.ts';
import * as food from '../../src/art/books/motifs/food.ts';
import * as money from '../../src/art/books/motifs/money.ts';
import * as music from '../../src/art/books/motifs/music.ts';
import * as plants from '../../src/art/books/motifs/plants.ts';
import * as spirits from '../../src/art/books/motifs/spirits.ts';
import { TITLE_IDS, TITLES, type Title, type TitleId } from '../../src/sim/career/content/titles.ts';
import type { Trait } from '../../src/sim/career/content/traits.ts';

const has = (title: TitleId, trait: Trait): boolean => (TITLES[title] as Title).traits.includes(trait);

/** The names of a cover's backdrops and motifs. */
function partsOf(title: TitleId): string[] {
  const [, , backdrops, ...motifs] = COVERS[title].design;
  return [...backdrops, ...motifs.map(([motif]) => motif)].map(({ name }) => name);
}

test.each(TITLE_IDS)('%s has a light, wordless cover', (title) => {
  const art = render(h(CoverArt, { title }));
  expect(render(h(Cover, { title }))).toBe(`<svg class="cover" viewBox="0 0 60 84" aria-hidden="true">${art}</svg>`);
  expect(art).toMatch(/^<g /);
  expect(art).not.toMatch(/NaN|undefined| id=|url\(|<text|<filter|Gradient|>[^<]/);
  expect(art.split(/<[a-z]/).length - 1).toBeLessThanOrEqual(31);
});

test('a title not yet found has a cover of the same size', () => {
  expect(render(h(UnknownCover, {}))).toMatch(/^<svg class="cover" viewBox="0 0 60 84" aria-hidden="true"><g /);
});

test('no two covers have the same motifs and ground, even in other colours', () => {
  const keys = TITLE_IDS.map((title) => partsOf(title).sort().join());
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test.each(TITLE_IDS)('%s is bound as its shelf and length ask', (title) => {
  const { shelf, rare }: Title = TITLES[title];
  const family = { novel: NOVEL, business: BUSINESS, kids: has(title, 'children') ? KIDS : TEENS }[shelf];
  expect(COVERS[title].binding).toBe(rare ? RARE : family);
  expect(COVERS[title].design[0]).toBe((['short', 'long'] as const).find((one) => has(title, one)) ?? 'usual');
});

const MOODS: [Trait, grounds.Colours[]][] = [
  ['funny', [grounds.lemon, grounds.candy, grounds.lagoon, grounds.lime, grounds.mango]],
  ['sad', [grounds.drizzle, grounds.monsoon, grounds.midnight]],
  ['tense', [grounds.soot, grounds.abyss, grounds.ember, grounds.jungle]],
  ['calm', [grounds.dew, grounds.peach, grounds.lilac, grounds.haze, grounds.dusk]],
];

test.each(MOODS)('the %s books, and no others, have that mood’s colours', (mood, colours) => {
  const coloured = TITLE_IDS.filter((title) => colours.includes(COVERS[title].design[1]));
  expect(coloured).toEqual(TITLE_IDS.filter((title) => has(title, mood)));
});

const SIGNS: [Trait, string[]][] = [
  ['animals', Object.keys(animals)],
  ['food', [...Object.keys(food), 'tablecloth']],
  ['money', [...Object.keys(money), 'ledger']],
  ['music', Object.keys(music)],
  ['plants', [...Object.keys(plants), 'paddy']],
  ['ghosts', Object.keys(spirits)],
  ['sea', ['sea', 'darkSea', 'pinisi', 'ferry', 'lighthouse']],
  ['love', ['heart', 'brokenHeart', 'ring']],
  ['family', ['family', 'portrait']],
  ['history', ['batik']],
  ['travel', ['road', 'signpost', 'suitcase', 'train', 'bus']],
  ['mystery', ['lens']],
  ['howTo', ['steps']],
];

test.each(SIGNS)('no cover hints at %s unless its book has it', (trait, signs) => {
  const hinting = TITLE_IDS.filter((title) => partsOf(title).some((part) => signs.includes(part)));
  expect(hinting).not.toEqual([]);
  expect(hinting.filter((title) => !has(title, trait))).toEqual([]);
});

test('a reflected path turns only its x values', () => {
  expect(both('M1-2h3v4q.5-1 2 3z')).toBe('M1-2h3v4q.5-1 2 3zM-1 -2h-3v4q-0.5 -1 -2 3z');
});
