import './town-view.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { unlessLargeTable, unlessMine } from '../../../sim/career/core/access.ts';
import { subpath } from '../../router.ts';
import { usePlay } from '../play.ts';
import { Bakery } from './bakery.tsx';
import { Barber } from './barber.tsx';
import { HiddenPlace } from './hidden-place.tsx';
import { GonosHut, Market } from './keeper.tsx';
import { Lawyer } from './lawyer.tsx';
import { Mine } from './mine.tsx';
import { NeighboursHouse } from './neighbours-house.tsx';
import { Overview } from './overview.tsx';
import { Villages } from './villages.tsx';

/** An address that leads nowhere, or somewhere still shut, shows the town itself. */
export function TownView(): VNode {
  const { career } = usePlay();
  const { town, home } = career;
  const [, place, name] = subpath.value;
  useLayoutEffect(() => void scrollTo(0, 0), [place, name]);
  const neighbour = town.neighbours.find(({ id }) => id === name);
  const keepsake = home.keepsakes.find((id) => id === name);

  if (place === 'roti') return <Bakery />;
  if (place === 'pangkas') return <Barber />;
  if (place === 'pengacara') return <Lawyer />;
  if (place === 'pasar') return <Market />;
  if (place === 'gono') return <GonosHut />;
  if (place === 'tambang' && !unlessMine(career)) return <Mine />;
  if (place === 'dusun' && !unlessLargeTable(career)) return <Villages name={name} />;
  if (place === 'warga' && neighbour) return <NeighboursHouse key={name} neighbour={neighbour} />;
  if (place === 'temuan' && keepsake) return <HiddenPlace key={name} place={keepsake} />;
  return <Overview />;
}
