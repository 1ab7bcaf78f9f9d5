import type { VNode } from 'preact';
import { laterPart, StandIn, useFetchAhead } from '../books/later-part.tsx';
import { usePlay } from '../play.ts';
import { OpenShop } from '../shop/open-shop.tsx';
import { OpeningPictures } from './opening.tsx';

/** The shop can be seen and opened without them. */
const ends = laterPart(() => import('./ends.ts'));

function Morning(): VNode | null {
  const MorningCard = ends.value?.MorningCard;
  return MorningCard ? <MorningCard /> : ends.hasFailed ? <StandIn part={ends} /> : null;
}

export function DayView(): VNode {
  const { seed, day, today, books } = usePlay().career;
  useFetchAhead(ends);
  if (books.greeting === 'opening') return <OpeningPictures />;
  if (!today.closed) return <OpenShop key={`${seed} ${day}`} Morning={Morning} />;
  const { Evening, Tonight } = ends.value ?? {};
  return Evening && Tonight ? <Evening key={`${seed} ${day}`} Tonight={Tonight} /> : <StandIn part={ends} />;
}
