import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { Button } from '../parts/button.tsx';
import { Card, Said } from './parts.tsx';
import { useExport } from './use-export.ts';

export function ExportCard({ engine }: { engine: Engine }): VNode {
  const text = settingsText.value.export;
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
    </Card>
  );
}
