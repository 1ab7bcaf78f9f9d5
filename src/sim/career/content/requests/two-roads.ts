import type { Wants } from '../wants.ts';
import type { Request } from './request.ts';

/** A reader who asks for one thing and lets slip another. Either may be answered, and no title fits both. */
export interface TwoRoads {
  readonly who: Request['who'];
  readonly wants: Wants;
  readonly slipped: Wants;
}

/** The first teaches the kind, and starting titles answer both of its roads. */
export const TWO_ROADS = {
  tornLedger: {
    who: 'youngWoman',
    wants: { all: ['money', 'howTo'], none: ['children'] },
    slipped: { all: ['love', 'sad'], none: ['children'] },
  },
  tornBookshelf: {
    who: 'man',
    wants: { all: ['history', 'long'] },
    slipped: { all: ['funny', 'short'], none: ['children'] },
  },
  tornBedtime: {
    who: 'woman',
    wants: { all: ['children', 'calm'] },
    slipped: { all: ['mystery', 'tense'], none: ['children'] },
  },
  tornToughBoy: {
    who: 'boy',
    wants: { all: ['ghosts', 'tense'], none: ['children'] },
    slipped: { all: ['animals', 'sad'], none: ['children'] },
  },
  tornPension: {
    who: 'oldMan',
    wants: { all: ['plants', 'howTo'], none: ['children'] },
    slipped: { all: ['sea', 'travel'], none: ['children'] },
  },
  tornEldest: {
    who: 'woman',
    wants: { all: ['funny', 'short'], none: ['children'] },
    slipped: { all: ['family', 'sad'] },
  },
  tornDirector: {
    who: 'man',
    wants: { all: ['money', 'tense'] },
    slipped: { all: ['music', 'calm'], none: ['children'] },
  },
  tornCanteen: {
    who: 'woman',
    wants: { all: ['food', 'howTo'], none: ['children'] },
    slipped: { all: ['mystery', 'money'] },
  },
  tornDoctorsOrders: {
    who: 'oldWoman',
    wants: { all: ['calm', 'short'], none: ['children'] },
    slipped: { all: ['love', 'tense'] },
  },
  tornLeaving: { who: 'youngMan', wants: { all: ['money', 'travel'] }, slipped: { all: ['family', 'calm'] } },
  tornThesis: { who: 'youngWoman', wants: { all: ['sea', 'money'] }, slipped: { all: ['ghosts', 'funny'] } },
  tornTimetable: { who: 'man', wants: { all: ['children', 'howTo'] }, slipped: { all: ['children', 'funny'] } },
  tornJudge: { who: 'oldMan', wants: { all: ['mystery', 'long'] }, slipped: { all: ['animals', 'funny'] } },
  tornWeddingSinger: {
    who: 'woman',
    wants: { all: ['love', 'funny'], none: ['children'] },
    slipped: { all: ['music', 'sad'] },
  },
  tornSergeant: {
    who: 'oldMan',
    wants: { all: ['history', 'tense'], none: ['children'] },
    slipped: { all: ['plants', 'calm'], none: ['children'] },
  },
  tornAnniversary: { who: 'man', wants: { all: ['love', 'long'] }, slipped: { all: ['music', 'howTo'] } },
  tornBraveGirl: { who: 'girl', wants: { all: ['children', 'tense'] }, slipped: { all: ['children', 'sad'] } },
  tornLecturer: {
    who: 'man',
    wants: { all: ['money', 'history'] },
    slipped: { all: ['food', 'travel'], none: ['children'] },
  },
  tornFamilyTree: {
    who: 'youngWoman',
    wants: { all: ['family', 'history'], none: ['children'] },
    slipped: { all: ['animals', 'travel'], none: ['children'] },
  },
  tornWaitingRoom: {
    who: 'oldWoman',
    wants: { all: ['mystery', 'short'], none: ['children'] },
    slipped: { all: ['ghosts', 'love'], none: ['children'] },
  },
} as const satisfies Record<string, TwoRoads>;

export type TwoRoadsId = keyof typeof TWO_ROADS;
