import './shell/shell.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '../text/language.ts';
import { rewordings } from './follow-language.ts';
import { type Route, route } from './router.ts';
import { Notices } from './shell/notices.tsx';
import { OnDemand, type PageLoader } from './shell/on-demand.tsx';
import type { Services } from './shell/services.ts';
import { watchPlay } from './shell/watch-play.ts';
import { TenDayPage } from './ten-day/ten-day-page.tsx';

const ON_DEMAND: Readonly<Record<Exclude<Route, 'klasik'>, PageLoader>> = {
  karier: () => import('./career/career-page.tsx').then((module) => module.CareerPage),
  tantangan: () => import('./challenge/challenge-page.tsx').then((module) => module.ChallengePage),
  riwayat: () => import('./history/history-page.tsx').then((module) => module.HistoryPage),
  pengaturan: () => import('./settings/settings-page.tsx').then((module) => module.SettingsPage),
};

/** Resolves once the page that the address names has come, or has failed to. */
export async function untilPageLoaded(): Promise<void> {
  if (route.value !== 'klasik') await ON_DEMAND[route.value]().catch(() => {});
}

export function App(services: Services): VNode {
  const current = route.value;
  const shell = useRef<HTMLDivElement>(null);
  const previous = useRef(current);

  useLayoutEffect(() => watchPlay(services.engine), []);

  // A new page starts at its top, for the eye and for a screen reader.
  useLayoutEffect(() => {
    if (previous.current === current) return;
    previous.current = current;
    shell.current?.focus();
    scrollTo(0, 0);
  }, [current]);

  return (
    // Keyed, so that a change of language also rewords what components have memoised, such as the log.
    <div key={`${language.value} ${rewordings.value}`} class="shell" ref={shell} tabIndex={-1}>
      {current === 'klasik' ? (
        <TenDayPage {...services} />
      ) : (
        <OnDemand key={current} load={ON_DEMAND[current]} {...services} />
      )}
      <Notices {...services} />
    </div>
  );
}
