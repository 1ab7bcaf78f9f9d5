import { best } from '../table.ts';
import { type CareerAction, perform } from './actions.ts';
import type { ShelfId } from './content/goods.ts';
import { DAY_MINUTES, SETTINGS } from './content/settings.ts';
import type { Career } from './core/career.ts';
import { onShelf } from './core/stock.ts';
import { queueOf } from './core/today.ts';
import { suggestOrders } from './shop/suggestion.ts';

const { rush: RUSH, order: ORDER } = SETTINGS;

const SHELF_REMEDIES = ['refill', 'capacity'] as const;

/** Something to do before hurrying, or (`stay`) in its place. */
export type Remedy =
  | { readonly kind: 'hire' | 'order' | 'fill' | 'stay' }
  | { readonly kind: 'upgrade'; readonly upgrade: (typeof SHELF_REMEDIES)[number]; readonly shelf: ShelfId };

export interface Help {
  readonly remedy: Remedy;
  /** How many more customers it serves. */
  readonly gained: number;
}

/** What hurrying to the close will come to. The day is seeded, so this is no estimate. */
export interface RushPreview {
  /** Of those still to leave, how many will, and why. */
  readonly served: number;
  readonly noStock: number;
  readonly impatient: number;
  /** The best thing to do first, and staying to help, where each is worth it. */
  readonly helps: readonly Help[];
}

/** A refused action changes nothing, and so gains nothing. */
function tryOut(career: Career, actions: readonly CareerAction[]): Career {
  return actions.reduce((current, action) => {
    const outcome = perform(current, action);
    return outcome.ok ? outcome.state : current;
  }, career);
}

function fillsOf({ shelves }: Career, whenDownTo = Infinity): CareerAction[] {
  return shelves.filter((shelf) => onShelf(shelf) <= whenDownTo).map(({ id }) => ({ type: 'fill', shelf: id }));
}

function stayAndHelp(career: Career): Career {
  let day = tryOut(career, [{ type: 'holdDoor', held: false }]);
  while (day.today.minute < DAY_MINUTES) {
    const serves = queueOf(day.today).map((): CareerAction => ({ type: 'serve' }));
    const minutes = Math.min(RUSH.looksEveryMinutes, DAY_MINUTES - day.today.minute);
    day = tryOut(day, [...fillsOf(day, 1), ...serves, { type: 'tick', minutes }]);
  }
  return day;
}

function preparations(career: Career): [Remedy, CareerAction[]][] {
  const orders = suggestOrders(career)
    .filter(({ quantity }) => quantity > ORDER.min)
    .map(({ shelf, quantity }): CareerAction => ({ type: 'order', shelf, quantity }));
  // The free one comes first, to win a tie.
  return [
    [{ kind: 'fill' }, fillsOf(career)],
    [{ kind: 'order' }, orders],
    [{ kind: 'hire' }, [{ type: 'hire' }]],
    ...SHELF_REMEDIES.flatMap((upgrade) =>
      career.shelves.map(({ id: shelf }): [Remedy, CareerAction[]] => [
        { kind: 'upgrade', upgrade, shelf },
        [{ type: 'upgrade', shelf, upgrade }],
      ]),
    ),
  ];
}

/** Plays the rest of the day by the real rules: as it stands, and then once with each remedy. */
export function previewRush(career: Career): RushPreview {
  const hurry = (from: Career): Career => tryOut(from, [{ type: 'rush', ignoreAskers: true }]);
  const { today } = hurry(career);
  const stillToCome = (verdict: 'served' | 'noStock' | 'impatient'): number =>
    today.tally[verdict] - career.today.tally[verdict];
  const lost = stillToCome('noStock') + stillToCome('impatient');

  function helpFrom(remedy: Remedy, prepared: Career): Help[] {
    const evening = hurry(prepared);
    const gained = evening.today.tally.served - today.tally.served;
    return gained >= lost * RUSH.worthNaming && evening.balance >= 0 ? [{ remedy, gained }] : [];
  }

  function findHelp(): Help[] {
    const tried = preparations(career).flatMap(([remedy, actions]) => helpFrom(remedy, tryOut(career, actions)));
    const first = best(tried, ({ gained }) => gained);
    return [...(first ? [first] : []), ...helpFrom({ kind: 'stay' }, stayAndHelp(career))];
  }

  return {
    served: stillToCome('served'),
    noStock: stillToCome('noStock'),
    impatient: stillToCome('impatient'),
    helps: lost && !career.today.closed ? findHelp() : [],
  };
}
