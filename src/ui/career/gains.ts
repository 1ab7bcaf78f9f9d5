import { RESIDENT_IDS } from '../../sim/career/content/residents.ts';
import type { Career } from '../../sim/career/core/career.ts';
import type { Happening } from '../../sim/career/core/happening.ts';
import { thingsIn } from '../../sim/career/core/inventory.ts';
import type { ByResident, Gains } from '../../sim/career/core/reward.ts';
import { gainsIn, wouldGain } from '../../sim/career/core/reward.ts';
import { signed, signedRupiah } from '../../text/amounts.ts';
import { titleText } from '../../text/bundles/career/books.ts';
import { gainText, goodsText } from '../../text/bundles/career/common.ts';
import { residentText } from '../../text/bundles/career/residents.ts';
import { nameOf } from './names.ts';

/** More residents than this are counted, not named. */
const MOST_NAMED = 3;

/** Those who gave as many are told of together. */
function byCount(given: ByResident = {}, words: (count: number, whom: string) => string): string[] {
  const residents = RESIDENT_IDS.filter((id) => given[id]);
  return [...new Set(residents.map((id) => given[id] ?? 0))].map((count) => {
    const names = residents.filter((id) => given[id] === count).map((id) => residentText.value[id].short);
    return words(count, names.length > MOST_NAMED ? gainText.value.residents(names.length) : names.join(', '));
  });
}

function partsOf(gains: Gains): unknown[] {
  const { money, copies, things = {}, titles = [], loyalReaders, energy, mood, hearts, heartsKept } = gains;
  const text = gainText.value;
  return [
    money && signedRupiah(money),
    copies && text.copies(signed(copies[1]), goodsText.value[copies[0]].short),
    ...thingsIn(things).map((thing) => `${signed(things[thing] ?? 0)} ${nameOf(thing)}`),
    ...titles.map((title) => text.title(titleText.value[title].name)),
    loyalReaders && text.loyalReaders(signed(loyalReaders)),
    ...byCount(hearts, (count, whom) => text.hearts(signed(count), whom)),
    ...byCount(heartsKept, text.heartsKept),
    energy && text.energy(signed(energy)),
    mood && text.mood(signed(mood)),
  ];
}

/** The one wording of what the rules reported as given. It is empty where nothing was. */
export function describeGains(...all: readonly Gains[]): string {
  return all.flatMap(partsOf).filter(Boolean).join(' · ');
}

export function describeWhatCame(happened: readonly Happening[]): string {
  return describeGains(...gainsIn(happened));
}

/** For a promise: as much of it as there is room for. */
export function describeMoodLift(career: Career, mood: number): string {
  return describeGains(wouldGain(career, { mood })) || gainText.value.moodFull;
}
