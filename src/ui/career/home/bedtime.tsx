import type { VNode } from 'preact';
import { BEDS } from '../../../sim/career/content/rooms.ts';
import { homeText } from '../../../text/career/home.ts';
import { residentText } from '../../../text/career/residents.ts';
import { cycle } from '../kit/palette.ts';
import { CAST } from '../pictures/indoors/cast.ts';
import { EveningScene } from '../pictures/indoors/evening-scene.tsx';
import { usePlay } from '../play.ts';
import { Night } from '../report/night.tsx';
import { ownerLooks } from '../staging.ts';

/** The night, for as long as the bed makes it, and in company if there is a spouse. */
export function Bedtime({ onWake }: { onWake(): void }): VNode {
  const { career } = usePlay();
  const { spouse } = career.town;
  return (
    <Night seconds={BEDS[career.home.bed].fadeSeconds} onWake={onWake}>
      {spouse && (
        <span class="bedtime">
          <EveningScene owner={ownerLooks(career)} spouse={CAST[spouse]} />
          {cycle(homeText.beds.evenings, career.day)(residentText[spouse].short)}
        </span>
      )}
    </Night>
  );
}
