import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { businessTitles } from './business.ts';
import { kidsTitles } from './kids.ts';
import { novelTitles } from './novel.ts';
import { rareTitles } from './rare.ts';

export const titleText: Record<TitleId, Record<'name' | 'author' | 'blurb', string>> = {
  ...novelTitles,
  ...businessTitles,
  ...kidsTitles,
  ...rareTitles,
};
