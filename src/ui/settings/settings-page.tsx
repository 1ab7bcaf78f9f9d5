import './settings-page.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { shellText } from '../../text/bundles/front.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { soundText } from '../../text/bundles/sound.ts';
import { PartSwitches } from '../career/sound/part-switches.tsx';
import { dropUnclaimedStep } from '../parts/back-button.ts';
import { Button } from '../parts/button.tsx';
import { goBack } from '../shell/go-back.ts';
import type { Services } from '../shell/services.ts';
import { AboutCard } from './about-card.tsx';
import { EarlierCard } from './earlier-card.tsx';
import { ExportCard } from './export-card.tsx';
import { ImportCard } from './import-card.tsx';
import { InstallCard } from './install-card.tsx';
import { LanguageCard } from './language-card.tsx';
import { Card } from './parts.tsx';
import { useEarlier } from './use-earlier.ts';

export function SettingsPage({ engine, updates }: Services): VNode {
  const text = settingsText.value;
  const earlier = useEarlier(engine);
  useEffect(dropUnclaimedStep, []);
  return (
    <>
      <header class="masthead">
        <div>
          <h1>{shellText.value.settings}</h1>
          <p>{text.intro}</p>
        </div>
        <Button onClick={goBack}>{text.back}</Button>
      </header>
      <main class="settings">
        <div class="stack">
          <ExportCard engine={engine} />
          <ImportCard engine={engine} earlier={earlier} />
          <EarlierCard engine={engine} earlier={earlier} />
        </div>
        <div class="stack">
          <InstallCard engine={engine} />
          <LanguageCard engine={engine} updates={updates} />
          <Card title={soundText.value.title} help={soundText.value.help}>
            <PartSwitches keeping={engine} />
          </Card>
          <AboutCard updates={updates} />
        </div>
      </main>
    </>
  );
}
