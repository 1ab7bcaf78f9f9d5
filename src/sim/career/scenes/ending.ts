import { LAST_QUEST } from '../content/quests.ts';
import { unlessDone } from '../core/access.ts';
import type { Scene } from './scene.ts';

export const ENDING_SCENES: Readonly<Record<'tamat', Scene>> = {
  tamat: {
    family: 'ending',
    cast: ['baker', 'barber', 'gono'],
    whyNot: (career) => unlessDone(career, LAST_QUEST),
    // The quest has brought it.
    reward: {},
  },
};
