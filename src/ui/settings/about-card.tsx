import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { askToKeepStorage } from '../../pwa/installed.ts';
import type { Updates } from '../../pwa/updates.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { Button } from '../parts/button.tsx';
import { Card, Facts, type Message, Said } from './parts.tsx';

export function AboutCard({ updates }: { updates: Updates }): VNode {
  const text = settingsText.value.about;
  const kept = useSignal(false);
  const message = useSignal<Message | undefined>(undefined);

  useEffect(() => {
    // A cache can be lost at any time, so it is checked again before the player relies on it.
    updates.repair();
    navigator.storage?.persisted?.().then((persisted) => {
      kept.value = persisted;
    });
  }, []);

  async function keep(): Promise<void> {
    kept.value = await askToKeepStorage();
    message.value = kept.value ? undefined : { text: text.keepRefused, failed: true };
  }

  return (
    <Card title={text.title}>
      <Facts
        facts={[
          // Read from the page, because a script that held it would change with every release.
          [text.version, document.documentElement.dataset.version ?? ''],
          [text.offline, updates.offlineReady.value ? text.offlineReady : text.offlineNotReady],
          [text.storage, kept.value ? text.kept : text.notKept],
        ]}
      />
      {!kept.value && <Button onClick={keep}>{text.keep}</Button>}
      <Said message={message.value} />
      <a class="licences" href="./licenses.txt" target="_blank" rel="noopener">
        {text.licences}
      </a>
    </Card>
  );
}
