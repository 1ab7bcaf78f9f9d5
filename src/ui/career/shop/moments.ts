// What the shop's picture makes of things that have just happened. None of it is saved.
import { type Signal, signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { CelebrationView, SaleView } from '../../../art/shop/view.ts';
import type { CareerGame } from '../../../modes/career.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { knows } from '../../../sim/career/core/books.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Happening } from '../../../sim/career/core/happening.ts';
import { OWNERS_TILL } from '../../../sim/career/core/today.ts';
import { sum } from '../../../sim/table.ts';
import { signedRupiah } from '../../../text/amounts.ts';
import { growthText } from '../../../text/bundles/career/common.ts';
import { sceneText } from '../../../text/bundles/career/scene.ts';
import type { Play } from '../play.ts';

const COVERS_SHOWN = 3;

/** All that the tills took in one action, shown at the till of the first to pay. */
export function saleIn(happened: readonly Happening[], before: Career): SaleView | undefined {
  const [id] = happened.flatMap((one) => (one.kind === 'left' && one.verdict === 'served' ? [one.customer] : []));
  if (id === undefined) return undefined;
  const paid = sum(happened, (one) => (one.kind === 'money' && one.amount > 0 ? one.amount : 0));
  const till = before.today.customers.find((customer) => customer.id === id)?.till ?? OWNERS_TILL;
  return { id, till, text: signedRupiah(paid) };
}

/** The latest sale since the calling component came on screen. */
export function useSale({ game, career }: Play): SaleView | undefined {
  const happened = game.happened.value;
  const seen = useRef<{ happened: typeof happened; career: Career; sale?: SaleView | undefined }>({ happened, career });
  const { current: last } = seen;
  const sale = (happened !== last.happened && saleIn(happened, last.career)) || last.sale;
  seen.current = { happened, career, sale };
  return sale;
}

export interface Uncelebrated {
  readonly level?: number | undefined;
  readonly titles: readonly TitleId[];
}

/** Adds what has happened, and drops what going back to an earlier morning has undone. */
export function uncelebratedAfter(due: Uncelebrated, happened: readonly Happening[], career: Career): Uncelebrated {
  let { level, titles } = due;
  for (const one of happened) {
    if (one.kind === 'newLevel') level = one.level;
    if (one.kind === 'foundTitle') titles = [...titles, one.title];
  }
  if (!level && !titles.length) return due;
  return {
    level: level === career.growth.level ? level : undefined,
    titles: titles.filter((title) => knows(career, title)),
  };
}

/** Titles are found in boxes and in town, so they wait here for the picture to be seen again. */
const waiting = new WeakMap<CareerGame, Signal<Uncelebrated>>();

function watch(game: CareerGame): Signal<Uncelebrated> {
  const due = signal<Uncelebrated>({ titles: [] });
  game.happened.subscribe((happened) => {
    due.value = uncelebratedAfter(due.peek(), happened, game.state.peek().career);
  });
  waiting.set(game, due);
  return due;
}

/** A level first, and then the titles. */
export function celebrationOf({ game }: Play): CelebrationView | undefined {
  const due = waiting.get(game) ?? watch(game);
  const { level, titles } = due.value;
  if (!level && !titles.length) return undefined;
  return {
    text: level ? growthText.value.levelUp(level) : sceneText.value.newTitles(titles.length),
    titles: level ? [] : titles.slice(-COVERS_SHOWN),
    onShown() {
      due.value = { titles: level ? due.peek().titles : [] };
    },
  };
}
