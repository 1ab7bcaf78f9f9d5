import type { AskId } from '../content/asks.ts';
import { askOf } from '../content/asks.ts';
import type { TitleId } from '../content/titles.ts';
import { TITLE_IDS } from '../content/titles.ts';
import type { Judgement } from '../core/judge.ts';
import { fits, judge } from '../core/judge.ts';

/** Whether a title answers what a reader let slip, and not what they asked for. */
export function answersSlip(ask: AskId, title: TitleId): boolean {
  const { slipped } = askOf(ask);
  return !!slipped && fits(slipped, title);
}

export function judgeFor(ask: AskId, title: TitleId): Judgement {
  return answersSlip(ask, title) ? { match: 'fit' } : judge(askOf(ask).wants, title);
}

const FITS = new Map<AskId, readonly TitleId[]>();

/** Of the whole catalogue. Worked out once for each, since every arrival asks it of every request. */
export function fitsOf(ask: AskId): readonly TitleId[] {
  const found = FITS.get(ask) ?? TITLE_IDS.filter((title) => judgeFor(ask, title).match === 'fit');
  FITS.set(ask, found);
  return found;
}

export function fitAmong(ask: AskId, titles: readonly TitleId[]): TitleId | undefined {
  return fitsOf(ask).find((title) => titles.includes(title));
}
