import { booksText } from '../../../text/bundles/career/books.ts';
import { rewriteAddress, subpath } from '../../router.ts';
import { addressOf, BOOK_PATHS, PATHS } from '../addresses.ts';
import { EveningNote } from '../books/notes.tsx';
import { Boxes } from './boxes.tsx';
import './evening.css';
import { useSignal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isBankrupt } from '../../../sim/career/shop/bills.ts';
import type { Report } from '../../../sim/career/shop/report.ts';
import { growthText, reportText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';

import { FocusedHeading } from '../parts/focused-heading.tsx';
import { usePlay } from '../play.ts';
import { Notices } from '../shop/notices.tsx';
import { ShopPicture } from '../shop/shop-picture.tsx';
import { tipOn } from './advice.ts';
import { Bankrupt } from './bankrupt.tsx';
import { Bedtime } from './bedtime.tsx';
import { GoodNews } from './good-news.tsx';
import { Handmade } from './handmade.tsx';
import { PastChart } from './past-chart.tsx';
import { ReportTable } from './report-table.tsx';

export function Evening({ Tonight }: { Tonight: FunctionComponent }): VNode {
  const text = reportText.value;
  const play = usePlay();
  const { career } = play;
  const report = career.report as Report;
  const hasBoxes = career.books.offers.length > 0 && (!isBankrupt(career) || !!career.books.box);
  const atBoxes = hasBoxes && subpath.value[0] === BOOK_PATHS.boxes[0];
  // None of these is saved: a reload shows the report again.
  const stage = useSignal<'revealing' | 'read' | 'night' | 'bankrupt'>('revealing');

  useLayoutEffect(() => {
    function revealAtOnce(): void {
      if (stage.value === 'revealing') stage.value = 'read';
    }
    const taps = ['pointerdown', 'keydown'];
    for (const tap of taps) addEventListener(tap, revealAtOnce);
    return () => {
      for (const tap of taps) removeEventListener(tap, revealAtOnce);
    };
  }, []);

  function endTheDay(): void {
    stage.value = isBankrupt(career) ? 'bankrupt' : 'night';
  }

  async function wake(): Promise<void> {
    if (!(await play.game.act({ type: 'sleep' })).ok) stage.value = 'read';
    else if (atBoxes) rewriteAddress(addressOf(...PATHS.shop));
    scrollTo(0, 0);
  }

  if (stage.value === 'bankrupt') return <Bankrupt />;
  // "Malam ini" takes the focus, where there is one.
  const Heading = isBankrupt(career) ? FocusedHeading : 'h2';
  return (
    <div class={atBoxes ? 'spread evening at-boxes' : 'spread evening'}>
      <div class="shop-floor">
        <ShopPicture />
        <Notices />
      </div>
      <div class="stack">
        {atBoxes ? (
          <Boxes />
        ) : (
          <>
            <EveningNote />
            {!isBankrupt(career) && <Tonight />}
            <div class={`card stack report ${stage.value}-report`}>
              <Heading>{text.title(report.day)}</Heading>
              {isBankrupt(career) ? <p class="error">{text.inTheRed}</p> : <GoodNews report={report} />}
              <ReportTable report={report} />
              <Handmade />
              <p class="tip">{tipOn(report)}</p>
              <PastChart past={career.past} />
              <div class="buttons">
                {hasBoxes && (
                  <a class="button ghost" href={addressOf(...BOOK_PATHS.boxes)}>
                    {booksText.value.boxes.title}
                  </a>
                )}
                {!isBankrupt(career) && (
                  <a class="button ghost" href={addressOf('usaha')}>
                    {growthText.value.toGrowth}
                  </a>
                )}
              </div>
            </div>
          </>
        )}
        <div class="next-day">
          <Button look="accent" onClick={endTheDay}>
            {text.nextDay}
          </Button>
        </div>
      </div>
      {stage.value === 'night' && <Bedtime onWake={wake} />}
    </div>
  );
}
