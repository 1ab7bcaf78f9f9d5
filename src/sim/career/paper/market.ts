import { tableOf } from '../../table.ts';
import type { ShelfId } from '../content/goods.ts';
import { SHELF_IDS } from '../content/goods.ts';
import { YEAR } from '../content/year-settings.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { amend } from '../core/draft.ts';
import type { Shelf } from '../core/shelf.ts';
import { tradeOf } from '../core/trade.ts';

/** Of `YEAR.market.paysFrom`: from 0 for the thriftiest buyers up. */
export function bandOf(pays: number): number {
  return YEAR.market.paysFrom.filter((from) => pays >= from).length;
}

/** Without the table's part, which is the player's own doing. */
function bandsOn(career: Career): Record<ShelfId, number> {
  const { pays, lift } = tradeOf(career);
  return tableOf(SHELF_IDS, (shelf) => bandOf(pays[shelf] - lift[shelf]));
}

/** Before the old paper is thrown away. */
export function rememberTheMarket(career: Draft): void {
  amend(career, 'paper', { bandsBefore: bandsOn({ ...career, day: Math.max(1, career.day - 1) }) });
}

/** The shelves whose buyers will pay more, or less, than yesterday. */
export function marketsMoved(career: Career): Shelf[] {
  const bands = bandsOn(career);
  return career.shelves.filter(({ id }) => bands[id] !== (career.paper.bandsBefore[id] ?? bandOf(0)));
}
