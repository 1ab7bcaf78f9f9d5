import './evening.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isBankrupt } from '../../../sim/career/shop/bills.ts';
import type { Report } from '../../../sim/career/shop/report.ts';
import { growthText, reportText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { goTo } from '../addresses.ts';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { usePlay } from '../play.ts';
import { ShopPicture } from '../shop/shop-picture.tsx';
import { adviceOn } from './advice.ts';
import { Bankrupt } from './bankrupt.tsx';
import { Bedtime } from './bedtime.tsx';
import { GoodNews } from './good-news.tsx';
import { PastChart } from './past-chart.tsx';
import { ReportTable } from './report-table.tsx';

export function Evening(): VNode {
  const text = reportText.value;
  const play = usePlay();
  const { career } = play;
  const report = career.report as Report;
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
    scrollTo(0, 0);
  }

  if (stage.value === 'bankrupt') return <Bankrupt />;
  return (
    <div class="spread evening">
      <div class="evening-picture">
        <ShopPicture />
      </div>
      <div class={`card stack ${stage.value}-report`}>
        <FocusedHeading>{text.title(report.day)}</FocusedHeading>
        {isBankrupt(career) ? <p class="error">{text.inTheRed}</p> : <GoodNews report={report} />}
        <ReportTable report={report} />
        <p class="tip">{adviceOn(career, report.tally)}</p>
        <PastChart past={career.past} />
        <div class="next-day buttons">
          {!isBankrupt(career) && <Button onClick={() => goTo('usaha')}>{growthText.value.toGrowth}</Button>}
          <Button look="accent" onClick={endTheDay}>
            {text.nextDay}
          </Button>
        </div>
      </div>
      {stage.value === 'night' && <Bedtime onWake={wake} />}
    </div>
  );
}
