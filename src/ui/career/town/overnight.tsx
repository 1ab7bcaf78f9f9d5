import type { VNode } from 'preact';
import type { Career } from '../../../sim/career/career.ts';
import type { Tiding } from '../../../sim/career/overnight.ts';
import { isMilestone } from '../../../sim/career/town/houses.ts';
import { residentText } from '../../../text/career/residents.ts';
import { townText } from '../../../text/career/town.ts';
import { counted } from '../names.ts';
import { Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

function inWords(career: Career, tiding: Tiding): string {
  const text = townText.overnight;
  switch (tiding.kind) {
    case 'movedIn': {
      const population = career.town.neighbours.length;
      const festivity = isMilestone(population) ? ` ${townText.houses.milestone(population)}` : '';
      return text.movedIn(residentText[tiding.resident].name) + festivity;
    }
    case 'ordered':
      return text.ordered(residentText[tiding.resident].name);
    case 'ore':
      return text.ore(counted(tiding.count, tiding.ore));
    case 'trip':
      return text.trip(townText.villages.names[tiding.village], tiding.sold, tiding.takings, tiding.damagedBooks);
  }
}

/** What the night brought. It gives way once the shop has opened. */
export function Overnight(): VNode | null {
  const { career } = usePlay();
  if (!career.overnight.length || career.today.minute) return null;
  return (
    <Panel title={townText.overnight.title}>
      <ul class="tidings">
        {career.overnight.map((tiding) => (
          <li key={inWords(career, tiding)}>{inWords(career, tiding)}</li>
        ))}
      </ul>
    </Panel>
  );
}
