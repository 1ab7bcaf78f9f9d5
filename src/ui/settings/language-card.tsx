import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { writePreference } from '../../engine/preferences.ts';
import { keysOf } from '../../sim/table.ts';
import { speak } from '../../text/bundle.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { LANGUAGES, type Language, language } from '../../text/language.ts';
import type { Services } from '../shell/services.ts';
import { Card, Said } from './parts.tsx';

/** A change of language builds the page anew, and the new button must take the old one's focus. */
let justChosen = false;

export function LanguageCard({ engine, updates }: Services): VNode {
  const text = settingsText.value.language;
  const failed = useSignal(false);
  const chosen = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (justChosen) chosen.current?.focus();
    justChosen = false;
  }, []);

  async function choose(next: Language): Promise<void> {
    justChosen = next !== language.value;
    await writePreference(engine.database, 'language', next);
    engine.tabs.tell('language');
    updates.repair(next !== 'id');
    await speak(next);
    failed.value = next !== language.value;
    if (failed.value) justChosen = false;
  }

  return (
    <Card title={text.title}>
      <div class="buttons">
        {keysOf(LANGUAGES).map((each) => {
          const isChosen = each === language.value;
          return (
            <button
              key={each}
              type="button"
              lang={each}
              class={isChosen ? 'button dark' : 'button ghost'}
              aria-pressed={isChosen}
              ref={isChosen ? chosen : null}
              onClick={() => choose(each)}
            >
              {LANGUAGES[each].name}
            </button>
          );
        })}
      </div>
      {language.value !== 'id' && !updates.offlineReady.value && <p class="help">{text.needsNetwork}</p>}
      {failed.value && <Said message={{ text: text.unloaded, failed: true }} />}
    </Card>
  );
}
