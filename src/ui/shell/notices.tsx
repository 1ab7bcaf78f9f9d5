import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { isFramed, isIphoneOrIpad } from '../../pwa/device.ts';
import { withWords } from '../../text/bundle.ts';
import { shellText } from '../../text/bundles/front.ts';
import { nameOfSave } from '../../text/save-names.ts';
import { Button } from '../parts/button.tsx';
import { navigate } from '../router.ts';
import { Notice } from './notice.tsx';
import type { Services } from './services.ts';

function openSettings(): void {
  navigate('#/pengaturan');
}

/** Few players need it, so only they fetch it. */
function LateAdvice({ engine }: { engine: Engine }): VNode | undefined {
  const [advice, setAdvice] = useState<VNode>();
  useEffect(() => {
    if (!isFramed() && !isIphoneOrIpad()) return;
    withWords(import('./storage-advice.tsx'))
      .then((module) => module.storageAdvice(engine))
      .then(setAdvice, () => {});
  }, []);
  return advice;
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
      <LateAdvice engine={engine} />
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
