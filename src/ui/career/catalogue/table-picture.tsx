import { render } from 'preact';
import { CoverArt } from '../../../art/books/cover.tsx';
import { lightAt } from '../../../art/kit/outdoors/daylight.ts';
import type { Art } from '../../../art/kit/shapes.tsx';
import { at } from '../../../art/kit/shapes.tsx';
import type { Size } from '../../../art/kit/stage.tsx';
import { OwnFrontage } from '../../../art/shop/frontage.tsx';
import { shopWithOwner } from '../../../art/shop/shop-portrait.tsx';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { pickerText } from '../../../text/bundles/career/picker.ts';
import {
  DUSK,
  MIDDLE,
  type Pen,
  paint,
  paper,
  postcard,
  SHEET,
  SIDE,
  setType,
  token,
  write,
} from '../../parts/postcard.ts';
import type { Picture } from '../../parts/share.tsx';
import { signerOf } from '../books/readers.ts';
import { frontageOf } from '../own/frontage.tsx';
import { shopNameOf } from '../own/names.ts';
import { ownerLooks } from '../staging.ts';

const CARD: Size = { width: 318, height: 112 };
const GAP = 12;
const IN_A_ROW = 3;
const FOOT = 950;
const WORDS = { left: 92, width: 216, size: 23, leading: 26, lines: 2 };
const HOUR = 18;
const SUN = 490;

/** Some art as a picture of the postcard's size. It is outside the page, so it brings what `.kit-art` would give it. */
async function imageOf(art: Art): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  const style = `font:700 1em ${token('serif')};text-anchor:middle;stroke-linecap:round;stroke-linejoin:round`;
  render(
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is only drawn on the canvas
    <svg width={SIDE} height={SIDE} style={style}>
      {art}
    </svg>,
    holder,
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(holder.firstChild as Node))}`;
  await image.decode();
  return image;
}

/** The last line takes whatever is left, and is squeezed as it is drawn. */
function wrap(pen: Pen, name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(' ')) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    const goesOn = lines.length > 0 && (lines.length === WORDS.lines || pen.measureText(longer).width <= WORDS.width);
    if (goesOn) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The first name on a title's card, or else why there is none. */
function signatureOn(career: Career, title: TitleId): string {
  const { blank, faded } = pickerText.value.card;
  const card = career.books.cards[title];
  const signer = card?.readers[0];
  return signer ? `— ${signerOf(career, signer, title).name}` : card ? faded : blank;
}

/** The player's shop at dusk, and before it a card for each title on the table. */
export async function tablePicture(career: Career, heading: string, farewell: string): Promise<Picture> {
  const { table } = career.books;
  const top = FOOT - Math.ceil(table.length / IN_A_ROW) * (CARD.height + GAP);
  const cards = table.map((title, index) => ({
    ...CARD,
    title,
    name: titleText.value[title].name,
    x: SHEET.x + (index % IN_A_ROW) * (CARD.width + GAP),
    y: top + GAP + Math.floor(index / IN_A_ROW) * (CARD.height + GAP),
  }));
  const ground = top - 16;
  const image = await imageOf(
    <OwnFrontage.Provider value={frontageOf(career)}>
      {at(MIDDLE, ground, shopWithOwner(lightAt(HOUR, 'sunny'), ownerLooks(career)), Math.min(3, (ground - 84) / 174))}
      {cards.map(({ title, x, y }) => at(x + 10, y + 8, <CoverArt title={title} />, 1.14))}
    </OwnFrontage.Provider>,
  );
  const summary = `${shopNameOf(career)}: ${cards.map(({ name }) => name).join('; ')}`;

  return postcard({ heading, farewell, summary }, (pen) => {
    setType(pen, 38, 'sans', 'card');
    write(pen, heading, 62);
    // The roof is the colour of the sky, and needs the sun behind it.
    paint(pen, `M${MIDDLE - SUN} ${ground}V${SUN + 86}a1 1 0 0 1 ${SUN * 2} 0V${ground}z`, DUSK.sun);
    paint(pen, `M0 ${ground - 12}h${SIDE}V900H0z`, DUSK.hills);
    pen.textAlign = 'left';
    for (const card of cards) {
      const x = card.x + WORDS.left;
      paper(pen, card, 10);
      setType(pen, WORDS.size, 'serif', 'ink');
      for (const [line, words] of wrap(pen, card.name).entries()) {
        pen.fillText(words, x, card.y + 33 + line * WORDS.leading, WORDS.width);
      }
      setType(pen, 20, 'sans', 'blue');
      pen.fillText(signatureOn(career, card.title), x, card.y + 94, WORDS.width);
    }
    pen.drawImage(image, 0, 0);
  });
}
