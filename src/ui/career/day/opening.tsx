import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OpeningPicture } from '../../../art/shop/opening-pictures.tsx';
import { booksText } from '../../../text/bundles/career/books.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { OfferOfName } from '../own/name-field.tsx';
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
        <Live>{text.opening[step] as string}</Live>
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
