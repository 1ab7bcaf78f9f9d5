import { weekOf } from '../../../sim/career/core/calendar.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Scene } from '../../../sound/scene.ts';
import { PATHS } from '../addresses.ts';
import { skyOver } from '../staging.ts';

export function sceneOf(career: Career, path: readonly string[]): Scene {
  const { hour, event } = skyOver(career);
  const underground = PATHS.mine.every((part, index) => part === path[index]);
  return { hour, week: weekOf(career.day), raining: event === 'rain', underground };
}
