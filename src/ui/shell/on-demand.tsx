import { useSignal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { withWords } from '../../text/bundle.ts';
import { shellText } from '../../text/bundles/front.ts';
import { Button } from '../parts/button.tsx';
import { Footer } from './footer.tsx';
import { Notice } from './notice.tsx';
import { RescueButton } from './rescue-button.tsx';
import type { Services } from './services.ts';

export type PageLoader = () => Promise<FunctionComponent<Services>>;

export function OnDemand({ load, ...services }: Services & { load: PageLoader }): VNode {
  const text = shellText.value;
  const page = useSignal<FunctionComponent<Services> | 'failed' | undefined>(undefined);
  const { updates } = services;

  useLayoutEffect(() => {
    withWords(load()).then(
      (loaded) => {
        page.value = loaded;
      },
      () => {
        page.value = 'failed';
        // Between two pages is a calm moment to join the version that another tab installed.
        if (updates.isOutdated()) updates.reload();
      },
    );
  }, []);

  const Page = page.value;
  if (typeof Page === 'function') return <Page {...services} />;
  return (
    <main>
      <h1 class="unseen">{text.title}</h1>
      {Page ? (
        <Notice message={text.notices.unloaded}>
          {/* Browsers remember a failed import, so only a reload tries again. */}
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
      )}
      {Page && <Footer />}
    </main>
  );
}
