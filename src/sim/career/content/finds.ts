import { keysOf } from '../../table.ts';
import type { Reward } from '../core/reward.ts';

/** Things left between the pages in a second-hand box. What can be cashed pays, and the rest lifts the mood. */
export const FINDS = {
  eidEnvelope: { money: 50 },
  secretFund: { money: 60 },
  rubbingCoin: { money: 10 },
  lateFine: { money: 20 },
  foldedHeron: { money: 25 },
  misprintedStamp: { money: 45 },
  bottleDeposit: { money: 15 },
  readersReward: { money: 35 },
  cinemaTickets: { mood: 4 },
  absenceNote: { mood: 3 },
  shoppingList: { mood: 3 },
  pressedJasmine: { mood: 4 },
  marginQuarrel: { mood: 5 },
  milkTooth: { mood: 3 },
  studioPhoto: { mood: 4 },
  falseSpoiler: { mood: 2 },
  reportCard: { mood: 4 },
  resignation: { mood: 3 },
  treasureMap: { mood: 3 },
  telegram: { mood: 6 },
  babyNames: { mood: 4 },
  cribSheet: { mood: 2 },
  signaturePractice: { mood: 6 },
  flatMosquito: { mood: 2 },
  ferryTicket: { mood: 5 },
  lunchNote: { mood: 5 },
  newEnding: { mood: 5 },
  kiteScrap: { mood: 3 },
  dietPlan: { mood: 2 },
  weddingSpeech: { mood: 6 },
} as const satisfies Record<string, Reward>;

export type FindId = keyof typeof FINDS;
export const FIND_IDS: readonly FindId[] = keysOf(FINDS);
