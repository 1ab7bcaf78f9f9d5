import { type AskId, askOf } from '../content/asks.ts';
import { TITLE_IDS, type TitleId, titleOf } from '../content/titles.ts';
import type { Trait } from '../content/traits.ts';

/** How well a title answers a request, and where it doesn't, the trait that is to blame. */
export type Judgement =
  | { readonly match: 'fit' }
  | { readonly match: 'near' | 'miss'; readonly fault: 'lacking' | 'unwanted'; readonly trait: Trait };

export function hasTrait(title: TitleId, trait: Trait): boolean {
  return titleOf(title).traits.includes(trait);
}

export function judge(ask: AskId, title: TitleId): Judgement {
  const { wishes, avoid } = askOf(ask).wants;
  if (avoid && hasTrait(title, avoid)) return { match: 'miss', fault: 'unwanted', trait: avoid };
  const [trait, second] = wishes.filter((wish) => !hasTrait(title, wish));
  return trait ? { match: second ? 'miss' : 'near', fault: 'lacking', trait } : { match: 'fit' };
}

const FITS = new Map<AskId, readonly TitleId[]>();

/** Of the whole catalogue. Worked out once for each, since every arrival asks it of every request. */
export function fitsOf(ask: AskId): readonly TitleId[] {
  const found = FITS.get(ask) ?? TITLE_IDS.filter((title) => judge(ask, title).match === 'fit');
  FITS.set(ask, found);
  return found;
}

export function fitAmong(ask: AskId, titles: readonly TitleId[]): TitleId | undefined {
  return fitsOf(ask).find((title) => titles.includes(title));
}
