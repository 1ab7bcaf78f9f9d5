import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { discard, type Earlier, restore } from '../../modes/earlier.ts';
import { shellText } from '../../text/bundles/front.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { Button } from '../parts/button.tsx';
import { focusInPlace } from '../parts/focus-in-place.ts';
import { EarlierRow, factOf, originOf } from './earlier-row.tsx';
import { Card } from './parts.tsx';
import { useAsking } from './use-asking.tsx';
import type { EarlierView } from './use-earlier.ts';

export function EarlierCard({ engine, earlier }: { engine: Engine; earlier: EarlierView }): VNode {
  const text = settingsText.value.earlier;
  const rows = useRef<HTMLDivElement>(null);
  const { view, ask } = useAsking(engine, earlier);
  const { list } = earlier;
  const hidden = list ? list.ids.length - list.saves.length : 0;

  // A row or a button goes, and the focus would go with it.
  const holdFocus = (): void => focusInPlace(rows.current);

  function offer(entry: Earlier, verb: 'restore' | 'delete'): void {
    ask({
      question: { ...text[verb].question, note: originOf(entry), facts: [factOf(entry)] },
      concerns: { modes: verb === 'restore' ? [entry.key] : [], earlier: [entry.id] },
      change: () => (verb === 'restore' ? restore : discard)(engine, entry).finally(holdFocus),
      success: text[verb].done,
    });
  }

  function showMore(): void {
    holdFocus();
    earlier.showMore();
  }

  return (
    <Card title={text.title} help={text.help}>
      <div class="earlier" ref={rows} tabIndex={-1}>
        {!list && <p class="help">{shellText.value.loading}</p>}
        {list?.isWhole && !list.ids.length && <p class="help">{text.none}</p>}
        {list?.saves.map((entry) => (
          <EarlierRow key={entry.id} engine={engine} entry={entry} offer={(verb) => offer(entry, verb)} />
        ))}
      </div>
      {hidden > 0 && <Button onClick={showMore}>{text.more(hidden)}</Button>}
      {list && !list.isWhole && (
        <>
          <p class="help">{text.unread}</p>
          <Button onClick={earlier.refresh}>{text.readAgain}</Button>
        </>
      )}
      {view}
    </Card>
  );
}
