import type { VNode } from 'preact';
import { ParcelPicture } from '../../../art/shop/opening-pictures.tsx';
import { booksText } from '../../../text/bundles/career/books.ts';
import { anaText } from '../../../text/bundles/career/finds.ts';
import { Button } from '../../parts/button.tsx';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

/** For a career from before the catalogue. It waits to be read, and holds nothing up. */
export function Letter(): VNode | null {
  const text = booksText.value.greeting;
  const { letter } = anaText.value;
  const play = usePlay();
  const { greeting, known } = play.career.books;
  if (greeting !== 'letter') return null;

  async function read(): Promise<void> {
    await play.ask({
      title: letter.title,
      detail: letter.body,
      gains: text.titles(known.length),
      confirm: text.thanks,
      told: true,
    });
    play.act({ type: 'putAwayGreeting' });
  }

  return (
    <div class="card letter">
      <Item title={text.parcel} detail={letter.title} picture={<ParcelPicture />}>
        <Button look="accent" onClick={read}>
          {text.open}
        </Button>
      </Item>
    </div>
  );
}
