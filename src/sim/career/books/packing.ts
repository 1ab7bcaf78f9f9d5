// What is on offer each evening, and what is inside.

import { branch, roll } from '../../luck.ts';
import { clamp } from '../../range.ts';
import { askOf } from '../content/asks.ts';
import { BOXES } from '../content/book-settings.ts';
import { FIND_IDS, type FindId } from '../content/finds.ts';
import { isRare, ORDINARY_IN_BOXES, type TitleId, titleHas, titleOf, titlesFrom } from '../content/titles.ts';
import { TRAITS, type Trait } from '../content/traits.ts';
import { type BoxItem, type BoxOffer, knows, stillInBoxes } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { traitsWanted } from '../core/judge.ts';
import { luckOf, pickIfAny, preferring } from '../core/luck.ts';
import { fitsOf } from './match.ts';
import { unmetWishes } from './wish-list.ts';

const RARITIES = titlesFrom('box').filter(isRare);

export function sizeOf({ size }: BoxOffer): (typeof BOXES.sizes)[number] {
  return BOXES.sizes[size] ?? BOXES.sizes[0];
}

/** Each draw in turn, from one seed. */
function drawsFrom(seed: number): () => number {
  let turn = 0;
  return () => roll(seed, turn++);
}

/** One box hints at something on the wish list, where a box can help; the others at titles still to be found. */
export function tonightsOffers(career: Career): BoxOffer[] {
  if (career.day < BOXES.fromDay) return [];
  const draw = drawsFrom(luckOf(career.seed, career.day, 'boxOffers'));
  const missing = stillInBoxes(career);
  const wished = unmetWishes(career)
    .filter((ask) => fitsOf(ask).some((title) => missing.includes(title)))
    .flatMap((ask) => traitsWanted(askOf(ask).wants));
  const findable = missing.flatMap((title) => titleOf(title).traits);
  const forWishes = Math.floor(draw() * BOXES.sizes.length);
  const traits: Trait[] = [];
  for (const leanings of [wished, findable, findable]) {
    const unused = TRAITS.filter((trait) => !traits.includes(trait));
    traits.push(
      pickIfAny(
        preferring(unused, (trait) => leanings.includes(trait)),
        draw(),
      ) as Trait,
    );
  }
  return traits.map((_, size) => ({ size, trait: traits[(size + forWishes) % traits.length] as Trait }));
}

/** Steps of the golden ratio fall evenly between 0 and 1, so there is never a long run of boxes with nothing new. */
function evenLuck({ seed, day }: Career): number {
  return (roll(luckOf(seed, 0, 'boxContents'), 0) + (day * (Math.sqrt(5) - 1)) / 2) % 1;
}

function newTitles(career: Career, offer: BoxOffer, draw: () => number): TitleId[] {
  const missing = stillInBoxes(career);
  const { base, perShareMissing, certainUntilKnown } = BOXES.newTitles;
  const expected = (base + (perShareMissing * missing.length) / ORDINARY_IN_BOXES.length) * sizeOf(offer).luck;
  const least = Number(career.books.known.length < certainUntilKnown);
  const count = clamp(Math.floor(expected + evenLuck(career)), { min: least, max: missing.length });
  const wanted = unmetWishes(career).flatMap(fitsOf);
  const wishedChance = career.books.known.length < BOXES.wished.certainUntilKnown ? 1 : BOXES.wished.chance;
  const found: TitleId[] = [];
  while (found.length < count) {
    const hinted = preferring(
      missing.filter((title) => !found.includes(title)),
      (title) => titleHas(title, offer.trait),
    );
    const isForWish = !found.length && draw() < wishedChance;
    found.push(
      pickIfAny(
        preferring(hinted, (title) => !isForWish || wanted.includes(title)),
        draw(),
      ) as TitleId,
    );
  }
  return found;
}

function rarity(career: Career, draw: () => number): TitleId | undefined {
  const { firstDay, daysApart, chance } = BOXES.rarities;
  const left = RARITIES.filter((title) => !knows(career, title) && !career.books.damaged.includes(title));
  const isDue = career.day >= firstDay + daysApart * (RARITIES.length - left.length);
  return isDue && draw() < chance ? pickIfAny(left, draw()) : undefined;
}

/** In the order that they come out: the best lies at the bottom. */
export function contentsOf(career: Career, offer: BoxOffer): BoxItem[] {
  const draw = drawsFrom(branch(luckOf(career.seed, career.day, 'boxContents'), offer.size));
  const rare = rarity(career, draw);
  const items: BoxItem[] = newTitles(career, offer, draw).map((title) => ({ kind: 'new', title }));
  if (rare) items.unshift({ kind: 'damaged', title: rare });
  // By the day, so that none comes twice within a month.
  const find = FIND_IDS[(career.seed + career.day * 7) % FIND_IDS.length] as FindId;
  if (draw() < BOXES.findChance && items.length < sizeOf(offer).holds) items.push({ kind: 'find', find, gains: {} });
  while (items.length < sizeOf(offer).holds) {
    const others = career.books.known.filter(
      (title) => !isRare(title) && !items.some((item) => 'title' in item && item.title === title),
    );
    const title = pickIfAny(
      preferring(others, (other) => titleHas(other, offer.trait)),
      draw(),
    ) as TitleId;
    items.push({ kind: 'double', title });
  }
  return items.reverse();
}
