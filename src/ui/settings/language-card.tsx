import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { writePreference } from '../../engine/preferences.ts';
import { type Language, language } from '../../text/language.ts';
import { settingsText } from '../../text/settings.ts';
import { Card } from './parts.tsx';

const LANGUAGES: readonly Language[] = ['id', 'en'];

/** A change of language builds the page anew, and the new button must take the old one's focus. */
let justChosen = false;

export function LanguageCard({ engine }: { engine: Engine }): VNode {
  const text = settingsText.language;
  const chosen = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (justChosen) chosen.current?.focus();
    justChosen = false;
  }, []);

  async function choose(next: Language): Promise<void> {
    await writePreference(engine.database, 'language', next);
    justChosen = next !== language.value;
    language.value = document.documentElement.lang = next;
  }

  return (
    <Card title={text.title}>
      <div class="buttons">
        {LANGUAGES.map((each) => {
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
              {text.names[each]}
            </button>
          );
        })}
      </div>
    </Card>
  );
}
