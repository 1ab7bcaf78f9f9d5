import { DAY_MINUTES, SETTINGS } from '../../sim/career/content/settings.ts';
import type { TitleId } from '../../sim/career/content/titles.ts';
import type { Career } from '../../sim/career/core/career.ts';
import { isQueuing } from '../../sim/career/core/today.ts';
import { openedByLevel } from '../../sim/career/growth/openings.ts';
import type { Report } from '../../sim/career/shop/report.ts';
import { booksText, titleText } from '../../text/bundles/career/books.ts';
import { careerText, growthText, townNewsText } from '../../text/bundles/career/common.ts';
import { nameOf } from './names.ts';

const MOST_AT_ONCE = 2;

function newsOfLevel(career: Career, { levelBefore }: Report): string[] {
  return openedByLevel(career, levelBefore).length ? [growthText.value.levelUp(career.growth.level)] : [];
}

function newsOfRating({ ratingBefore, rating }: Report): string[] {
  const [before, now] = [Math.floor(ratingBefore), Math.floor(rating)];
  if (now === before) return [];
  return [now > before ? careerText.value.notices.ratingUp(now) : careerText.value.notices.ratingDown(before)];
}

/** The table's title that a customer has just bought, and the words that tell of it. */
export function saleFromTable({ today }: Career): { title: TitleId; minute: number; text: string } | undefined {
  const sale = today.fromTable;
  if (!sale || today.closed || today.minute - sale.minute >= SETTINGS.noticeMinutes) return undefined;
  return { ...sale, text: booksText.value.soldFromTable(titleText.value[sale.title].name) };
}

/** Worked out from the career rather than queued, so a reload shows the same news. */
export function newsOf(career: Career): string[] {
  const { today, report, home } = career;
  const sale = home.sales[home.sales.length - 1];
  const { notices } = careerText.value;
  const isFresh = (minute: number | null): boolean => minute !== null && today.minute - minute < SETTINGS.noticeMinutes;
  const fromTable = saleFromTable(career);
  const unattended = today.customers.some(isQueuing) && today.customers.every(({ till }) => till === null);
  return [
    ...(today.askers.length ? [notices.asker] : []),
    ...(sale && !today.closed && isFresh(sale.minute) ? [townNewsText.value.handmade.sold(nameOf(sale.thing))] : []),
    ...(unattended ? [notices.waiting] : []),
    ...(!today.closed && today.minute >= DAY_MINUTES ? [notices.late] : []),
    ...(report && (today.closed || isFresh(0)) ? [...newsOfLevel(career, report), ...newsOfRating(report)] : []),
    ...(!today.closed && today.lastDelivery && isFresh(today.lastDelivery) ? [notices.delivery] : []),
    ...(fromTable ? [fromTable.text] : []),
  ].slice(0, MOST_AT_ONCE);
}
