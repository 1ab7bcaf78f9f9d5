import type { TitleId } from '../../../sim/career/content/titles.ts';
import { businessOpeningLines } from './opening-lines/business.ts';
import { kidsOpeningLines } from './opening-lines/kids.ts';
import { novelOpeningLines } from './opening-lines/novel.ts';
import { rareOpeningLines } from './opening-lines/rare.ts';

export const openingLines: Record<TitleId, string> = {
  ...novelOpeningLines,
  ...businessOpeningLines,
  ...kidsOpeningLines,
  ...rareOpeningLines,
};
