// The one judge of a title, for readers, parcels, reading evenings, gardens and the mine alike.

import type { TitleId } from '../content/titles.ts';
import { titleHas } from '../content/titles.ts';
import type { Trait } from '../content/traits.ts';
import type { Wants } from '../content/wants.ts';

export type Judgement =
  | { readonly match: 'fit' }
  | { readonly match: 'miss'; readonly fault: 'otherTitle' }
  | { readonly match: 'near' | 'miss'; readonly fault: 'lacking' | 'unwanted'; readonly trait: Trait };

/** How a title meets what is wanted, and what is to blame where it doesn't. Near is one trait short of several. */
export function judge({ all = [], any = [], none = [], title: wanted }: Wants, title: TitleId): Judgement {
  const has = (trait: Trait): boolean => titleHas(title, trait);
  if (wanted && wanted !== title) return { match: 'miss', fault: 'otherTitle' };
  const unwanted = none.find(has);
  if (unwanted) return { match: 'miss', fault: 'unwanted', trait: unwanted };
  if (any[0] && !any.some(has)) return { match: 'miss', fault: 'lacking', trait: any[0] };
  const [trait, another] = all.filter((each) => !has(each));
  return trait ? { match: another || all.length < 2 ? 'miss' : 'near', fault: 'lacking', trait } : { match: 'fit' };
}

export function fits(wants: Wants, title: TitleId): boolean {
  return judge(wants, title).match === 'fit';
}

/** The traits that count in a title's favour. */
export function traitsWanted({ all = [], any = [] }: Wants): Trait[] {
  return [...all, ...any];
}
