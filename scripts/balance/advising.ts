import { fitsOf } from '../../src/sim/career/books/match.ts';
import { sizeOf } from '../../src/sim/career/books/packing.ts';
import { bestFits, isInStock, talkWith } from '../../src/sim/career/books/talk.ts';
import { unmetWishes } from '../../src/sim/career/books/wish-list.ts';
import { type AskId, askOf } from '../../src/sim/career/content/asks.ts';
import { titlesFrom } from '../../src/sim/career/content/titles.ts';
import { VILLAGE_IDS, VILLAGES } from '../../src/sim/career/content/villages.ts';
import { knows } from '../../src/sim/career/core/books.ts';
import { traitsWanted } from '../../src/sim/career/core/judge.ts';
import { pickIfAny } from '../../src/sim/career/core/luck.ts';
import { spareMoney } from '../../src/sim/career/shop/bills.ts';
import { branch, roll } from '../../src/sim/luck.ts';
import { best } from '../../src/sim/table.ts';
import type { Hand } from './hand.ts';

function answer(hand: Hand, ask: AskId, rightShare: number): void {
  const { career } = hand;
  const luck = branch(branch(career.seed, career.day), 1000 + career.today.asked.indexOf(ask));
  const wrong = career.books.known.filter((title) => isInStock(career, title) && !fitsOf(ask).includes(title));
  const title = pickIfAny(roll(luck, 0) < rightShare ? bestFits(career, ask) : wrong, roll(luck, 1));
  if (!title) hand.try({ type: 'promiseToLook', ask });
  // With nothing wrong in stock to offer, they are left with the narrowed choice.
  const offered = title ?? talkWith(hand.career, ask).shortlist[0];
  if (offered) hand.try({ type: 'recommend', ask, title: offered });
}

/** Answers everyone who is waiting. A scripted player can't read, so is told which books fit. */
export function advise(hand: Hand, rightShare: number): void {
  for (const ask of hand.career.today.askers) answer(hand, ask, rightShare);
}

/** Each evening: the box whose hint suits the wish list, or else the largest; then mending. */
export function collect(hand: Hand): void {
  const { career } = hand;
  if (!career.today.closed) return;
  const wished = unmetWishes(career).flatMap((ask) => traitsWanted(askOf(ask).wants));
  const affordable = career.books.offers.filter((offer) => sizeOf(offer).price <= spareMoney(career));
  const chosen = best(affordable, ({ trait, size }) => size + (wished.includes(trait) ? 10 : 0));
  if (chosen) hand.spend({ type: 'buyBox', offer: career.books.offers.indexOf(chosen) });
  while (hand.try({ type: 'takeFromBox' }));
  for (const title of hand.career.books.damaged) hand.spend({ type: 'mend', title });
}

/** To a village that the catalogue's hints still point to. */
export function fetchFromVillages(hand: Hand): void {
  const village = VILLAGE_IDS.find((id) => titlesFrom(id).some((title) => !knows(hand.career, title)));
  if (village && hand.career.today.closed) hand.try({ type: 'planTrip', village, book: VILLAGES[village].likes });
}
