import type { VNode } from 'preact';
import { ThingPicture } from '../../../art/things/thing-picture.tsx';
import { TOOLS } from '../../../sim/career/content/materials.ts';
import { RECIPES, type RecipeId, type Table } from '../../../sim/career/content/recipes.ts';
import { about } from '../../../sim/career/content/things.ts';
import { unlessLargeTable } from '../../../sim/career/core/access.ts';
import { isTool } from '../../../sim/career/home/making.ts';
import { keysOf } from '../../../sim/table.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { thingText } from '../../../text/bundles/career/common.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Button } from '../../parts/button.tsx';
import { BOOK_PATHS, goTo } from '../addresses.ts';
import { describeCost, describeLack } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

function purposeOf(recipe: RecipeId): string {
  const text = homeText.value.craft;
  if (isTool(recipe)) return text.tool(text.kinds[TOOLS[recipe].kind], Math.round(TOOLS[recipe].odds * 100));
  const { price } = about(recipe);
  return price ? text.sells(RECIPES[recipe].makes ?? 1, price) : text.part;
}

export function Workbench({ table }: { table: Table }): VNode {
  const text = homeText.value.craft;
  const play = usePlay();
  const { career } = play;
  const title = homeText.value.spots[`${table}Table`];
  const shut = table === 'large' && unlessLargeTable(career);
  if (shut) return <Panel title={title} help={describeLack(shut)} />;

  const books = booksText.value;
  const damaged = career.books.damaged.length;
  // Until Pak Gono has spoken of the mine, a list of tools and ore would only puzzle.
  const recipes = keysOf(RECIPES).filter(
    (id) => RECIPES[id].table === table && (id === 'bookmark' || !unlessLargeTable(career)),
  );
  return (
    <Panel title={title} help={recipes.some(isTool) ? `${text.help} ${text.toolsHelp}` : text.help}>
      {table === 'large' && (
        <Item title={text.map}>
          <Button onClick={() => goTo('kota', 'dusun')}>{text.planTrip}</Button>
        </Item>
      )}
      {table === 'small' && (
        <Item title={books.detail.toRead} detail={damaged ? books.detail.toMend(damaged) : undefined}>
          <Button onClick={() => goTo(...BOOK_PATHS.catalogue)}>{books.catalogue.title}</Button>
        </Item>
      )}
      {recipes.map((recipe) => {
        const name = thingText.value.names[recipe];
        const cost = text.takes(describeCost(RECIPES[recipe]));
        // The large table's tools take days of digging.
        const question =
          table === 'large' && isTool(recipe)
            ? { title: text.ask(name), detail: cost, confirm: text.confirm }
            : undefined;
        const held = !isTool(recipe) && career.home.store[recipe];
        return (
          <Item
            key={recipe}
            title={name}
            mark={!!held && <Done>{`×${held}`}</Done>}
            detail={`${purposeOf(recipe)} ${cost}`}
            picture={<ThingPicture thing={recipe} />}
          >
            {isTool(recipe) && career.home.tools.includes(recipe) ? (
              <Done>{text.owned}</Done>
            ) : (
              <ActionButton
                action={{ type: 'craft', recipe }}
                question={question}
                onDone={() => play.say(text.made(name))}
              >
                {text.button}
              </ActionButton>
            )}
          </Item>
        );
      })}
    </Panel>
  );
}
