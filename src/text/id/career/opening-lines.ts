import type { TitleId } from '../../../sim/career/content/titles.ts';
import { businessOpeningLines } from './opening-lines/business.ts';
import { kidsOpeningLines } from './opening-lines/kids.ts';
import { novelOpeningLines } from './opening-lines/novel.ts';
import { rareOpeningLines } from './opening-lines/rare.ts';

/** How each book begins, in its own voice and in at most 200 characters. */
export const openingLines: Record<TitleId, string> = {
  ...novelOpeningLines,
  ...businessOpeningLines,
  ...kidsOpeningLines,
  ...rareOpeningLines,
};
