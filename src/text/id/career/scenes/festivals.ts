import type { FestivalSceneId } from '../../../../sim/career/content/scenes/festivals.ts';
import type { Script } from '../../../script.ts';
import { holidays } from './festivals/holidays.ts';
import { independence } from './festivals/independence.ts';
import { language } from './festivals/language.ts';
import { lebaran } from './festivals/lebaran.ts';
import { rains } from './festivals/rains.ts';
import { ramadan } from './festivals/ramadan.ts';
import { school } from './festivals/school.ts';
import { yearEnd } from './festivals/year-end.ts';

/** A second scene comes again in later years, so it recalls the first as “dulu”, never as last year. */
export const festivalScripts: Record<FestivalSceneId, Script<never, string>> = {
  ...school,
  ...independence,
  ...holidays,
  ...language,
  ...rains,
  ...yearEnd,
  ...ramadan,
  ...lebaran,
};
