import type { Career } from '../core/career.ts';
import type { Lead } from '../core/lead.ts';
import { SCENES } from './all.ts';
import { scenesDue } from './rules.ts';

export function sceneLeads(career: Career): Lead[] {
  const { day, scenes } = career;
  return scenesDue(career).map((scene): Lead => {
    // One that has been begun waits for good.
    const lapses = scenes[scene]?.ended !== null && SCENES[scene].whyNot({ ...career, day: day + 1 });
    return lapses ? { reason: 'scene', scene, lastDay: day } : { reason: 'scene', scene };
  });
}
