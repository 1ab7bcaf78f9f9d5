import { render } from 'preact';
import { Cover } from '../../../art/books/cover.tsx';
import { PAINT } from '../../../art/kit/palette.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { isSigned } from '../../../sim/career/core/cards.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { MIDDLE, type Pen, paint, postcard, SHEET, setType } from '../../parts/postcard.ts';
import type { Picture } from '../../parts/share.tsx';

const COVER = { width: 150, height: 210 };
const ROWS = 2;
const ROW_HEIGHT = 350;
const NAME = { size: 24, leading: 28, lines: 3 };

async function imageOf(title: TitleId, hasReader: boolean): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  render(<Cover title={title} isSigned={hasReader} />, holder);
  const svg = holder.firstElementChild as SVGElement;
  // Firefox draws no SVG that lacks a size of its own.
  for (const [name, size] of Object.entries(COVER)) svg.setAttribute(name, `${size}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

/** The last line takes whatever is left, and is squeezed as it is drawn. */
function wrap(pen: Pen, name: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of name.split(' ')) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    const goesOn = lines.length > 0 && (lines.length === NAME.lines || pen.measureText(longer).width <= width);
    if (goesOn) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export async function tablePicture(career: Career, heading: string, farewell: string): Promise<Picture> {
  const books = await Promise.all(
    career.books.table.map(async (title) => ({
      name: titleText.value[title].name,
      image: await imageOf(title, isSigned(career, title)),
    })),
  );
  const inARow = Math.ceil(books.length / ROWS);
  const pitch = (SHEET.width - 40) / inARow;
  const summary = books.map(({ name }) => name).join('; ');

  return postcard({ heading, farewell, summary }, (pen) => {
    for (let row = 0; row < ROWS; row++) {
      const plank = SHEET.y + 30 + COVER.height + row * ROW_HEIGHT;
      const standing = books.slice(row * inARow, (row + 1) * inARow);
      paint(pen, `M${SHEET.x + 20} ${plank}h${SHEET.width - 40}v14H${SHEET.x + 20}z`, PAINT.oak);
      setType(pen, NAME.size, 'serif', 'ink');
      for (const [at, { name, image }] of standing.entries()) {
        const x = MIDDLE + (at - (standing.length - 1) / 2) * pitch;
        pen.drawImage(image, x - COVER.width / 2, plank - COVER.height);
        for (const [line, words] of wrap(pen, name, pitch - 14).entries()) {
          pen.fillText(words, x, plank + 46 + line * NAME.leading, pitch - 14);
        }
      }
    }
  });
}
