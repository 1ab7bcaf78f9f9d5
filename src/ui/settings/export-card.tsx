import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { exportSetAside } from '../../engine/transfer.ts';
import { settingsText } from '../../text/settings.ts';
import { nameOfSave } from '../../text/shell.ts';
import { Button } from '../parts/button.tsx';
import { download, exportFile } from './export-file.ts';
import { Card, Said } from './parts.tsx';
import { FILE_NAME, useExport } from './use-export.ts';

const text = settingsText.export;

function SetAside({ engine }: { engine: Engine }): VNode | null {
  const saves = useSignal<{ key: string; text: string }[]>([]);
  // A save is set aside as its game loads, or in an incident.
  const news = engine.games.value.map((game) => `${game.status.value} ${game.incident.value}`).join();
  useEffect(() => {
    exportSetAside(engine, new Date()).then((found) => {
      saves.value = found;
    });
  }, [news]);

  if (!saves.value.length) return null;
  return (
    <>
      <div>
        <h3>{text.setAside}</h3>
        <p class="help">{text.setAsideHelp}</p>
      </div>
      <div class="buttons">
        {saves.value.map((save, index) => (
          <Button key={index} onClick={() => download(exportFile(save.text, `${FILE_NAME}-${text.setAsideFile}`))}>
            {text.downloadSetAside(nameOfSave(save.key), index + 1)}
          </Button>
        ))}
      </div>
    </>
  );
}

export function ExportCard({ engine }: { engine: Engine }): VNode {
  const exporter = useExport(engine);
  return (
    <Card title={text.title} help={text.help}>
      <div class="buttons">
        <Button look="accent" onClick={exporter.download}>
          {text.download}
        </Button>
        {'share' in navigator && <Button onClick={exporter.share}>{text.share}</Button>}
        <Button onClick={exporter.copy}>{text.copy}</Button>
      </div>
      <Said message={exporter.message.value} />
      {exporter.shown.value && (
        <textarea
          readOnly
          rows={4}
          translate={false}
          aria-label={text.textLabel}
          value={exporter.shown.value}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <SetAside engine={engine} />
    </Card>
  );
}
