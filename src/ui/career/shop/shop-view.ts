import type { Tappable } from '../../../art/kit/tappable.ts';
import { QUEUE_BUTTONS } from '../../../art/shop/layout.ts';
import type { CustomerView, ShelfView, ShopView, Spot } from '../../../art/shop/view.ts';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import { CASHIER_LEVELS } from '../../../sim/career/content/staff.ts';
import { unlessHome } from '../../../sim/career/core/access.ts';
import { weekOf } from '../../../sim/career/core/calendar.ts';
import { isSigned } from '../../../sim/career/core/cards.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Shelf } from '../../../sim/career/core/shelf.ts';
import { inBoxes, onOrder, onShelf } from '../../../sim/career/core/stock.ts';
import { type Customer, isQueuing, patienceLeft, queueOf } from '../../../sim/career/core/today.ts';
import { spouseAtTill } from '../../../sim/career/core/town.ts';
import { onSale } from '../../../sim/career/home/display-case.ts';
import { chaptersTold } from '../../../sim/career/scenes/chapters.ts';
import { luckOfCustomer } from '../../../sim/career/shop/draws.ts';
import { wasOnlyBrowsing } from '../../../sim/career/shop/losses.ts';
import { isCalled } from '../../../sim/career/shop/owner.ts';
import { branch } from '../../../sim/luck.ts';
import { sum } from '../../../sim/table.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { goodsText, shopText } from '../../../text/bundles/career/common.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { BOOK_PATHS, goTo } from '../addresses.ts';
import { lookOfReader } from '../books/reader-looks.ts';
import { readerWords } from '../books/reader-words.ts';
import { saleFromTable } from '../news.ts';
import { frontageOf } from '../own/frontage.tsx';
import { doorway, lever } from '../parts/tappable.ts';
import type { Play } from '../play.ts';
import { lookOf, skyOver } from '../staging.ts';
import { hintsFor } from './hints.ts';
import { inChairOf, lingerersOf } from './lingerers.ts';

const HINT_SPOTS = {
  order: 'stock',
  serve: 'queue',
  fill: 'shelf',
  close: 'sign',
  advise: 'asker',
  till: 'queue',
} as const;

function shelfView(play: Play, shelf: Shelf): ShelfView {
  const { id } = shelf;
  const [items, boxed] = [onShelf(shelf), inBoxes(shelf)];
  return {
    ...lever(play, shopText.value.fill(goodsText.value[id].title, items, boxed), { type: 'fill', shelf: id }),
    kind: id,
    name: goodsText.value[id].short,
    items,
    pictured: Math.min(items, SETTINGS.shelf.pictured),
    boxed,
    awaited: onOrder(shelf),
    tiers: { refill: 0, capacity: 0, price: 0, ...shelf.tiers },
    called: isCalled(play.career.today, id),
  };
}

function spotOf(customer: Customer, place: number): Spot {
  switch (customer.phase) {
    // They make straight for their shelf, which keeps the doorway clear.
    case 'entering':
    case 'shopping':
      return { at: 'shelf', shelf: customer.shelf };
    case 'paying':
      return customer.till === null ? { at: 'queue', place } : { at: 'till', till: customer.till };
    case 'leaving':
      return { at: 'exit' };
  }
}

function bubbleOf(career: Career, customer: Customer): CustomerView['bubble'] {
  const kind = customer.verdict === 'dear' && wasOnlyBrowsing(career, customer) ? 'browsing' : customer.verdict;
  return kind ? { kind, text: shopText.value.bubbles[kind] } : undefined;
}

function serving(play: Play, { id }: Customer, place: number, patience: number, name: string | undefined): Tappable {
  const text = shopText.value;
  // In tens, so that a screen reader isn't told of every minute.
  const percent = Math.ceil(patience * 10) * 10;
  const label = name ? text.serveRegular(name, percent) : text.serveOne(place + 1, percent);
  return lever(play, label, { type: 'serve', customer: id });
}

function customerView(play: Play, career: Career, customer: Customer, place: number): CustomerView {
  const { id, resident } = customer;
  const patience = patienceLeft(customer, career.today.minute);
  const name = resident ? residentText.value[resident].short : undefined;
  return {
    id,
    look: resident ? lookOf(resident) : luckOfCustomer(career, id),
    name,
    spot: spotOf(customer, place),
    patience,
    carrying: customer.basket.map(({ shelf }) => shelf),
    bubble: bubbleOf(career, customer),
    serve: isQueuing(customer) && place < QUEUE_BUTTONS ? serving(play, customer, place, patience, name) : undefined,
    called: isCalled(career.today, id),
  };
}

function hintView(career: Career): ShopView['hint'] {
  const [hint] = hintsFor(career);
  return hint && { about: HINT_SPOTS[hint], content: shopText.value.hints[hint] };
}

function tableView(play: Play): ShopView['table'] {
  const toCatalogue = doorway(play, booksText.value.table, () => goTo(...BOOK_PATHS.catalogue));
  const { career } = play;
  const titles = career.books.table;
  const sale = saleFromTable(career);
  return {
    ...toCatalogue,
    titles,
    signed: titles.filter((title) => isSigned(career, title)),
    sold: sale && { ...sale, isSigned: isSigned(career, sale.title) },
  };
}

function askerViews(play: Play): ShopView['askers'] {
  const { asked, askers } = play.career.today;
  const heard = play.listeningTo.value;
  return (heard && !askers.includes(heard) ? [...askers, heard] : askers).map((ask) => {
    const text = booksText.value.advice;
    const name = readerWords.value?.readerOf(ask).name;
    const listen = (): void => {
      play.listeningTo.value = ask;
    };
    const tappable = doorway(play, name ? text.asker(name) : text.title, listen);
    return { ...tappable, id: asked.indexOf(ask), look: lookOfReader(ask), answered: !askers.includes(ask) };
  });
}

/** Puts the career into the terms of its picture. */
export function shopView(play: Play, minuteMs: number): ShopView {
  const text = shopText.value;
  const { career } = play;
  const { today } = career;
  const queue = queueOf(today);
  const spouse = spouseAtTill(career);
  const door = today.closed ? 'closed' : today.doorHeld ? 'held' : 'open';
  return {
    label: text.scene,
    frontage: frontageOf(career),
    ...skyOver(career),
    week: weekOf(career.day),
    extensions: career.growth.extensions,
    chapters: chaptersTold(career),
    lingering: lingerersOf(career),
    inChair: inChairOf(career),
    minuteMs,
    door,
    sign: {
      ...lever(play, text.close, { type: 'close' }),
      face: text.sign[door],
      prompt: text.close,
    },
    shelves: career.shelves.map((shelf) => shelfView(play, shelf)),
    customers: today.customers.map((customer) => customerView(play, career, customer, queue.indexOf(customer))),
    table: tableView(play),
    askers: askerViews(play),
    ownerAt: today.task?.kind === 'fill' ? today.task.shelf : today.task?.kind === 'advise' ? 'advise' : undefined,
    helpers: [
      ...CASHIER_LEVELS.slice(0, career.growth.cashiers).map((_, cashier) => branch(career.seed, -2 - cashier)),
      ...(spouse ? [lookOf(spouse)] : []),
    ],
    marketing: today.closed ? career.growth.campaign : today.campaign,
    furniture: career.growth.furniture.map((piece) => piece ?? undefined),
    places: undefined,
    deserted: false,
    displayCase: unlessHome(career) ? undefined : sum(onSale(career, 'ware'), (thing) => career.home.store[thing] ?? 0),
    hint: today.closed ? undefined : hintView(career),
  };
}
