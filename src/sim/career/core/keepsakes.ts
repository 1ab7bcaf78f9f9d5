import type { Keepsake } from '../content/keepsakes.ts';
import { titlesFrom } from '../content/titles.ts';
import type { Draft } from './draft.ts';
import { amend } from './draft.ts';
import { grant } from './reward.ts';

export function findKeepsake(career: Draft, keepsake: Keepsake): void {
  amend(career, 'home', { keepsakes: [...career.home.keepsakes, keepsake] });
  grant(career, { titles: titlesFrom(keepsake) });
}
