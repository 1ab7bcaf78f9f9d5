import type { festivalScripts as indonesian } from '../../../id/career/scenes/festivals.ts';
import { holidays } from './festivals/holidays.ts';
import { independence } from './festivals/independence.ts';
import { language } from './festivals/language.ts';
import { lebaran } from './festivals/lebaran.ts';
import { rains } from './festivals/rains.ts';
import { ramadan } from './festivals/ramadan.ts';
import { school } from './festivals/school.ts';
import { yearEnd } from './festivals/year-end.ts';

export const festivalScripts: typeof indonesian = {
  ...school,
  ...independence,
  ...holidays,
  ...language,
  ...rains,
  ...yearEnd,
  ...ramadan,
  ...lebaran,
};
