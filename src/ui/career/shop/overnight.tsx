import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { TABLE } from '../../../sim/career/content/book-settings.ts';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import type { NightNews } from '../../../sim/career/core/overnight.ts';
import { isMilestone } from '../../../sim/career/town/houses.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, houseOf } from '../addresses.ts';
import { readerOf } from '../books/readers.ts';
import { counted } from '../names.ts';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

function Newcomer({ resident, news }: { resident: ResidentId; news: string }): VNode {
  const { about } = residentText.value[resident];
  const population = usePlay().career.town.neighbours.length;
  return (
    <Item
      title={news}
      detail={`${about}. ${isMilestone(population) ? townNewsText.value.overnight.milestone(population) : ''}`}
      picture={<Portrait looks={CAST[resident]} mood="glad" size={48} />}
    >
      <Button onClick={() => goTo(...houseOf(resident))}>{townNewsText.value.overnight.greet}</Button>
    </Item>
  );
}

function inWords(news: NightNews): string {
  const text = townNewsText.value.overnight;
  switch (news.kind) {
    case 'movedIn':
      return text.movedIn(residentText.value[news.resident].name);
    case 'ordered':
      return text.ordered(residentText.value[news.resident].name);
    case 'wish':
      return booksText.value.wishes.slipped(readerOf(news.request).name, readerOf(news.request).ask);
    case 'title':
      return booksText.value.catalogue.broughtBack(titleText.value[news.title].name);
    case 'widerTable':
      return booksText.value.catalogue.widened(TABLE.placesLater);
    case 'ore':
      return text.ore(counted(news.count, news.ore));
    case 'trip':
      return text.trip(townNewsText.value.villages[news.village], news.sold, news.takings, news.damagedBooks);
  }
}

/** What the night brought. It gives way once the shop has opened. */
export function Overnight(): VNode | null {
  const { career } = usePlay();
  if (!career.overnight.length || career.today.minute) return null;
  const arrival = career.overnight.find((news) => news.kind === 'movedIn');
  const news = career.overnight.filter((news) => news !== arrival).map(inWords);
  return (
    <Panel title={townNewsText.value.overnight.title}>
      {arrival?.kind === 'movedIn' && <Newcomer resident={arrival.resident} news={inWords(arrival)} />}
      {news.length > 0 && (
        <ul class="tidings">
          {news.map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
