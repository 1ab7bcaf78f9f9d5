import type { VNode } from 'preact';
import { BINDING, type Brew, FINISHES, TINTS } from '../../../sim/career/content/brews.ts';
import { about } from '../../../sim/career/content/things.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { bindable, priceOfEdition, suits } from '../../../sim/career/home/bindery.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { BookCover } from '../books/book.tsx';
import { ChooseTitle } from '../books/choose-title.tsx';
import { describeCost, nameOf } from '../names.ts';
import { SmallPrint } from '../parts/drawers.tsx';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { PictureOf } from '../things/picture-of.tsx';
import { ReservedThing } from '../things/reserved.tsx';

/** What a brew binds, for whom, and which books its colour suits. */
export function purposeOf({ finish, tint }: Brew): string {
  const text = homeText.value.cauldron;
  const [one, other] = TINTS[tint].suits;
  const use = text.use(text.binds[finish], townNewsText.value.buyers[finish], FINISHES[finish].days);
  return `${use} ${text.suits(traitText.value[one].name, traitText.value[other].name)}`;
}

export function Bindery(): VNode {
  const text = homeText.value.bindery;
  const play = usePlay();
  const { career } = play;
  const { editions, store } = career.home;
  const cost = homeText.value.craft.takes(
    describeCost({ energy: BINDING.energy, needs: store.paper ? { paper: 1 } : {} }),
  );
  return (
    <>
      <h3>{text.title}</h3>
      {editions.map(({ title, brew, dueOn, price }) => (
        <Item
          key={title}
          title={titleText.value[title].name}
          detail={text.waiting(townNewsText.value.buyers[(about(brew).brew as Brew).finish], dueOn, price)}
          picture={<BookCover title={title} />}
        />
      ))}
      {thingsIn(store)
        .flatMap((thing) => about(thing).brew ?? [])
        .map((brew) => (
          <Item
            key={brew.id}
            title={nameOf(brew.id)}
            detail={`${text.price(priceOfEdition(career, brew.id, false), priceOfEdition(career, brew.id, true))} ${cost}`}
            picture={<PictureOf thing={brew.id} />}
            below={<ReservedThing thing={brew.id} />}
          >
            <ChooseTitle
              heading={nameOf(brew.id)}
              help={purposeOf(brew)}
              titles={bindable(career, brew.finish)}
              actionFor={(title) => ({ type: 'bind', brew: brew.id, title })}
              onDone={(_, title) => play.say(suits({ brew: brew.id, title }) ? text.suited : text.unsuited)}
            >
              {text.button}
            </ChooseTitle>
          </Item>
        ))}
      <SmallPrint lines={[text.help(BINDING.places)]} />
    </>
  );
}
