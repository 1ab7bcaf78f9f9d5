import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import {
  findWayBack,
  type Imported,
  type ImportResult,
  importAll,
  inspectFile,
  inspectText,
  type ReplaceResult,
  type WayBack,
} from '../../engine/transfer.ts';
import { settingsText } from '../../text/settings.ts';
import { dropUnclaimedStep } from '../parts/back-button.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { ImportPreview } from './import-preview.tsx';
import { Card, type Message, Said } from './parts.tsx';

const text = settingsText.import;

export function ImportCard({ engine }: { engine: Engine }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const replacing = useRef(false);
  const message = useSignal<Message | undefined>(undefined);
  const offered = useSignal<Imported | undefined>(undefined);
  const wayBack = useSignal<WayBack | undefined>(undefined);

  async function lookForWayBack(): Promise<void> {
    wayBack.value = await findWayBack(engine);
  }
  useEffect(() => {
    dropUnclaimedStep();
    lookForWayBack();
  }, []);

  function refused(reason: keyof typeof text.refusals): void {
    message.value = { text: `${text.refusals[reason]} ${text.unchanged}`, failed: true };
  }

  function inspected(result: ImportResult): void {
    message.value = undefined;
    if (result.ok) offered.value = result;
    else refused(result.reason);
  }

  function picked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    inspectFile(file)
      .then(inspected, () => refused('unreadable'))
      // Emptied, so that picking the same file again counts.
      .then(() => input.form?.reset());
  }

  async function replace(run: () => Promise<ReplaceResult>, success: string): Promise<void> {
    // A second tap would overwrite the way back with what the first put in place.
    if (replacing.current) return;
    replacing.current = true;
    offered.value = undefined;
    const result = await run();
    await lookForWayBack();
    replacing.current = false;
    if (result === 'done') message.value = { text: success };
    else refused(result);
  }

  const imported = offered.value;
  const back = wayBack.value;
  return (
    <Card title={text.title} help={text.help}>
      <form class="buttons">
        <Button look="dark" onClick={() => picker.current?.click()}>
          {text.choose}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
      </form>
      <label class="help">
        {text.paste}
        <textarea ref={pasted} rows={2} spellcheck={false} autocapitalize="off" />
      </label>
      <div class="buttons">
        <Button onClick={() => inspected(inspectText(pasted.current?.value ?? ''))}>{text.inspect}</Button>
        {back && (
          <Button onClick={() => replace(back.take, back.undone ? text.done : text.undone)}>
            <Live>{back.undone ? text.redo : text.undo}</Live>
          </Button>
        )}
      </div>
      <Said message={message.value} />
      {imported && (
        <ImportPreview
          imported={imported}
          onConfirm={() => replace(() => importAll(engine, imported), text.done)}
          onCancel={() => {
            offered.value = undefined;
          }}
        />
      )}
    </Card>
  );
}
