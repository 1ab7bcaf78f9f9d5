import type { ComponentChildren, VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { BrewPicture, DishPicture, type Thing, ThingPicture } from '../../../art/things/thing-picture.tsx';
import type { Career } from '../../../sim/career/core/career.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import type { Spot } from '../addresses.ts';
import { Drawer } from '../parts/drawers.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { drawerOf, spotsIn, type Whereabouts } from './whereabouts.ts';

const EMBLEMS: { readonly [At in Spot]?: Thing } = {
  smallTable: 'bookmark',
  largeTable: 'journal',
  store: 'chest',
  recipeBook: 'notebook',
  counter: 'cake',
  fridge: 'fridge',
  keepsakes: 'jar',
  passage: 'lantern',
  decor: 'fern',
};

function emblemOf(career: Career, spot: Spot): VNode {
  if (spot === 'wardrobe') return <Portrait looks={ownerLooks(career)} size={42} />;
  if (spot === 'stove') return <DishPicture base="banana" way="fried" flavour="chocolate" />;
  if (spot === 'cauldron') return <BrewPicture finish="ink" ore="copper" tint="soot" />;
  return <ThingPicture thing={EMBLEMS[spot] ?? career.home.bed} />;
}

interface Props {
  where: Whereabouts;
  /** At a worktop the picture is where the work is, so it stays in sight. */
  keepsPicture: boolean;
  onGo(spot: Spot | undefined): void;
  /** What the open line holds. */
  children: ComponentChildren;
}

/** Everything in a room, as one list. */
export function RoomList({ where, keepsPicture, onGo, children }: Props): VNode {
  const text = homeText.value;
  const { career } = usePlay();
  const names = { ...text.spots, stove: text.cooking, fridge: text.appliances };
  const open = where.spot && drawerOf(where.spot);
  return (
    <div class="drawers" role="group" aria-label={text.spotsLabel}>
      {spotsIn(where.room)
        .filter((spot) => drawerOf(spot) === spot)
        .map((spot) => (
          <Drawer
            key={spot}
            name={names[spot]}
            picture={emblemOf(career, spot)}
            isOpen={spot === open}
            reveal={!keepsPicture && where}
            onToggle={() => onGo(spot === open ? undefined : spot)}
          >
            {children}
          </Drawer>
        ))}
    </div>
  );
}
