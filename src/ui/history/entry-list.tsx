import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { historyText as text } from '../../text/history.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import type { Entry } from './entries.ts';

const AT_A_TIME = 10;

interface Props {
  title: string;
  help: string;
  entries: readonly Entry[];
  empty: { help: string; to: string; label: string };
}

export function EntryList({ title, help, entries, empty }: Props): VNode {
  const [shown, setShown] = useState(AT_A_TIME);
  const list = useRef<HTMLUListElement>(null);

  // The keyboard goes on from the first new line, since the button that it was on may be gone.
  useLayoutEffect(() => {
    if (shown > AT_A_TIME) list.current?.querySelectorAll('a')[shown - AT_A_TIME]?.focus();
  }, [shown]);

  return (
    <section class="card stack" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class="help">
          <Live>{entries.length ? help : empty.help}</Live>
        </p>
      </div>
      {entries.length ? (
        <ul class="entries" ref={list}>
          {entries.slice(0, shown).map((entry) => (
            <li key={JSON.stringify(entry)}>
              <a href={entry.to}>
                <span>
                  <b>{entry.title}</b> {entry.isBest && <em>{text.record}</em>} <small>{entry.detail}</small>
                </span>{' '}
                {entry.profit !== undefined && <strong>{rupiah(entry.profit)}</strong>}
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <a class="button ghost" href={empty.to}>
          {empty.label}
        </a>
      )}
      {entries.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>{text.more}</Button>}
    </section>
  );
}
