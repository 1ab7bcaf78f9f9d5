import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { type Earlier, exportEarlier } from '../../modes/earlier.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { nameOfSave } from '../../text/save-names.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { download, exportFile, FILE_NAME } from './export-file.ts';
import { type Fact, Said } from './parts.tsx';
import { summaryOf } from './summary.ts';

export function factOf({ key, state }: Earlier): Fact {
  const text = settingsText.value.earlier;
  return summaryOf(new Map([[key, state]]))[0] ?? [nameOfSave(key) || text.unnamed, text.unreadable];
}

export function originOf({ cause, keptAt }: Earlier): string {
  const text = settingsText.value.earlier;
  return `${text.causes[cause]} · ${keptAt === null ? text.undated : text.keptAt(new Date(keptAt))}`;
}

interface Props {
  engine: Engine;
  entry: Earlier;
  offer(verb: 'restore' | 'delete'): void;
}

export function EarlierRow({ engine, entry, offer }: Props): VNode {
  const text = settingsText.value.earlier;
  const [name, summary] = factOf(entry);
  const wasPartial = useSignal(false);

  async function save(): Promise<void> {
    const exported = await exportEarlier(engine, entry, new Date());
    download(exportFile(exported.text, `${FILE_NAME}-${text.fileName}`));
    wasPartial.value = !exported.isWhole;
  }

  return (
    <div role="group" aria-label={`${name}: ${summary}`}>
      <h3>{name}</h3>
      <p>
        <Live>{summary}</Live>
      </p>
      <p class="help">{originOf(entry)}</p>
      {!entry.isStored && <p class="error">{text.notStored}</p>}
      <div class="buttons">
        {entry.isStored && !!entry.state && (
          <Button look="dark" onClick={() => offer('restore')}>
            {text.restore.button}
          </Button>
        )}
        <Button onClick={save}>{text.download}</Button>
        {entry.isStored && <Button onClick={() => offer('delete')}>{text.delete.button}</Button>}
      </div>
      {wasPartial.value && <Said message={{ text: text.notWhole, failed: true }} />}
    </div>
  );
}
