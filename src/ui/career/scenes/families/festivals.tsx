import type { VNode } from 'preact';
import { cottage } from '../../../../art/kit/outdoors/buildings.tsx';
import type { Light } from '../../../../art/kit/outdoors/daylight.ts';
import { type Art, at } from '../../../../art/kit/shapes.tsx';
import { FESTIVAL_FOLK } from '../../../../art/people/festival-folk.ts';
import type { Looks } from '../../../../art/people/looks.ts';
import { FestivalPicture } from '../../../../art/town/street/festival-picture.tsx';
import { bakery, barber, hut } from '../../../../art/town/street/shopfronts.tsx';
import { RESIDENT_IDS, type ResidentId } from '../../../../sim/career/content/residents.ts';
import type { FestivalSceneId } from '../../../../sim/career/content/scenes/festivals.ts';
import { weekOf, yearOf } from '../../../../sim/career/core/calendar.ts';
import { eventOn } from '../../../../sim/career/core/weather.ts';
import { SCENES } from '../../../../sim/career/scenes/all.ts';
import { festivalScripts } from '../../../../text/bundles/career/scenes/festivals.ts';
import { usePlay } from '../../play.ts';
import { ownerLooks } from '../../staging.ts';
import { beatsOf } from '../beats.ts';
import { LOOKS } from '../people.ts';
import type { Moment, Telling } from '../telling.ts';

/** Idulfitri goes from door to door. The door is the speaker's, and the narrator tells of the first and the last. */
function hostAt({ id, line, speaker }: Moment<FestivalSceneId>): string {
  const [first, last] = id === 'idulfitri1' ? ['baker', 'gono'] : ['gono', 'baker'];
  return speaker && speaker !== 'narrator' ? speaker : ((line ? last : first) as string);
}

function houseOf(host: string, p: Light): Art {
  if (host === 'gono') return at(0, 0, hut(p, true), 3);
  const front = host === 'baker' ? bakery : host === 'barber' && barber;
  return front
    ? at(0, 0, front(p, true), 1.9)
    : at(0, 0, cottage(p, RESIDENT_IDS.indexOf(host as ResidentId), true), 3.8);
}

function Picture(moment: Moment<FestivalSceneId>): VNode {
  const { id, label, speaker, line, played } = moment;
  const { day, residents, spouse } = played.stage;
  const { career } = usePlay();
  const owner = ownerLooks(career);
  const everyone: Record<string, Looks> = { ...LOOKS, ...FESTIVAL_FOLK, owner };
  const looksOf = (people: readonly string[]): Looks[] => people.map((who) => everyone[who] as Looks);
  const host = weekOf(day) === 'lebaran' ? hostAt(moment) : undefined;
  const script = festivalScripts.value[id];
  const beats = beatsOf(script, played).slice(0, line + 1);
  // He is on the road until he speaks.
  const isAway = (who: string): boolean =>
    who === 'rahmat' && !beats.some((beat) => beat.kind === 'line' && beat.line[0] === who);
  const met = host ? [host] : Object.keys(script.extras ?? {}).filter((who) => !isAway(who));
  const principals = [...(spouse ? [spouse] : []), 'owner', ...met];
  const reader = beats.some(({ kind }) => kind === 'book') && met.filter((who) => who !== 'rahmat').pop();
  return (
    <FestivalPicture
      label={label}
      week={weekOf(day)}
      event={eventOn(career.seed, day)}
      isAgain={yearOf(day) > 1}
      principals={looksOf(principals)}
      crowd={looksOf([...SCENES[id].cast, ...residents].filter((who) => !principals.includes(who)))}
      speaker={everyone[speaker ?? '']}
      reader={reader ? everyone[reader] : undefined}
      house={host ? (p) => houseOf(host, p) : undefined}
    />
  );
}

export const telling: Telling<FestivalSceneId> = { scripts: festivalScripts, extras: FESTIVAL_FOLK, Picture };
