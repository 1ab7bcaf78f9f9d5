import type { Reward } from '../../core/reward.ts';
import type { Scene } from '../../scenes/scene.ts';
import type { Wants } from '../wants.ts';
import type { WeekId } from '../weeks.ts';

interface Festival {
  /** Its scenes' ids are this and 1, for the first year, or 2, for every year after. */
  readonly name: string;
  readonly cast: Scene['cast'];
  /** One for each scene. A title that is known from the start fits each. */
  readonly wants: readonly [Wants, Wants];
}

export const FESTIVALS = {
  school: {
    name: 'sekolah',
    cast: ['baker'],
    wants: [{ all: ['children', 'animals'] }, { all: ['funny'], none: ['children'] }],
  },
  independence: {
    name: 'agustusan',
    cast: ['barber'],
    wants: [{ all: ['food'], none: ['howTo'] }, { all: ['history', 'tense'] }],
  },
  holidays: { name: 'pasarmalam', cast: ['lawyer'], wants: [{ all: ['calm'] }, { all: ['plants'] }] },
  language: { name: 'sumpah', cast: ['barber'], wants: [{ all: ['music'] }, { all: ['love'], none: ['sad'] }] },
  rains: { name: 'laron', cast: ['baker'], wants: [{ all: ['ghosts'] }, { all: ['mystery'] }] },
  yearEnd: { name: 'tahunbaru', cast: ['barber'], wants: [{ all: ['short'] }, { all: ['children', 'music'] }] },
  ramadan: {
    name: 'takbiran',
    cast: ['barber'],
    wants: [
      { all: ['long'], none: ['tense'] },
      { all: ['travel'], none: ['sad'] },
    ],
  },
  lebaran: {
    name: 'idulfitri',
    cast: ['baker', 'gono', 'barber'],
    wants: [{ all: ['sea', 'tense'] }, { all: ['family'], none: ['food'] }],
  },
} as const satisfies Record<WeekId, Festival>;

export type FestivalSceneId = `${(typeof FESTIVALS)[WeekId]['name']}${1 | 2}`;

/** The first school year begins on the day that the shop opens, so its scene is about a child who starts late. */
export const LATE_FIRST_DAY = 4;

/** Nothing that lasts, so that a festival that is missed costs nothing. */
export const FESTIVAL_REWARDS: Readonly<Record<'any' | 'fit', Reward>> = { any: { mood: 3 }, fit: { mood: 6 } };
