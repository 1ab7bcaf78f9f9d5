import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { takeWayBack, type WayBack } from '../../modes/earlier.ts';
import { type ImportResult, importAll, inspectFile, inspectText } from '../../modes/transfer.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { Card } from './parts.tsx';
import { summaryOf } from './summary.ts';
import { useAsking } from './use-asking.tsx';
import type { EarlierView } from './use-earlier.ts';

export function ImportCard({ engine, earlier }: { engine: Engine; earlier: EarlierView }): VNode {
  const text = settingsText.value.import;
  const picker = useRef<HTMLInputElement>(null);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const { view, ask, refuse } = useAsking(earlier.refresh);
  const { saves, wayBack } = earlier;

  function offer(result: ImportResult): void {
    if (result.ok) {
      const note = result.exportedAt && text.exportedAt(result.exportedAt);
      ask({ ...text.question, note, facts: summaryOf(result.states) }, () => importAll(engine, result), text.done);
    } else {
      refuse(result.reason, result.field);
    }
  }

  function picked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    inspectFile(file)
      .then(offer, () => refuse('unreadable'))
      // Emptied, so that picking the same file again counts.
      .then(() => input.form?.reset());
  }

  function offerWayBack(way: WayBack): void {
    const returning = saves.filter(({ id, key }) => way.ids[key] === id);
    const facts = summaryOf(new Map(returning.map(({ key, state }) => [key, state])));
    const [question, success] = way.undone ? [text.redoQuestion, text.done] : [text.undoQuestion, text.undone];
    ask({ ...question, facts }, () => takeWayBack(engine, saves, way), success);
  }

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
        <Button onClick={() => offer(inspectText(pasted.current?.value ?? ''))}>{text.inspect}</Button>
        {wayBack && (
          <Button onClick={() => offerWayBack(wayBack)}>
            <Live>{wayBack.undone ? text.redo : text.undo}</Live>
          </Button>
        )}
      </div>
      {view}
    </Card>
  );
}
