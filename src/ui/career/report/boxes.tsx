import { cycle } from '../../../art/kit/palette.ts';
import { FindPicture, SecondHandBox } from '../../../art/things/second-hand-box.tsx';
import { leftInBox } from '../../../sim/career/books/boxes.ts';
import { fitsOf } from '../../../sim/career/books/match.ts';
import { sizeOf } from '../../../sim/career/books/packing.ts';
import type { BoughtBox, BoxItem, BoxOffer } from '../../../sim/career/core/books.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { boxText } from '../../../text/bundles/career/finds.ts';
import { Live } from '../../parts/live.tsx';
import { addressOf, BOOK_PATHS, PATHS } from '../addresses.ts';
import { Wishes } from '../awaited/wish.tsx';
import { Book } from '../books/book.tsx';
import { readerWords } from '../books/reader-words.ts';
import { describeGains } from '../gains.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Done } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import './boxes.css';
import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';

type Look = 0 | 1 | 2;

function hintOf({ trait }: BoxOffer, day: number): string {
  return cycle(boxText.value.hints[trait], day);
}

function Offers(): VNode {
  const text = booksText.value.boxes;
  const { day, books } = usePlay().career;
  return (
    <>
      <p class="help">{text.help}</p>
      {books.offers.map((offer, index) => (
        <div key={offer.size} class="box-offer" role="group" aria-label={hintOf(offer, day)}>
          <SecondHandBox look={offer.size as Look} />
          <p>
            {hintOf(offer, day)} <small class="help">{text.count(sizeOf(offer).holds)}</small>
          </p>
          <ActionButton action={{ type: 'buyBox', offer: index }}>{text.buy(sizeOf(offer).price)}</ActionButton>
        </div>
      ))}
    </>
  );
}

function Found({ item }: { item: BoxItem }): VNode {
  const text = booksText.value.boxes;
  const { wishList } = usePlay().career.books;
  if (item.kind === 'find') {
    const { name, detail } = boxText.value.finds[item.find];

    return (
      <span class="book-card">
        <FindPicture />
        <span class="book-words">
          <strong>{name}</strong> <em class="book-mark">{text.kinds.find} </em>
          <span class="blurb">{detail}</span> <Done>{describeGains(item.gains)}</Done>
        </span>
      </span>
    );
  }
  const { kind, title } = item;
  const wish = kind === 'new' && wishList.find(({ ask, title: promised }) => !promised && fitsOf(ask).includes(title));
  const wisher = wish && readerWords.value?.readerOf(wish.ask).name;
  return (
    <>
      <Book title={title} mark={text.kinds[kind]}>
        {{ new: undefined, double: '', damaged: text.damaged }[kind]}
      </Book>
      {wish && <p class="tip achieved">{wisher ? text.wishedBy(wisher) : text.wished}</p>}
    </>
  );
}

function Unpacking({ box }: { box: BoughtBox }): VNode {
  const { boxes: text, catalogue } = booksText.value;
  const play = usePlay();
  const left = leftInBox(play.career);
  const taken = box.contents.slice(0, box.opened);
  const hasNew = taken.some((item) => item.kind === 'new' || item.kind === 'damaged');
  return (
    <>
      <div class="box-open" data-focus-heir>
        <SecondHandBox look={box.offer as Look} open={box.opened > 0} />
        {left ? (
          <Button look="accent" onClick={() => play.act({ type: 'takeFromBox' })}>
            <Live>{text.takeOut(left)}</Live>
          </Button>
        ) : hasNew ? (
          <a class="button green" href={addressOf(...BOOK_PATHS.catalogue)}>
            {catalogue.open}
          </a>
        ) : (
          <p class="help">{text.empty}</p>
        )}
      </div>
      {/* The latest lies on top, under the box. */}
      <div class="box-items" aria-live="polite">
        {taken
          .map((item, index) => (
            <div key={index} class={`box-item box-${item.kind}`}>
              <Found item={item} />
            </div>
          ))
          .reverse()}
      </div>
    </>
  );
}

/** The evening's three boxes, and then the one that was bought. */
export function Boxes(): VNode {
  const text = booksText.value.boxes;
  const { box, wishList } = usePlay().career.books;
  return (
    <>
      <section class="card stack" aria-label={text.title}>
        <div class="place-head">
          <FocusedHeading>{text.title}</FocusedHeading>
          <a href={addressOf(...PATHS.shop)}>{text.back}</a>
        </div>
        {box ? <Unpacking box={box} /> : <Offers />}
      </section>
      {wishList.length > 0 && (
        <section class="slips" aria-label={booksText.value.wishes.title}>
          <Wishes />
        </section>
      )}
    </>
  );
}
