import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { nameOfSave, shellText as text } from '../../text/shell.ts';
import { Button } from '../parts/button.tsx';
import type { Services } from './services.ts';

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

/** Empty unless something is wrong with a save, or an update waits. */
export function Notices({ engine, updates }: Services): VNode {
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
