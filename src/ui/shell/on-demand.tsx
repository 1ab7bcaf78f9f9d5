import { type Signal, useSignal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { onReconnection } from '../../pwa/link.ts';
import type { Updates } from '../../pwa/updates.ts';
import { withWords } from '../../text/bundle.ts';
import { shellText } from '../../text/bundles/front.ts';
import { Button } from '../parts/button.tsx';
import { Footer } from './footer.tsx';
import { Notice } from './notice.tsx';
import { RescueButton } from './rescue-button.tsx';
import type { Services } from './services.ts';

export type PageLoader = () => Promise<FunctionComponent<Services>>;

/** Undefined while it is on its way. */
export type Loaded = FunctionComponent<Services> | 'failed' | undefined;

export function loadInto(loaded: Signal<Loaded>, load: PageLoader, updates: Updates): void {
  withWords(load()).then(
    (component) => {
      // A file that has been emptied imports without an error, and exports nothing.
      loaded.value = component ?? 'failed';
    },
    () => {
      loaded.value = 'failed';
      // Between two screens is a calm moment to join the version that another tab installed.
      if (updates.isOutdated()) updates.reload();
    },
  );
}

/** Stands in for a screen that is on its way, or has failed to come. */
export function NotLoaded({ failed, updates }: { failed: boolean; updates: Updates }): VNode {
  const text = shellText.value;
  // Nothing is on screen that a reload could interrupt.
  useLayoutEffect(() => (failed ? onReconnection(updates.reload) : undefined), [failed]);
  return failed ? (
    <Notice message={text.notices.unloaded}>
      {/* Many browsers remember a failed import, so only a reload is sure to try again. */}
      <Button onClick={updates.reload}>{text.retry}</Button>
      <RescueButton />
    </Notice>
  ) : (
    <div class="stack">
      <p class="help">{text.loading}</p>
      <div class="late">
        <RescueButton />
      </div>
    </div>
  );
}

export function OnDemand({ load, ...services }: Services & { load: PageLoader }): VNode {
  const page = useSignal<Loaded>(undefined);
  useLayoutEffect(() => loadInto(page, load, services.updates), []);

  const Page = page.value;
  if (typeof Page === 'function') return <Page {...services} />;
  return (
    <main>
      <h1 class="unseen">{shellText.value.title}</h1>
      <NotLoaded failed={!!Page} updates={services.updates} />
      {Page && <Footer />}
    </main>
  );
}
