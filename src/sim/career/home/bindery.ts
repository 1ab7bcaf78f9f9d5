import { BINDING, type Brew, type BrewId, FINISHES, type Finish, TINTS } from '../content/brews.ts';
import { about } from '../content/things.ts';
import { isRare, type TitleId, titleHas, titleOf } from '../content/titles.ts';
import { unlessLargeTable } from '../core/access.ts';
import type { Career } from '../core/career.ts';
import { lackOf, spend } from '../core/cost.ts';
import { amend, type Draft } from '../core/draft.ts';
import { countOne, type Edition } from '../core/home.ts';
import { fits } from '../core/judge.ts';
import { addNightNews } from '../core/overnight.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';
import { sell } from '../core/sales.ts';

export type BinderyAction = { readonly type: 'bind'; readonly brew: BrewId; readonly title: TitleId };

const brewNamed = (id: BrewId): Brew => about(id).brew as Brew;

/** The known titles that this finish's buyer would take, and that aren't already waiting for one. */
export function bindable({ books, home }: Career, finish: Finish): TitleId[] {
  const { binds } = FINISHES[finish];
  return books.known
    .filter((title) => !home.editions.some((edition) => edition.title === title))
    .filter((title) =>
      binds === 'rare' ? isRare(title) : binds === 'love' ? titleHas(title, binds) : titleOf(title).shelf === binds,
    );
}

export function suits({ brew, title }: Pick<Edition, 'brew' | 'title'>): boolean {
  return fits({ any: TINTS[brewNamed(brew).tint].suits }, title);
}

export function priceOfEdition({ home }: Career, brew: BrewId, isSuited: boolean): number {
  const plain = BINDING.price + brewNamed(brew).price + (home.store.paper ? BINDING.paperPrice : 0);
  return Math.round(plain * (isSuited ? BINDING.suitedTimes : 1));
}

export function sellEditions(career: Draft): void {
  const { editions } = career.home;
  for (const edition of editions.filter(({ dueOn }) => dueOn <= career.day)) {
    const { finish } = brewNamed(edition.brew);
    const { loyalReaders: readers = 0 } = grant(career, {
      loyalReaders: suits(edition) ? FINISHES[finish].readers : 0,
    });
    sell(career, { shelf: titleOf(edition.title).shelf, copies: 1, price: edition.price });
    countOne(career, 'sold');
    addNightNews(career, { kind: 'edition', title: edition.title, finish, price: edition.price, readers });
  }
  amend(career, 'home', { editions: editions.filter(({ dueOn }) => dueOn > career.day) });
}

export const binderyRules: Rules<BinderyAction> = {
  bind: {
    whyNot(career, { brew, title }) {
      if (!career.home.store[brew]) return 'noSuchThing';
      if (!bindable(career, brewNamed(brew).finish).includes(title)) return 'nothingToBind';
      if (career.home.editions.length >= BINDING.places) return 'noRoom';
      return unlessLargeTable(career) ?? lackOf(career, { energy: BINDING.energy });
    },
    apply(career, { brew, title }) {
      const price = priceOfEdition(career, brew, suits({ brew, title }));
      const dueOn = career.day + FINISHES[brewNamed(brew).finish].days;
      spend(career, 'home', { energy: BINDING.energy, needs: { paper: career.home.store.paper ? 1 : 0 }, thing: brew });
      countOne(career, 'crafted');
      amend(career, 'home', { editions: [...career.home.editions, { title, brew, price, dueOn }] });
    },
  },
};
