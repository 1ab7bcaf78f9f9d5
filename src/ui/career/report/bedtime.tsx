import type { VNode } from 'preact';
import { BedtimeScene } from '../../../art/home/bedtime-scene.tsx';
import { cycle } from '../../../art/kit/palette.ts';
import { CAST } from '../../../art/people/cast.ts';
import { BEDS } from '../../../sim/career/content/rooms.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { Night } from './night.tsx';

/** The night, for as long as the bed makes it, and in company if there is a spouse. */
export function Bedtime({ onWake }: { onWake(): void }): VNode {
  const { career } = usePlay();
  const { spouse } = career.town;
  return (
    <Night seconds={BEDS[career.home.bed].fadeSeconds} onWake={onWake}>
      {spouse && (
        <span class="bedtime">
          <BedtimeScene owner={ownerLooks(career)} spouse={CAST[spouse]} />
          {cycle(townNewsText.value.evenings, career.day)(residentText.value[spouse].short)}
        </span>
      )}
    </Night>
  );
}
