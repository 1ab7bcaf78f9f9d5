import './open-shop.css';
import { useComputed, useSignal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AdviceDialog } from '../books/advice-dialog.tsx';
import { PlayContext, usePlay } from '../play.ts';
import { Controls } from './controls.tsx';
import { Desk } from './desk.tsx';
import { Notices } from './notices.tsx';
import { ReadersToday } from './readers-today.tsx';
import { ShopPicture } from './shop-picture.tsx';
import { useGlance } from './use-glance.ts';
import { useHours } from './use-hours.ts';

const DESKTOP = '(min-width: 56em) and (min-height: 35em)';

/** It reads next to nothing of the career itself, so a tick draws only the parts that do. */
export function OpenShop({ Morning }: { Morning: FunctionComponent }): VNode {
  const play = usePlay();
  const hours = useHours(play);
  const glance = useGlance(play, hours.minuteMs);
  const isMorning = useComputed(() => !play.game.state.value.career.today.minute && !hours.started.value).value;
  const hasNews = isMorning && play.game.state.peek().career.day > 1;
  const isAtDesk = useSignal(matchMedia(DESKTOP).matches);
  const desk = useRef<HTMLDivElement>(null);
  const ask = play.listeningTo.value;

  useLayoutEffect(() => void scrollTo(0, 0), [isMorning]);
  useLayoutEffect(() => void (hours.isHurrying && scrollTo(0, 0)), [hours.isHurrying]);
  useLayoutEffect(() => {
    if (!matchMedia(DESKTOP).matches) (desk.current ?? document.body).scrollIntoView();
  }, [isAtDesk.value]);

  return (
    <div class={hasNews ? 'open-shop with-news' : 'open-shop'}>
      <div class="shop-floor">
        <ShopPicture minuteMs={hours.minuteMs} />
        <Notices />
      </div>
      <div class="shop-side">
        <Controls hours={hours} isAtDesk={isAtDesk} />
        {isMorning ? <Morning /> : <ReadersToday />}
        {isAtDesk.value && (
          <div ref={desk}>
            <PlayContext.Provider value={glance}>
              <Desk />
            </PlayContext.Provider>
          </div>
        )}
      </div>
      {ask && <AdviceDialog key={ask} ask={ask} onClose={hours.stopListening} />}
    </div>
  );
}
