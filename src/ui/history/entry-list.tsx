import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DateNumber } from '../../sim/ten-day/challenge/opening.ts';
import { starsFor } from '../../sim/ten-day/challenge/stars.ts';
import { historyText } from '../../text/bundles/coaching.ts';
import { rupiah } from '../../text/numbers.ts';
import { Stars } from '../challenge/stars.tsx';
import { usePar } from '../challenge/use-par.ts';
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

function StarsEarned({ date, profit }: { date: DateNumber; profit: number }): VNode | null {
  const par = usePar(date);
  return par === undefined ? null : <Stars count={starsFor(profit, par)} />;
}

function EntryLink({ to, title, detail, profit, isBest, date }: Entry): VNode {
  return (
    <a href={to}>
      <span>
        <b>{title}</b> {isBest && <em>{historyText.value.record}</em>} <small>{detail}</small>
      </span>{' '}
      {profit !== undefined && (
        <strong>
          {rupiah(profit)} {date !== undefined && <StarsEarned date={date} profit={profit} />}
        </strong>
      )}
    </a>
  );
}

export function EntryList({ title, help, entries, empty }: Props): VNode {
  const batches = useSignal(1);
  const shown = batches.value * AT_A_TIME;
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
              <EntryLink {...entry} />
            </li>
          ))}
        </ul>
      ) : (
        <a class="button ghost" href={empty.to}>
          {empty.label}
        </a>
      )}
      {entries.length > shown && <Button onClick={() => batches.value++}>{historyText.value.more}</Button>}
    </section>
  );
}
