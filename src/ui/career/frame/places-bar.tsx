import './places-bar.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { icon } from '../../../art/kit/icon.tsx';
import { PLACE_ICONS } from '../../../art/kit/place-icons.tsx';
import { HOUR } from '../../../sim/career/content/settings.ts';
import { unlessHome, unlessTown } from '../../../sim/career/core/access.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { leadsOf } from '../../../sim/career/leads.ts';
import { keysOf } from '../../../sim/table.ts';
import { careerText } from '../../../text/bundles/career/common.ts';
import type { Path } from '../../router.ts';
import { addressOf } from '../addresses.ts';
import { isAwaited, placeOfLead, placeOver } from '../leads/places.ts';
import { usePlay } from '../play.ts';

export function isShut(career: Career, word: string | undefined): boolean {
  return !!((word === 'rumah' && unlessHome(career)) || (word === 'kota' && unlessTown(career)));
}

function Links({ career, path }: { career: Career; path: Path }): VNode {
  const text = careerText.value;
  const waiting = leadsOf(career)
    .filter(isAwaited)
    .map((lead) => placeOver(placeOfLead(career, lead)));
  const current = path[0] !== 'menu' && placeOver(path);
  return (
    <nav class="places" aria-label={text.places}>
      {keysOf(PLACE_ICONS)
        .filter((place) => !isShut(career, place))
        .map((place) => {
          const count =
            waiting.filter((one) => one === place).length + (place === 'toko' ? career.today.askers.length : 0);
          return (
            <a
              key={place}
              href={addressOf(place)}
              aria-current={place === current ? 'page' : undefined}
              aria-describedby={count ? `waiting-${place}` : undefined}
            >
              {icon(PLACE_ICONS[place]())}
              {text.views[place]}
              {count > 0 && (
                <b key={count} id={`waiting-${place}`} aria-hidden="true">
                  {count}
                  <span class="unseen"> {text.waiting}</span>
                </b>
              )}
            </a>
          );
        })}
    </nav>
  );
}

/** Karier's five places, each with a count of what waits there. */
export function PlacesBar({ path }: { path: Path }): VNode {
  const { career } = usePlay();
  const { seed, day, today } = career;
  // Leads are dear to work out, so under the shop's running clock they move on by the hour.
  const isTicking = !today.closed && today.minute > 0 && placeOver(path) === 'toko';
  const moment = isTicking ? [seed, day, Math.floor(today.minute / HOUR), today.askers.length].join() : career;
  return useMemo(() => <Links career={career} path={path} />, [moment, path[0]]);
}
