import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { writePreference } from '../../engine/preferences.ts';
import { shellText } from '../../text/bundles/front.ts';
import { nameOfSave } from '../../text/save-names.ts';
import { Button } from '../parts/button.tsx';
import type { Services } from './services.ts';
import { findStorageAdvice, type StorageAdvice } from './storage-advice.ts';

export function Notice({ message, children }: { message: string; children: ComponentChildren }): VNode {
  return (
    <div class="notice">
      <p>{message}</p>
      <div class="buttons">{children}</div>
    </div>
  );
}

function openSettings(): void {
  location.hash = '/pengaturan';
}

function Advice({ engine }: { engine: Engine }): VNode | undefined {
  const text = shellText.value;
  const advice = useSignal<StorageAdvice | undefined>(undefined);
  useEffect(() => {
    findStorageAdvice(engine).then((found) => {
      advice.value = found;
    });
  }, []);

  function dismiss(): void {
    writePreference(engine.database, `heard:${advice.value}`, 'yes');
    advice.value = undefined;
  }

  function follow(): void {
    advice.value = undefined;
    openSettings();
  }

  return (
    advice.value && (
      <Notice message={text.advice[advice.value]}>
        <Button onClick={follow}>{advice.value === 'bringSave' ? text.import : text.export}</Button>
        <Button onClick={dismiss}>{text.close}</Button>
      </Notice>
    )
  );
}

/** Empty unless a save is in trouble or at risk, or an update waits. */
export function Notices({ engine, updates }: Services): VNode {
  const text = shellText.value;
  const updateDeclined = useSignal(false);
  const games = engine.games.value;
  const any = (status: string): boolean => games.some((game) => game.status.value === status);
  const unsaved = games.some((game) => game.unsaved.value);
  const lost = games.find((game) => game.status.value === 'lost');
  const shaken = games.find((game) => game.incident.value);
  const incident = shaken?.incident.value;
  const update = <Button onClick={updates.reload}>{text.update}</Button>;
  const toExport = <Button onClick={openSettings}>{text.export}</Button>;

  return (
    <div class="notices" role="status">
      {any('silent') && (
        <Notice message={text.notices.silent}>
          <Button onClick={engine.saveAll}>{text.retry}</Button>
        </Notice>
      )}
      {any('newer') && <Notice message={text.notices.newer}>{update}</Notice>}
      {lost && (
        <Notice key={lost.key} message={text.notices.lost(nameOfSave(lost.key))}>
          {toExport}
          <Button onClick={lost.startOver}>{text.startOver}</Button>
        </Notice>
      )}
      {unsaved && <Notice message={text.notices.unsaved}>{toExport}</Notice>}
      {incident && (
        <Notice key={incident} message={text.notices[incident]}>
          <Button onClick={shaken.dismissIncident}>{text.close}</Button>
        </Notice>
      )}
      <Advice engine={engine} />
      {updates.waiting.value && !updateDeclined.value && !unsaved && !any('newer') && (
        <Notice message={text.notices.update}>
          {update}
          <Button
            onClick={() => {
              updateDeclined.value = true;
            }}
          >
            {text.later}
          </Button>
        </Notice>
      )}
    </div>
  );
}
