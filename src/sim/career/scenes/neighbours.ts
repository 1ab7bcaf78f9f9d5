import { RESIDENT_REQUESTS } from '../content/resident-requests.ts';
import { RESIDENT_IDS, type ResidentId } from '../content/residents.ts';
import { isSuitor, type NeighbourSceneId, type SuitorId } from '../content/scenes/neighbours.ts';
import { MARRIAGE } from '../content/town-settings.ts';
import { traitsWanted } from '../core/judge.ts';
import { neighbourOf, takeHome } from '../core/town.ts';
import { setCourtship, unlessAwaiting, whyNotPropose } from '../town/marriage.ts';
import type { Scene } from './scene.ts';

const family = 'neighbours';

/** After a divorce, the same two may marry again. */
const comesAgain = (): boolean => true;

/** Going into the private room opens it, so their wish can be granted whether or not it is read to the end. */
function story(id: ResidentId): Scene {
  return {
    family,
    cast: [id],
    isSought: true,
    whyNot: (career) => ((neighbourOf(career, id)?.story ?? 'untold') === 'untold' ? 'noSuchThing' : undefined),
    facts: { seenThrough: (career) => neighbourOf(career, id)?.story === 'seenThrough' },
    choice: { replies: ['ask', 'comfort'] },
    reward: {},
  };
}

/** A book like any that they have asked for is the sweeter, but the answer is the same. */
function proposal(id: ResidentId): Scene {
  const any = RESIDENT_REQUESTS[id].flatMap(traitsWanted);
  return {
    family,
    cast: [id],
    isSought: true,
    whyNot: (career) => whyNotPropose(career, id),
    comesAgain: () => isSuitor(id),
    choice: { wants: { any }, fitReward: { mood: MARRIAGE.rightBookMood } },
    reward: {},
    end(career, { choice }) {
      if (choice && 'book' in choice) takeHome(career, id, choice.book);
      if (isSuitor(id)) setCourtship(career, { resident: id, awaits: 'lamaran' });
    },
  };
}

function lamaran(id: SuitorId): Scene {
  return {
    family,
    cast: [id, 'baker', 'barber', 'gono'],
    whyNot: (career) =>
      unlessAwaiting(career, id, 'lamaran') ??
      (career.scenes[`pinang-${id}`]?.ended?.day === career.day ? 'onceADay' : undefined),
    comesAgain,
    reward: {},
    end: (career) => setCourtship(career, { resident: id, awaits: 'papers' }),
  };
}

function wedding(id: SuitorId): Scene {
  return {
    family,
    cast: [id, 'baker', 'lawyer'],
    whyNot: (career) => unlessAwaiting(career, id, 'wedding'),
    comesAgain,
    recalls: `pinang-${id}`,
    reward: { loyalReaders: MARRIAGE.weddingReaders },
    end: (career) => setCourtship(career, null),
  };
}

function scenesOf(id: ResidentId): object {
  const courtship = isSuitor(id) && { [`lamaran-${id}`]: lamaran(id), [`nikah-${id}`]: wedding(id) };
  return { [id]: story(id), [`pinang-${id}`]: proposal(id), ...courtship };
}

export const NEIGHBOUR_SCENES: Readonly<Record<NeighbourSceneId, Scene>> = Object.assign(
  {},
  ...RESIDENT_IDS.map(scenesOf),
);
