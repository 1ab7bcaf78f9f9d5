import type { Wants } from '../wants.ts';
import type { Request } from './request.ts';

/** A reader who opens vaguely, and may be asked one of three questions. */
export interface CantSay {
  readonly who: Request['who'];
  readonly wants: Wants;
  /** The question whose answer gives both wishes away. */
  readonly telling: 0 | 1 | 2;
}

/** The first teaches the kind, and a starting title answers it. */
export const CANT_SAY = {
  vaguePalm: { who: 'man', wants: { all: ['children', 'music'] }, telling: 1 },
  vagueTelly: { who: 'oldWoman', wants: { all: ['animals', 'mystery'] }, telling: 0 },
  vagueWindow: { who: 'youngWoman', wants: { all: ['love', 'calm'], none: ['children'] }, telling: 2 },
  vagueParents: { who: 'youngMan', wants: { all: ['sea', 'love'], none: ['children'] }, telling: 2 },
  vagueOldJob: { who: 'oldMan', wants: { all: ['money', 'tense'] }, telling: 0 },
  vagueComplaint: { who: 'woman', wants: { all: ['mystery', 'long'] }, telling: 0 },
  vagueRaffle: { who: 'man', wants: { all: ['music', 'howTo'] }, telling: 1 },
  vagueDream: { who: 'youngWoman', wants: { all: ['food', 'tense'], none: ['children'] }, telling: 2 },
  vaguePocket: { who: 'man', wants: { all: ['animals', 'sad'], none: ['children'] }, telling: 1 },
  vagueAdvice: { who: 'youngMan', wants: { all: ['money', 'travel'] }, telling: 1 },
  vagueAttic: { who: 'woman', wants: { all: ['music', 'history'], none: ['children'] }, telling: 2 },
  vagueUncle: { who: 'youngWoman', wants: { all: ['travel', 'funny'], none: ['children'] }, telling: 0 },
  vagueForfeit: { who: 'boy', wants: { all: ['ghosts', 'short'], none: ['children'] }, telling: 0 },
  vagueMuseum: { who: 'man', wants: { all: ['food', 'history'] }, telling: 2 },
  vagueGame: { who: 'youngWoman', wants: { all: ['travel', 'mystery'], none: ['children'] }, telling: 1 },
  vagueQuestion: { who: 'man', wants: { all: ['children', 'history'] }, telling: 1 },
  vaguePrescription: { who: 'woman', wants: { all: ['howTo', 'calm'], none: ['children'] }, telling: 0 },
  vaguePosting: { who: 'youngMan', wants: { all: ['tense', 'long'] }, telling: 2 },
  vagueCouple: { who: 'woman', wants: { all: ['mystery', 'funny'], none: ['children'] }, telling: 2 },
  vagueDriver: { who: 'man', wants: { all: ['ghosts', 'travel'] }, telling: 1 },
  vagueHomesick: { who: 'youngWoman', wants: { all: ['sea', 'family'], none: ['children'] }, telling: 0 },
  vagueSignboard: { who: 'oldMan', wants: { all: ['plants', 'history'] }, telling: 0 },
  vagueVoiceNote: { who: 'man', wants: { all: ['family', 'funny'], none: ['children'] }, telling: 1 },
  vagueSawmill: { who: 'oldWoman', wants: { all: ['ghosts', 'plants'] }, telling: 2 },
  vagueDrawing: { who: 'youngMan', wants: { all: ['children', 'food'] }, telling: 2 },
  vagueLostBook: { who: 'oldMan', wants: { all: ['calm', 'long'], none: ['children'] }, telling: 0 },
  vagueAudition: { who: 'youngWoman', wants: { all: ['money', 'sad'] }, telling: 1 },
  vagueWill: { who: 'man', wants: { all: ['animals', 'howTo'] }, telling: 0 },
  vagueName: { who: 'boy', wants: { all: ['sea', 'history'], none: ['children'] }, telling: 2 },
  vagueExtraPlate: { who: 'woman', wants: { all: ['children', 'ghosts'] }, telling: 1 },
} as const satisfies Record<string, CantSay>;

export type CantSayId = keyof typeof CANT_SAY;
