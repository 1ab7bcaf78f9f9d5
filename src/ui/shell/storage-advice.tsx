import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { readPreferences, writePreference } from '../../engine/preferences.ts';
import { isFramed } from '../../pwa/device.ts';
import { isInstalled } from '../../pwa/installed.ts';
import { shellText } from '../../text/bundles/front.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { Button } from '../parts/button.tsx';
import { navigate } from '../router.ts';
import { Notice } from './notice.tsx';

type Topic = keyof typeof settingsText.value.advice;

async function isReturning({ database }: Engine): Promise<boolean> {
  // On a slow link a newcomer's first tap is saved before this file arrives, so the boot script's word comes first.
  if (document.documentElement.className === 'first-visit') return false;
  // The history and its replays only ever follow a ten-day save.
  return (await database.read(['ten-day', 'challenge', 'career'])).some(Boolean);
}

async function topicFor(engine: Engine): Promise<Topic | undefined> {
  if (isFramed()) return 'framed';
  // A first visit is left in peace.
  if (!(await isReturning(engine))) return isInstalled() ? 'bringSave' : undefined;
  return (await navigator.storage?.persisted?.()) ? undefined : 'backUp';
}

function Advice({ engine, topic }: { engine: Engine; topic: Topic }): VNode | null {
  const text = settingsText.value;
  const [isShown, setShown] = useState(true);

  function dismiss(): void {
    writePreference(engine.database, `heard:${topic}`, 'yes');
    setShown(false);
  }

  function follow(): void {
    setShown(false);
    navigate('#/pengaturan');
  }

  return isShown ? (
    <Notice message={text.advice[topic]}>
      <Button onClick={follow}>{topic === 'bringSave' ? text.import.title : text.export.title}</Button>
      <Button onClick={dismiss}>{shellText.value.close}</Button>
    </Notice>
  ) : null;
}

/** In a frame or on an iPhone, saves may be dropped or kept apart. The player hears of it outside the settings too. */
export async function storageAdvice(engine: Engine): Promise<VNode | undefined> {
  const topic = await topicFor(engine);
  if (!topic || (await readPreferences(engine.database, [`heard:${topic}`]))[0]) return undefined;
  return <Advice engine={engine} topic={topic} />;
}
