import { computed } from '@preact/signals';
import type { BookId } from '../../../../sim/career/content/goods.ts';
import { TITLE_IDS, type TitleId, titleHas, titleOf } from '../../../../sim/career/content/titles.ts';
import { TRAITS, type Trait } from '../../../../sim/career/content/traits.ts';
import { isSigned } from '../../../../sim/career/core/cards.ts';
import type { Career } from '../../../../sim/career/core/career.ts';
import { tableOf } from '../../../../sim/table.ts';
import { titleText } from '../../../../text/bundles/career/books.ts';

export interface Search {
  readonly typed: string;
  readonly shelf: BookId | undefined;
  readonly traits: readonly Trait[];
  readonly unsigned: boolean;
}

export const EVERYTHING: Search = { typed: '', shelf: undefined, traits: [], unsigned: false };

/** Accents, apostrophes of any shape, and the unseen characters that pasted text brings. */
const DROPPED = /[\u0300-\u036f]|['`‘’ʼʻ′\u00ad\u200b-\u200f\u2060]/g;
const BETWEEN_WORDS = /[\s!-/:-@[-_{-~«»\u2010-\u205e]+/;

/** Words as they are compared: without case, accents or punctuation. */
function wordsIn(text: string): string[] {
  return text
    .replace(/´/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(DROPPED, '')
    .split(BETWEEN_WORDS)
    .filter(Boolean);
}

/** Each word has a space before it, so that its beginning can be looked for. */
const searched = computed(() =>
  tableOf(TITLE_IDS, (title) => {
    const { name, author, blurb } = titleText.value[title];
    return { name: ` ${wordsIn(name).join(' ')}`, all: ` ${wordsIn(`${name} ${author} ${blurb}`).join(' ')}` };
  }),
);

/** Lower is better. The middle of a word counts too, though last: "masak" should find "memasak". */
function rankOf(title: TitleId, words: readonly string[]): number {
  const { name, all } = searched.value[title];
  const has = (text: string, before: string): boolean => words.every((word) => text.includes(before + word));
  return [has(name, ' '), has(all, ' '), has(all, '')].indexOf(true);
}

/** Best first, and otherwise in the order given. A trait never gives away a title that isn't learnt. */
export function find(
  career: Career,
  titles: readonly TitleId[],
  { typed, shelf, traits, unsigned }: Search,
): TitleId[] {
  const words = wordsIn(typed);
  const ranked: TitleId[][] = [[], [], []];
  for (const title of titles) {
    const passes =
      (!shelf || titleOf(title).shelf === shelf) &&
      !(unsigned && isSigned(career, title)) &&
      traits.every((trait) => career.books.learnt.includes(title) && titleHas(title, trait));
    if (passes) ranked[rankOf(title, words)]?.push(title);
  }
  return ranked.flat();
}

/** The traits that these titles are known to have. */
export function learntTraits({ books }: Career, titles: readonly TitleId[]): Trait[] {
  const learnt = titles.filter((title) => books.learnt.includes(title));
  return TRAITS.filter((trait) => learnt.some((title) => titleHas(title, trait)));
}
