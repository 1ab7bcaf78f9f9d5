import type { AskId } from '../content/asks.ts';
import { askOf } from '../content/asks.ts';
import type { TitleId } from '../content/titles.ts';
import { TITLE_IDS } from '../content/titles.ts';
import { fits } from '../core/judge.ts';

const FITS = new Map<AskId, readonly TitleId[]>();

/** Of the whole catalogue. Worked out once for each, since every arrival asks it of every request. */
export function fitsOf(ask: AskId): readonly TitleId[] {
  const found = FITS.get(ask) ?? TITLE_IDS.filter((title) => fits(askOf(ask).wants, title));
  FITS.set(ask, found);
  return found;
}

export function fitAmong(ask: AskId, titles: readonly TitleId[]): TitleId | undefined {
  return fitsOf(ask).find((title) => titles.includes(title));
}
