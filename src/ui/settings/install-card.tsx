import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { isIphoneOrIpad } from '../../pwa/device.ts';
import { installOffer } from '../../pwa/install-offer.ts';
import { askToKeepStorage, isInstalled, justInstalled } from '../../pwa/installed.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { Button } from '../parts/button.tsx';
import { Card, Said } from './parts.tsx';
import { useExport } from './use-export.ts';

function IphoneSteps({ engine }: { engine: Engine }): VNode {
  const text = settingsText.value.install;
  const exporter = useExport(engine);
  return (
    <>
      <p>{text.iphoneFirst}</p>
      <ol>
        {text.iphoneSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Button look="accent" onClick={exporter.download}>
        {text.iphoneExport}
      </Button>
      <Said message={exporter.message.value} />
    </>
  );
}

async function install(): Promise<void> {
  const answer = installOffer.peek()?.prompt();
  // An offer can be made only once; the browser sends another if it is turned down.
  installOffer.value = undefined;
  askToKeepStorage();
  // A phone may take a minute more to say that it has finished.
  if ((await answer)?.outcome === 'accepted') justInstalled.value = true;
}

function HowToInstall({ engine }: { engine: Engine }): VNode {
  const text = settingsText.value.install;
  if (isInstalled() || justInstalled.value) return <p key="installed">{text.installed}</p>;
  if (isIphoneOrIpad()) return <IphoneSteps engine={engine} />;
  if (!installOffer.value) return <p>{text.byMenu}</p>;
  return (
    <Button look="green" onClick={install}>
      {text.button}
    </Button>
  );
}

export function InstallCard({ engine }: { engine: Engine }): VNode {
  const text = settingsText.value.install;
  return (
    <Card title={text.title} help={text.help}>
      <div class="stack" aria-live="polite">
        <HowToInstall engine={engine} />
      </div>
    </Card>
  );
}
