import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { type OpenWayBack, takeWayBack } from '../../modes/earlier.ts';
import { type Imported, type ImportResult, importAll, inspectFile, inspectText } from '../../modes/transfer.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { namesOfSaves } from '../../text/save-names.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { Card, type Fact } from './parts.tsx';
import { summaryOf } from './summary.ts';
import { useAsking } from './use-asking.tsx';
import type { EarlierView } from './use-earlier.ts';

function noteOn({ exportedAt, lacks }: Imported): string {
  const text = settingsText.value.import;
  return [exportedAt && text.exportedAt(exportedAt), lacks.length && text.lacks(namesOfSaves(lacks))]
    .filter(Boolean)
    .join(' ');
}

function factsOf({ states, earlier }: Imported): Fact[] {
  const { brought } = settingsText.value.import;
  const left = earlier.flatMap(summaryOf).map(([name, summary], at): Fact => [brought(name, at + 1), summary]);
  return [...summaryOf(states), ...left];
}

export function ImportCard({ engine, earlier }: { engine: Engine; earlier: EarlierView }): VNode {
  const text = settingsText.value.import;
  const picker = useRef<HTMLInputElement>(null);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const { view, ask, refuse } = useAsking(engine, earlier);
  const wayBack = earlier.list?.wayBack;

  function offer(result: ImportResult): void {
    if (result.ok) {
      ask({
        question: { ...text.question, note: noteOn(result), facts: factsOf(result) },
        concerns: { modes: [...result.states.keys()], earlier: [] },
        change: () => importAll(engine, result),
        success: text.done,
      });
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

  function offerWayBack(way: OpenWayBack): void {
    const facts = summaryOf(new Map(way.saves.map(({ key, state }) => [key, state])));
    ask({
      question: { ...(way.undone ? text.redoQuestion : text.undoQuestion), facts },
      concerns: { modes: Object.keys(way.ids), earlier: way.saves.map(({ id }) => id) },
      change: () => takeWayBack(engine, way),
      success: way.undone ? text.done : text.undone,
    });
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
