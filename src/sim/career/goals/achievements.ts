import { keepLast } from '../../keep-last.ts';
import type { AchievementId } from '../content/achievements.ts';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '../content/achievements.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { isMet, progressTo } from './measures.ts';

export function hasAchieved(career: Career, id: AchievementId): boolean {
  return career.goals.achieved.some((achieved) => achieved.id === id);
}

export function progressOf(career: Career, id: AchievementId): number {
  return hasAchieved(career, id) ? ACHIEVEMENTS[id].goal : progressTo(career, ACHIEVEMENTS[id]);
}

const stillToEarn = keepLast((achieved: Career['goals']['achieved']) =>
  ACHIEVEMENT_IDS.filter((id) => !achieved.some((one) => one.id === id)),
);

export function award(career: Draft): void {
  const earned = stillToEarn(career.goals.achieved).filter((id) => isMet(career, ACHIEVEMENTS[id]));
  if (!earned.length) return;
  const achieved = [...career.goals.achieved, ...earned.map((id) => ({ id, day: career.day }))];
  amend(career, 'goals', { achieved });
  for (const achievement of earned) career.happened.push({ kind: 'achieved', achievement });
}
