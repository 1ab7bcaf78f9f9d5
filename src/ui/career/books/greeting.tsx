import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OpeningPicture, ParcelPicture } from '../../../art/shop/opening-pictures.tsx';
import { anaText, booksText } from '../../../text/bundles/career/books.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { OfferOfName } from '../own/name-field.tsx';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

const PUT_AWAY = { type: 'putAwayGreeting' } as const;
const NEXT = { 0: 1, 1: 2, 2: undefined } as const;

/** A new career's three pictures. */
export function OpeningPictures(): VNode {
  const text = booksText.value.greeting;
  const play = usePlay();
  const [step, setStep] = useState<keyof typeof NEXT>(0);
  const next = NEXT[step];
  return (
    <section class="card stack sheet opening" aria-label={text.title}>
      <div key={step} class="picture">
        <OpeningPicture step={step} />
      </div>
      <p class="tale" aria-live="polite">
        <Live>{anaText.value.opening[step]}</Live>
      </p>
      <div class="buttons">
        <Button onClick={() => play.act(PUT_AWAY)}>{text.skip}</Button>
        <Button look="accent" onClick={() => (next ? setStep(next) : play.act(PUT_AWAY))}>
          <Live>{next ? text.next : text.begin}</Live>
        </Button>
      </div>
      {!next && <OfferOfName />}
    </section>
  );
}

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
    play.act(PUT_AWAY);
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
