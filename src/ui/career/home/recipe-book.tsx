import type { VNode } from 'preact';
import type { Classic } from '../../../sim/career/content/dishes.ts';
import { CLASSICS, DISHES, type Dish, type DishId, isClassic } from '../../../sim/career/content/dishes.ts';
import { about } from '../../../sim/career/content/things.ts';
import { knows } from '../../../sim/career/core/books.ts';
import { keysOf } from '../../../sim/table.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { Button } from '../../parts/button.tsx';
import { BookCover } from '../books/book.tsx';
import { nameOf, plainNameOf } from '../names.ts';
import { SmallPrint } from '../parts/drawers.tsx';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { PictureOf } from '../things/picture-of.tsx';

export function RecipeBook({ onChoose }: { onChoose(dish: Dish): void }): VNode {
  const text = homeText.value.recipeBook;
  const { career } = usePlay();
  const { recipes } = career.home;

  const tried = (id: DishId): VNode => (
    <Item
      key={id}
      title={nameOf(id)}
      detail={isClassic(id) ? plainNameOf(id) : undefined}
      picture={<PictureOf thing={id} />}
    >
      <Button onClick={() => onChoose(about(id).dish as Dish)}>{text.again}</Button>
    </Item>
  );
  const isHinted = (id: Classic): boolean => knows(career, CLASSICS[id]);
  const untried = keysOf(CLASSICS).filter((id) => !recipes.includes(id));
  const unhinted = untried.filter((id) => !isHinted(id)).length;

  return (
    <>
      {untried.filter(isHinted).map((id) => (
        <Item
          key={id}
          title={text.unknown}
          detail={text.from(titleText.value[CLASSICS[id]].name, text.clues[id])}
          picture={<BookCover title={CLASSICS[id]} />}
        />
      ))}
      {unhinted > 0 && <p class="tip">{text.inMissingBooks(unhinted)}</p>}
      {[...recipes].sort((a, b) => Number(isClassic(b)) - Number(isClassic(a))).map(tried)}
      <SmallPrint lines={[text.help(recipes.length, DISHES.length)]} />
    </>
  );
}
