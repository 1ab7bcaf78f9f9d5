import { best, keysOf } from '../../table.ts';
import type { CareerAction } from '../actions.ts';
import type { Approach } from '../content/mine-levels.ts';
import { APPROACHES, HIDDEN_PLACES } from '../content/mine-levels.ts';
import { unlessMine } from '../core/access.ts';
import type { Career } from '../core/career.ts';
import type { Lead } from '../core/lead.ts';
import { easyLevels, energyToStroll } from './digging.ts';
import { oddsOf } from './odds.ts';

export function likelierApproach(career: Career): Approach {
  return best(APPROACHES, (approach) => oddsOf(career, approach)) as Approach;
}

export function wayDown(career: Career): CareerAction {
  return easyLevels(career) > 1 && energyToStroll(career) <= career.home.energy
    ? { type: 'stroll' }
    : { type: 'descend', approach: likelierApproach(career) };
}

export function mineLeads(career: Career): Lead[] {
  if (unlessMine(career)) return [];
  const hasTitlesBelow = keysOf(HIDDEN_PLACES).some((place) => HIDDEN_PLACES[place] > career.mine.depth);
  return [{ reason: hasTitlesBelow ? 'newTitles' : 'energy', action: wayDown(career), when: 'evening' }];
}
