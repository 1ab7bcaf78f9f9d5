import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { type EarlierList, listEarlier } from '../../modes/earlier.ts';

export interface EarlierView {
  /** None until it has been read. */
  readonly list: EarlierList | undefined;
  /** Whether a save is in the list now, whenever this view was made. */
  has(id: string): boolean;
  refresh(): Promise<void>;
  showMore(): Promise<void>;
}

/** Only the saves on show are opened, so a long list costs no more than a short one. */
const AT_A_TIME = 10;

export function useEarlier(engine: Engine): EarlierView {
  const list = useSignal<EarlierList | undefined>(undefined);
  const reading = useRef({ count: AT_A_TIME, turn: Promise.resolve() }).current;

  /** In turn, so that an older list never follows a newer one. */
  function refresh(): Promise<void> {
    reading.turn = reading.turn.then(async () => {
      list.value = await listEarlier(engine, reading.count);
    });
    return reading.turn;
  }

  // A save is also kept as its game loads, in an incident, when storage returns, or by another tab.
  const news = engine.games.value.flatMap(({ key, incident, status, unkept, unsaved }) =>
    [incident.value, status.value === 'lost', unkept.value.length, unsaved.value].map((sign) =>
      sign ? key + sign : '',
    ),
  );
  useEffect(() => void refresh(), [news.join(''), engine.newsOfEarlier.value]);

  return {
    list: list.value,
    has: (id) => !!list.value?.ids.includes(id),
    refresh,
    showMore() {
      reading.count += AT_A_TIME;
      return refresh();
    },
  };
}
