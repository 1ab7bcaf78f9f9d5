import type { VNode } from 'preact';
import { ThingPicture } from '../../../art/things/thing-picture.tsx';
import { BOOK_IDS } from '../../../sim/career/content/goods.ts';
import { DESK_TOOLS, MINE_TOOLS } from '../../../sim/career/content/materials.ts';
import { RECIPES, REPAIR, type RecipeId, type Table } from '../../../sim/career/content/recipes.ts';
import { about } from '../../../sim/career/content/things.ts';
import { unlessLargeTable } from '../../../sim/career/core/access.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { copiesRepaired, isTool } from '../../../sim/career/home/making.ts';
import { keysOf } from '../../../sim/table.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { goodsText, thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Button } from '../../parts/button.tsx';
import { BOOK_PATHS, goTo } from '../addresses.ts';
import { describeCost, describeLack } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Done, Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { fateOnceMade } from '../things/fate.ts';
import { ReservedNeeds, ReservedThing } from '../things/reserved.tsx';
import { Bindery } from './bindery.tsx';

function purposeOf(career: Career, recipe: RecipeId): string {
  const text = homeText.value.craft;
  if (recipe === 'folder') return text.folder(DESK_TOOLS.folder.moreCopies);
  if (recipe === 'readingLamp') return text.readingLamp(DESK_TOOLS.readingLamp.energySaved);
  if (isTool(recipe)) return text.tool(text.kinds[MINE_TOOLS[recipe].kind]);
  const { makes } = RECIPES[recipe];
  if (!about(recipe).price) return text.part;
  return `${makes ? text.makes(makes) : ''} ${fateOnceMade(career, recipe, makes)}`.trim();
}

function Recipe({ recipe }: { recipe: RecipeId }): VNode {
  const text = homeText.value.craft;
  const play = usePlay();
  const { career } = play;
  const name = thingText.value.names[recipe];
  const { table, needs } = RECIPES[recipe];
  const cost = text.takes(describeCost(RECIPES[recipe]));
  // The large table's tools take days of digging.
  const question =
    table === 'large' && isTool(recipe) ? { title: text.ask(name), detail: cost, confirm: text.confirm } : undefined;
  const held = !isTool(recipe) && career.home.store[recipe];
  const isOwned = isTool(recipe) && career.home.tools.includes(recipe);
  return (
    <Item
      title={name}
      mark={!!held && <Done>{`×${held}`}</Done>}
      detail={`${purposeOf(career, recipe)} ${isOwned ? '' : cost}`}
      picture={<ThingPicture thing={recipe} />}
      below={
        <>
          {!isTool(recipe) && <ReservedThing thing={recipe} />}
          {!isOwned && <ReservedNeeds needs={needs} />}
        </>
      }
    >
      {isOwned ? (
        <Done>{text.owned}</Done>
      ) : (
        <ActionButton action={{ type: 'craft', recipe }} question={question} onDone={() => play.say(text.made(name))}>
          {text.button}
        </ActionButton>
      )}
    </Item>
  );
}

function Repairs(): VNode {
  const text = homeText.value.craft;
  const play = usePlay();
  const copies = copiesRepaired(play.career);
  return (
    <Item
      title={text.repair}
      detail={`${text.repairDetail(copies)} ${text.takes(describeCost(REPAIR))}`}
      picture={<ThingPicture thing="damagedBook" />}
    >
      {BOOK_IDS.map((shelf, index) => (
        <ActionButton
          key={shelf}
          quiet={index > 0}
          action={{ type: 'repair', shelf }}
          onDone={() => play.say(text.repaired(copies, goodsText.value[shelf].title))}
        >
          {goodsText.value[shelf].short}
        </ActionButton>
      ))}
    </Item>
  );
}

export function Workbench({ table }: { table: Table }): VNode {
  const text = homeText.value.craft;
  const { career } = usePlay();

  const shut = unlessLargeTable(career);
  if (table === 'large' && shut) return <p class="help">{describeLack(shut)}</p>;

  const books = booksText.value;
  const damaged = career.books.damaged.length;
  // Until Pak Gono has spoken of the mine and the villages, what needs their ore or paper would only puzzle.
  const recipes = keysOf(RECIPES).filter((id) => RECIPES[id].table === table && !(shut && RECIPES[id].needs));
  const [first, ...rest] = recipes.map((recipe) => <Recipe key={recipe} recipe={recipe} />);
  const tools = keysOf(MINE_TOOLS)
    .filter((tool) => recipes.includes(tool))
    .map((tool) => text.odds(thingText.value.names[tool], Math.round(MINE_TOOLS[tool].odds * 100)));
  return (
    <>
      {table === 'large' && (
        <Item title={text.map}>
          <Button onClick={() => goTo('kota', 'dusun')}>{text.planTrip}</Button>
        </Item>
      )}
      {first}
      {table === 'small' && (
        <>
          <Repairs />
          <Item title={books.detail.toRead} detail={damaged ? books.detail.toMend(damaged) : undefined}>
            <Button onClick={() => goTo(...BOOK_PATHS.catalogue)}>{books.catalogue.title}</Button>
          </Item>
        </>
      )}
      {rest}
      <SmallPrint lines={[text.help, ...tools]} />
      {table === 'large' && <Bindery />}
    </>
  );
}
