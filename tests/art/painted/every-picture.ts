import type { Picture } from '../../../src/art/kit/painted/sprite.ts';
import { cycle } from '../../../src/art/kit/palette.ts';
import { CAST, dressed, styled } from '../../../src/art/people/cast.ts';
import { looksFrom, OWNER_LOOKS } from '../../../src/art/people/looks.ts';
import { visitorsAfter } from '../../../src/art/shop/askers.tsx';
import { crowdAfter, NOBODY } from '../../../src/art/shop/crowd.ts';
import { shopSprites } from '../../../src/art/shop/shop-sprites.ts';
import type { ShopView } from '../../../src/art/shop/view.ts';
import { EVENT_IDS } from '../../../src/sim/career/content/events.ts';
import { EXTENSION_IDS } from '../../../src/sim/career/content/extensions.ts';
import { PIECE_IDS } from '../../../src/sim/career/content/furniture.ts';
import { SHELF_IDS } from '../../../src/sim/career/content/goods.ts';
import { SHOP_LOOKS } from '../../../src/sim/career/content/own.ts';
import { OUTFITS } from '../../../src/sim/career/content/rooms.ts';
import { CHAPTER_IDS } from '../../../src/sim/career/content/scenes/chapters.ts';
import { STYLES } from '../../../src/sim/career/content/styles.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { WEEK_IDS } from '../../../src/sim/career/content/weeks.ts';
import { keysOf } from '../../../src/sim/table.ts';

const BUBBLES = ['served', 'browsing', 'dear', 'noStock', 'impatient'] as const;
const TAPPABLE = { label: 'Ketuk', whyNot: undefined, onTap() {} };

/** So many of a list's members, from the nth on. */
const some = <T>(list: readonly T[], n: number, count: number): T[] =>
  Array.from({ length: count }, (_, at) => cycle(list, n + at));

const dress = (look: number) => Object.values(CAST)[look] ?? looksFrom(look);

function ownerOf(n: number) {
  const { top, cloth, colour } = OUTFITS;
  const outfit = { top: cycle(top, n), cloth: cycle(cloth, n), colour: cycle(colour, n >> 2) };
  return styled(dressed(OWNER_LOOKS, outfit), some(keysOf(STYLES), n, n % 3));
}

function customersOf(n: number): ShopView['customers'] {
  const customer = (id: number, spot, bubble?) => ({
    id,
    spot,
    bubble,
    look: id < 3 ? n + id * 1000 : 0,
    name: id === 1 ? 'Sari' : undefined,
    patience: id < 3 ? ((n + id) % 13) / 12 : 1,
    carrying: id < 3 ? some(SHELF_IDS, n, n % 4) : [],
    serve: TAPPABLE,
    called: id === 2,
  });
  const queue = Array.from({ length: n % 10 ? 2 : 30 }, (_, place) => customer(place + 2, { at: 'queue', place }));
  const leaver = customer(0, { at: 'exit' }, { kind: cycle(BUBBLES, n), text: 'Mahal' });
  return [leaver, customer(1, { at: 'till', till: n % 2 }), ...queue];
}

/** Each part runs through all of its kinds as n grows, at its own pace. */
function viewOf(n: number): ShopView {
  return {
    label: 'Toko',
    frontage: {
      name: 'Toko Buku Senja',
      ems: 1 + (n % 30),
      sign: cycle(keysOf(SHOP_LOOKS.sign), n),
      walls: cycle(keysOf(SHOP_LOOKS.walls), n >> 1),
      awning: cycle(keysOf(SHOP_LOOKS.awning), n >> 2),
    },
    hour: 8 + (n % 29) / 2,
    event: cycle(EVENT_IDS, n),
    week: cycle(WEEK_IDS, Math.floor(n / 3)),
    extensions: some(EXTENSION_IDS, n, n % (EXTENSION_IDS.length + 1)),
    lingering: some(EXTENSION_IDS, n, 2).map((place) => ({ place, look: n })),
    minuteMs: 0,
    door: cycle(['open', 'held', 'closed'], n),
    sign: { ...TAPPABLE, face: 'Buka', prompt: 'Tutup toko' },
    shelves: SHELF_IDS.slice(0, n % 7 ? undefined : 3).map((kind, at) => ({
      ...TAPPABLE,
      kind,
      name: 'Rak',
      items: (n + at) % 13,
      pictured: Math.min(10, (n + at) % 13),
      boxed: (n % 5) * 9,
      awaited: (n % 3) * 9,
      tiers: { refill: n % 4, capacity: (n >> 2) % 4, price: (n >> 4) % 4 },
      called: (n + at) % 7 === 0,
    })),
    customers: customersOf(n),
    table: {
      ...TAPPABLE,
      titles: some(TITLE_IDS, n, 1 + (n % 9)),
      signed: some(TITLE_IDS, n, n % 3),
      sold: n % 5 ? undefined : { title: cycle(TITLE_IDS, n), isSigned: n % 2 === 0, text: 'Terjual', minute: n },
    },
    askers: [{ ...TAPPABLE, whyNot: n % 2 ? 'Sibuk' : undefined, id: 0, look: n, answered: false }],
    ownerAt: cycle([undefined, 'advise', ...SHELF_IDS], n),
    helpers: some([n + 1, n + 2, n + 3], 0, n % 4),
    marketing: n % 4,
    chapters: CHAPTER_IDS.slice(0, n % 6),
    furniture: some(PIECE_IDS, n, 7),
    inChair: n % 3 ? n : undefined,
    cat: { ...TAPPABLE, strokes: n % 4 },
    sale: { id: n, till: 0, text: '+Rp145' },
    celebration: { text: 'Level 2', titles: some(TITLE_IDS, n, n % 4), onShown() {} },
    places: undefined,
    deserted: n % 11 === 0,
    displayCase: n % 6 ? n % 13 : undefined,
    hint: undefined,
  };
}

/** The pictures of enough made-up shops to show every title, piece, resident, outfit, look, week and sky. */
export function everyPicture(): Picture[] {
  const pictures = TITLE_IDS.flatMap((_, n) => {
    const view = viewOf(n);
    const crowd = crowdAfter(NOBODY, view.customers, 0, 400);
    const people = { crowd, visitors: visitorsAfter([], view.askers, 0), owner: ownerOf(n), dress };
    return shopSprites(view, people).flatMap((sprite) => sprite.pictures);
  });
  return [...new Map(pictures.map((one) => [one.name, one])).values()];
}
