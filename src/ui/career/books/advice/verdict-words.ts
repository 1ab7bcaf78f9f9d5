import { cycle } from '../../../../art/kit/palette.ts';
import { judgeFor } from '../../../../sim/career/books/match.ts';
import { shelfFor } from '../../../../sim/career/books/talk.ts';
import { askOf } from '../../../../sim/career/content/asks.ts';
import type { Career } from '../../../../sim/career/core/career.ts';
import type { Advised } from '../../../../sim/career/core/happening.ts';
import { priceOf } from '../../../../sim/career/core/shelf.ts';
import { goodsText } from '../../../../text/bundles/career/common.ts';
import { traitText } from '../../../../text/bundles/career/finds.ts';
import { conversationText } from '../../../../text/bundles/career/readers.ts';
import { describeGains } from '../../gains.ts';
import { readerOf } from '../readers.ts';

/** The reader always says why. Where there are several ways to say it, the day chooses. */
export function replyTo({ day, today }: Career, { ask, outcome, title }: Advised): string {
  const text = conversationText.value.verdict;
  const turn = day + today.asked.indexOf(ask);
  if (!title || outcome === 'promised') return cycle(title ? text.tomorrow : text.promised, turn);
  const { thanks, miss = '' } = readerOf(ask, title);
  const judged = judgeFor(ask, title);
  if (judged.match === 'fit') return thanks;
  return !miss && 'trait' in judged ? cycle(traitText.value[judged.trait][judged.fault], turn) : miss;
}

/** What came of it, as the rules reported it. */
export function whatCameOf(career: Career, { ask, outcome, title, price, tip, gains, gaveUp }: Advised): string {
  const text = conversationText.value.verdict;
  const shelf = title && shelfFor(career, title);
  return [
    outcome === 'near' && text.boughtAnyway,
    shelf && price && (price < priceOf(shelf) ? text.haggled(price) : text.sold(price)),
    tip && text.tip(tip),
    outcome === 'miss' && text.noSale,
    outcome === 'promised' && (shelf ? text.restock(goodsText.value[shelf.id].short) : text.wished),
    gaveUp && text.gaveUp(readerOf(gaveUp).name),
    askOf(ask).resident && (outcome === 'near' || outcome === 'miss') && text.comesAgain,
    describeGains(...gains),
  ]
    .filter(Boolean)
    .join(' ');
}
