import type { VNode } from 'preact';
import { CAST } from '../../../../art/people/cast.ts';
import { NeighbourScene } from '../../../../art/town/residents/neighbour-scene.tsx';
import { WeddingScene } from '../../../../art/town/residents/wedding-scene.tsx';
import { RESIDENTS, type ResidentId } from '../../../../sim/career/content/residents.ts';
import { isSuitor, type NeighbourSceneId } from '../../../../sim/career/content/scenes/neighbours.ts';
import { SCENES } from '../../../../sim/career/scenes/all.ts';
import { residentText } from '../../../../text/bundles/career/residents.ts';
import { townText } from '../../../../text/bundles/career/town.ts';
import { Button } from '../../../parts/button.tsx';
import { goTo, houseOf, PATHS } from '../../addresses.ts';
import { usePlay } from '../../play.ts';
import { ownerLooks } from '../../staging.ts';
import { neighbourScripts } from '../neighbour-scripts.ts';
import type { Moment, Telling } from '../telling.ts';

const DUSK = 17;
/** The line at which a proposal is answered. */
const ANSWERED_AT = 3;

function Picture({ id, label, line, played: { stage } }: Moment<NeighbourSceneId>): VNode {
  const host = SCENES[id].cast[0] as ResidentId;
  const owner = ownerLooks(usePlay().career);
  const isLamaran = id.startsWith('lamaran');
  if (isSuitor(host) && id.startsWith('nikah')) {
    const guests = stage.residents.filter((guest) => guest !== host).map((guest) => CAST[guest]);
    return <WeddingScene label={label} owner={owner} spouse={host} guests={guests} />;
  }
  return (
    <NeighbourScene
      label={label}
      hobby={RESIDENTS[host].hobby}
      room={id === host ? 'private' : 'front'}
      hour={DUSK}
      event="sunny"
      resident={CAST[host]}
      glad={isLamaran || (isSuitor(host) && id !== host && line >= ANSWERED_AT)}
      story={{ of: host, mended: false }}
      callers={id === host ? [] : isLamaran ? [owner, CAST.baker, CAST.gono, CAST.barber] : [owner]}
      spots={{}}
    />
  );
}

/** The way on: to the papers if they are what is left, or else back to the front room. */
function Afterword({ id }: Moment<NeighbourSceneId>): VNode {
  const text = townText.value;
  const host = SCENES[id].cast[0] as ResidentId;
  return usePlay().career.town.courtship?.awaits === 'papers' && id.startsWith('lamaran') ? (
    <Button onClick={() => goTo(...PATHS.lawyer)}>{text.places.lawyer.name}</Button>
  ) : (
    <Button onClick={() => goTo(...houseOf(host))}>{text.houses.of(residentText.value[host].name)}</Button>
  );
}

export const telling: Telling<NeighbourSceneId> = { scripts: neighbourScripts, Picture, Afterword };
