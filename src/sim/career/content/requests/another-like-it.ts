import type { TitleId } from '../titles.ts';
import type { Wants } from '../wants.ts';
import type { Request } from './request.ts';

/** A reader who loved a title for one of its traits, and despite another. */
export interface AnotherLikeIt {
  readonly who: Request['who'];
  readonly loved: TitleId;
  /** `all` is what they loved it for. `none` begins with what they put up with, so the loved title never fits. */
  readonly wants: Wants;
}

/** The first teaches the kind, and a starting title answers it. */
export const ANOTHER_LIKE_IT = {
  likeNightTrain: { who: 'woman', loved: 'nightTrain', wants: { all: ['love'], none: ['sad', 'children'] } },
  likeLighthouse: { who: 'oldMan', loved: 'lighthouse', wants: { all: ['history'], none: ['ghosts', 'children'] } },
  likeSonInLaw: { who: 'man', loved: 'sonInLaw', wants: { all: ['food'], none: ['love', 'children'] } },
  likeWarungBooks: { who: 'oldMan', loved: 'warungBooks', wants: { all: ['howTo'], none: ['money', 'children'] } },
  likeCloveAudit: { who: 'youngWoman', loved: 'cloveAudit', wants: { all: ['mystery'], none: ['family', 'children'] } },
  likeFishMarket: { who: 'woman', loved: 'fishMarket', wants: { all: ['calm'], none: ['sea', 'children'] } },
  likeSleepyBuffalo: { who: 'man', loved: 'sleepyBuffalo', wants: { all: ['short'], none: ['children'] } },
  likePotBand: { who: 'youngMan', loved: 'potBand', wants: { all: ['music'], none: ['children'] } },
  likeHermitCrab: { who: 'woman', loved: 'hermitCrab', wants: { all: ['children'], none: ['animals'] } },
  likeMarege: { who: 'woman', loved: 'marege', wants: { all: ['travel'], none: ['sea', 'children'] } },
  likePocongRent: { who: 'oldWoman', loved: 'pocongRent', wants: { all: ['money'], none: ['ghosts', 'children'] } },
  likeTableSeven: { who: 'youngMan', loved: 'tableSeven', wants: { all: ['tense'], none: ['food', 'children'] } },
  likeOldDog: { who: 'girl', loved: 'oldDog', wants: { all: ['animals'], none: ['sad'] } },
  likeTigerTrail: { who: 'oldMan', loved: 'tigerTrail', wants: { all: ['long'], none: ['tense', 'children'] } },
  likeNutmeg: { who: 'woman', loved: 'nutmeg', wants: { all: ['plants'], none: ['mystery', 'children'] } },
  likeDangdutBus: { who: 'man', loved: 'dangdutBus', wants: { all: ['funny'], none: ['music', 'children'] } },
  likeNightGamelan: { who: 'youngWoman', loved: 'nightGamelan', wants: { all: ['ghosts'], none: ['tense'] } },
  likeGrannyGhost: { who: 'youngMan', loved: 'grannyGhost', wants: { all: ['family'], none: ['ghosts', 'children'] } },
  likeEmptyBoat: { who: 'woman', loved: 'emptyBoat', wants: { all: ['sad'], none: ['long', 'children'] } },
  likeFerryCase: { who: 'oldMan', loved: 'ferryCase', wants: { all: ['sea'], none: ['mystery', 'children'] } },
  likeSandalCase: { who: 'oldWoman', loved: 'sandalCase', wants: { all: ['mystery'], none: ['short', 'children'] } },
  likePorridge: { who: 'youngWoman', loved: 'porridge', wants: { all: ['calm'], none: ['food', 'children'] } },
  likeSugarDynasty: { who: 'man', loved: 'sugarDynasty', wants: { all: ['history'], none: ['money', 'children'] } },
  likeCourier: { who: 'boy', loved: 'courier', wants: { all: ['tense'], none: ['history', 'children'] } },
  likeCatfish: { who: 'oldWoman', loved: 'catfish', wants: { all: ['animals'], none: ['howTo'] } },
  likeRecordLabel: { who: 'man', loved: 'recordLabel', wants: { all: ['music'], none: ['sad', 'children'] } },
  likeRemittance: { who: 'youngWoman', loved: 'remittance', wants: { all: ['travel'], none: ['family', 'children'] } },
  likeHorseCart: { who: 'man', loved: 'horseCart', wants: { all: ['sad'], none: ['animals', 'children'] } },
  likeFrogChoir: { who: 'man', loved: 'frogChoir', wants: { all: ['children'], none: ['music'] } },
  likePawnshop: { who: 'youngMan', loved: 'pawnshop', wants: { all: ['ghosts'], none: ['love', 'children'] } },
} as const satisfies Record<string, AnotherLikeIt>;

export type AnotherLikeItId = keyof typeof ANOTHER_LIKE_IT;
