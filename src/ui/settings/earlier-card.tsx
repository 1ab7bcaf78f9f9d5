import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { discard, type Earlier, exportEarlier, restore } from '../../modes/earlier.ts';
import type { ReplaceResult } from '../../modes/transfer.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { nameOfSave } from '../../text/save-names.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { download, exportFile, FILE_NAME } from './export-file.ts';
import { Card, type Fact } from './parts.tsx';
import { summaryOf } from './summary.ts';
import { useAsking } from './use-asking.tsx';
import type { EarlierView } from './use-earlier.ts';

function factOf({ key, state }: Earlier): Fact {
  const text = settingsText.value.earlier;
  return summaryOf(new Map([[key, state]]))[0] ?? [nameOfSave(key) || text.unnamed, text.unreadable];
}

function originOf({ cause, keptAt }: Earlier): string {
  const text = settingsText.value.earlier;
  return `${text.causes[cause]} · ${keptAt === null ? text.undated : text.keptAt(new Date(keptAt))}`;
}

export function EarlierCard({ engine, earlier }: { engine: Engine; earlier: EarlierView }): VNode {
  const text = settingsText.value.earlier;
  const list = useRef<HTMLDivElement>(null);
  const { view, ask } = useAsking(earlier.refresh);

  function offer(save: Earlier, verb: 'restore' | 'delete', change: () => Promise<ReplaceResult>): void {
    const question = { ...text[verb].question, note: originOf(save), facts: [factOf(save)] };
    // The row goes, and the focus would go with it.
    ask(question, () => change().finally(() => list.current?.focus({ preventScroll: true })), text[verb].done);
  }

  async function save(entry: Earlier): Promise<void> {
    download(exportFile(await exportEarlier(engine, entry, new Date()), `${FILE_NAME}-${text.fileName}`));
  }

  return (
    <Card title={text.title} help={text.help}>
      <div class="earlier" ref={list} tabIndex={-1}>
        {!earlier.saves.length && <p class="help">{text.none}</p>}
        {earlier.saves.map((entry) => {
          const [name, summary] = factOf(entry);
          return (
            <div key={entry.id} role="group" aria-label={`${name}: ${summary}`}>
              <h3>{name}</h3>
              <p>
                <Live>{summary}</Live>
              </p>
              <p class="help">{originOf(entry)}</p>
              <div class="buttons">
                {!!entry.state && (
                  <Button look="dark" onClick={() => offer(entry, 'restore', () => restore(engine, entry))}>
                    {text.restore.button}
                  </Button>
                )}
                <Button onClick={() => save(entry)}>{text.download}</Button>
                <Button onClick={() => offer(entry, 'delete', () => discard(engine, entry))}>
                  {text.delete.button}
                </Button>
              </div>
            </div>
          );
        })}
      </div>
      {view}
    </Card>
  );
}
