import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Portrait } from '../../../art/people/figure.tsx';
import { TITLE_IDS } from '../../../sim/career/content/titles.ts';
import { cardsSigned } from '../../../sim/career/core/cards.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { shopText } from '../../../text/bundles/career/common.ts';
import { Live } from '../../parts/live.tsx';
import { lookOfReader } from '../books/reader-looks.ts';
import { Meter } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { dress } from '../staging.ts';

/** The day's thread: who has asked so far, and how far the cards have come. */
export function ReadersToday(): VNode {
  const { career } = usePlay();
  const { asked, askers, advice } = career.today;
  return useMemo(() => {
    const { signed, withReaders } = booksText.value.catalogue;
    const cards = cardsSigned(career);
    return (
      <div class="readers-today">
        <div class="faces">
          {asked.map((ask) => (
            <Portrait key={ask} looks={dress(lookOfReader(ask))} size={40} />
          ))}
        </div>
        <p class="tale">
          <Live>{shopText.value.readersToday(advice.fit, asked.length - askers.length)}</Live>
        </p>
        <Meter label={withReaders} value={cards} max={TITLE_IDS.length} />
        <p class="help">
          <Live>{signed(cards, TITLE_IDS.length)}</Live>
        </p>
      </div>
    );
  }, [asked, askers, advice]);
}
