import { FESTIVAL_REWARDS, FESTIVALS, type FestivalSceneId, LATE_FIRST_DAY } from '../content/scenes/festivals.ts';
import { WEEK_IDS } from '../content/weeks.ts';
import { festivalOn, yearOf } from '../core/calendar.ts';
import type { Scene } from './scene.ts';

/** A festival's scene can be begun only on its day. */
export function festivalSceneOn(day: number): FestivalSceneId | undefined {
  const week = day === LATE_FIRST_DAY ? 'school' : festivalOn(day);
  return week && `${FESTIVALS[week].name}${yearOf(day) > 1 ? 2 : 1}`;
}

function scenesOf({ name, cast, wants }: (typeof FESTIVALS)[keyof typeof FESTIVALS]): Record<string, Scene> {
  const scene = (year: 0 | 1): Scene => ({
    family: 'festivals',
    cast,
    whyNot: ({ day }) => (festivalSceneOn(day) === `${name}${year + 1}` ? undefined : 'noSuchThing'),
    choice: { wants: wants[year], fitReward: FESTIVAL_REWARDS.fit },
    reward: FESTIVAL_REWARDS.any,
  });
  return {
    [`${name}1`]: scene(0),
    [`${name}2`]: { ...scene(1), recalls: `${name}1`, comesAgain: ({ day }, last) => day > last.stage.day },
  };
}

export const FESTIVAL_SCENES: Readonly<Record<FestivalSceneId, Scene>> = Object.assign(
  {},
  ...WEEK_IDS.map((week) => scenesOf(FESTIVALS[week])),
);
