// Each step spells out its own values. The rules' starting values may change; an old save's meaning may not.

import { fileBySubject } from './by-subject.ts';
import { addCards } from './cards.ts';
import { addCourtship } from './courtship.ts';
import { addDefaults } from './defaults.ts';
import { addBooks, addGrowth, addHomeAndTown, addYear, finishTown } from './first-six.ts';
import { addOwn } from './own.ts';
import { addPlans } from './plans.ts';
import { addScenes } from './scenes.ts';

interface OldSave {
  readonly career: never;
  readonly mornings: readonly never[];
  readonly lastSolvent: never;
}

/** The mornings to go back to are careers too. */
function everyCareer(migrate: (career: never) => unknown, added?: object): (save: OldSave) => unknown {
  return (save) => ({
    ...save,
    ...added,
    career: migrate(save.career),
    mornings: save.mornings.map(migrate),
    lastSolvent: migrate(save.lastSolvent),
  });
}

function inTurn(...parts: readonly ((career: never) => unknown)[]): (career: unknown) => unknown {
  return (older) => parts.reduce((career, migrate) => migrate(career as never), older);
}

export const MIGRATIONS: readonly ((older: never) => unknown)[] = [
  everyCareer(addGrowth),
  everyCareer(addHomeAndTown),
  everyCareer(addBooks),
  everyCareer(addYear),
  everyCareer(finishTown),
  everyCareer(fileBySubject, { typing: null }),
  everyCareer(inTurn(addCards, addScenes, addDefaults, addPlans, addCourtship, addOwn)),
];
