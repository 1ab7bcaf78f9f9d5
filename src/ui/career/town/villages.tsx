import type { VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { VillageMap } from '../../../art/town/villages/village-map.tsx';
import { VillageScene } from '../../../art/town/villages/village-scene.tsx';
import { VILLAGER_LOOKS } from '../../../art/town/villages/villagers.ts';
import { KEEPER_LOOKS } from '../../../art/year/correspondents.ts';
import { BOOK_IDS, type BookId } from '../../../sim/career/content/goods.ts';
import { PARCEL_PRICE } from '../../../sim/career/content/villagers.ts';
import { TRIPS, VILLAGE_IDS, VILLAGES, type VillageId } from '../../../sim/career/content/villages.ts';
import { claimsOnShelf } from '../../../sim/career/core/claims.ts';
import { villagersOf } from '../../../sim/career/villages/parcels.ts';
import { siteOf } from '../../../sim/career/villages/sites.ts';
import { cartload, energyToLoad, likelySales, villagePrice } from '../../../sim/career/villages/trips.ts';
import { goodsText, townNewsText } from '../../../text/bundles/career/common.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, PATHS, YEAR_PATHS } from '../addresses.ts';
import { ParcelSlip, questionBeforeLoading } from '../awaited/parcel.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Place, Tale } from '../parts/place.tsx';
import { doorway, lever } from '../parts/tappable.ts';
import { usePlay } from '../play.ts';
import { skyOver } from '../staging.ts';
import { Reserved } from '../things/reserved.tsx';
import { backToTown } from './back-to-town.ts';

const titleOf = (id: VillageId): string => townText.value.villages.title(townNewsText.value.villages[id]);
const aboutVillage = (seed: number, id: VillageId): string =>
  townText.value.villages.about(siteOf(seed, id).houses, goodsText.value[VILLAGES[id].likes].title);

function Tonight(): VNode | null {
  const { trip } = usePlay().career.villages;
  return (
    trip && (
      <Tale>
        {townText.value.villages.planned(trip.count, goodsText.value[trip.book].title, titleOf(trip.village))}
      </Tale>
    )
  );
}

function Cartload({ village, book }: { village: VillageId; book: BookId }): VNode {
  const text = townText.value.villages;
  const { career } = usePlay();
  const { title } = goodsText.value[book];
  const count = cartload(career, book);
  const { min, max } = likelySales(career, village, book);

  return (
    <Item
      title={title}
      detail={text.load(count, min < max ? `${min}–${max}` : `${max}`, villagePrice(book))}
      below={<Reserved claims={claimsOnShelf(career, book)} />}
    >
      <ActionButton action={{ type: 'planTrip', village, book }} question={questionBeforeLoading(career, book)}>
        {text.send}
      </ActionButton>
    </Item>
  );
}

function Village({ village }: { village: VillageId }): VNode {
  const text = townText.value.villages;
  const play = usePlay();
  const { career } = play;
  const { landmark } = VILLAGES[village];
  const { place } = mineText.value.hidden[landmark];
  const found = career.home.keepsakes.includes(landmark);
  const lookInto = { type: 'lookInto', village } as const;
  const enter = (): void => goTo('kota', 'temuan', landmark);
  return (
    <Place
      title={titleOf(village)}
      back={{ label: text.back, to: PATHS.villages }}
      picture={
        <VillageScene
          label={titleOf(village)}
          houses={siteOf(career.seed, village).houses}
          landmark={landmark}
          people={villagersOf(village).map((id) => VILLAGER_LOOKS[id])}
          {...skyOver(career)}
          look={found ? doorway(play, place, enter) : lever(play, place, lookInto, enter)}
        />
      }
    >
      <section class="slips" aria-label={text.people}>
        {villagersOf(village).map((id) => (
          <ParcelSlip key={id} villager={id} isAtHome />
        ))}
      </section>
      <Panel title={text.cart} help={aboutVillage(career.seed, village)}>
        <Tonight />
        {!career.villages.trip && BOOK_IDS.map((book) => <Cartload key={book} village={village} book={book} />)}
        <SmallPrint lines={[text.help, text.effort(energyToLoad(career)), text.peopleHelp(PARCEL_PRICE)]} />
      </Panel>

      <div class="card">
        <Item title={place} detail={found ? undefined : text.lookDetail(TRIPS.lookEnergy)}>
          {found ? (
            <Button onClick={enter}>{text.lookInto}</Button>
          ) : (
            <ActionButton action={lookInto} onDone={enter}>
              {text.lookInto}
            </ActionButton>
          )}
        </Item>
        {career.villages.seen.includes(village) && (
          <Item title={text.garden} picture={<Portrait looks={KEEPER_LOOKS[village]} size={48} />}>
            <Button onClick={() => goTo(YEAR_PATHS.gardens, village)}>{text.choose}</Button>
          </Item>
        )}
      </div>
    </Place>
  );
}

export function Villages({ name }: { name: string | undefined }): VNode {
  const text = townText.value.villages;
  const play = usePlay();
  const { seed, villages } = play.career;
  const chosen = VILLAGE_IDS.find((id) => id === name);
  if (chosen) return <Village village={chosen} />;

  const title = townText.value.places.villages.name;
  const sites = VILLAGE_IDS.map((id) => ({
    ...siteOf(seed, id),
    ...doorway(play, titleOf(id), () => goTo(...PATHS.villages, id)),
    name: townNewsText.value.villages[id],
    landmark: VILLAGES[id].landmark,
    visited: villages.seen.includes(id),
    cartBound: villages.trip?.village === id,
  }));
  return (
    <Place
      title={title}
      back={backToTown()}
      picture={<VillageMap label={title} town={townText.value.name} villages={sites} />}
    >
      <Panel title={text.cart}>
        <Tonight />
        {sites.map(({ id, label, onTap }) => (
          <Item
            key={id}
            title={label}
            detail={aboutVillage(seed, id)}
            below={
              <span>
                {villagersOf(id).map((villager) => (
                  <Portrait key={villager} looks={VILLAGER_LOOKS[villager]} size={40} />
                ))}
              </span>
            }
          >
            <Button onClick={onTap}>{text.choose}</Button>
          </Item>
        ))}
        <SmallPrint lines={[text.help]} />
      </Panel>
    </Place>
  );
}
