import { keepLast } from '../../keep-last.ts';
import { roll } from '../../luck.ts';
import { best } from '../../table.ts';
import { type AskId, askOf, STEPS } from '../content/asks.ts';
import { ADVICE } from '../content/book-settings.ts';
import type { ResidentId } from '../content/residents.ts';
import { requestsMet } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { luckOf, wholeIn } from '../core/luck.ts';
import { isInShop } from '../core/town.ts';
import { fitAmong } from './match.ts';
import { markAsked, strangersRequest } from './strangers.ts';
import { amendTalk, shortlistFor } from './talk.ts';

/** The minutes of the day's own turns. */
function turnsDue(seed: number, day: number): number[] {
  const luck = luckOf(seed, day, 'askers');
  const count = wholeIn(ADVICE.askersADay, roll(luck, 0));
  return Array.from({ length: count }, (_, turn) =>
    day === 1 && turn === 0
      ? ADVICE.firstArrival
      : Math.ceil(((turn + 0.2 + 0.6 * roll(luck, 1 + turn)) * ADVICE.lastArrival) / count),
  );
}

const minutesDue = keepLast((seed: number, day: number, isOwed: boolean): readonly number[] => {
  const extra = Array.from(
    { length: isOwed ? ADVICE.lastArrival / ADVICE.promisedEvery : 0 },
    (_, turn) => (turn + 1) * ADVICE.promisedEvery,
  );
  return [...new Set([...turnsDue(seed, day), ...extra])].sort((a, b) => a - b);
});

/** The minutes of today in which someone may come for advice, in order. */
export function askersDue({ seed, day, books }: Career): readonly number[] {
  const isOwed = books.wishList.some((wish) => wish.title && wish.day < day);
  return minutesDue(seed, day, isOwed);
}

/** Nobody asks twice in a day, or while they are in the shop for something else. */
function isFreeToAsk(career: Career, ask: AskId): boolean {
  const { resident } = askOf(ask);
  return !career.today.asked.includes(ask) && !(resident && isInShop(career, resident));
}

/** The one who has waited longest: for a book that was sold out, or else for one that the shop now has. */
function wishComeTrue(career: Career, wasSoldOut: boolean): AskId | undefined {
  const { wishList, known } = career.books;
  return wishList.find(
    ({ ask, day, title }) =>
      !!title === wasSoldOut && day < career.day && fitAmong(ask, known) && isFreeToAsk(career, ask),
  )?.ask;
}

function residentsRequest(career: Career): AskId | undefined {
  const { day, town, books } = career;
  const dueOn = (ask: AskId): number => books.chains[askOf(ask).resident as ResidentId]?.dueOn ?? 0;
  const due = town.neighbours
    .flatMap(({ id }) => STEPS.filter((step) => step === requestsMet(career, id)).map((step): AskId => `${id}.${step}`))
    .filter((ask) => dueOn(ask) <= day && isFreeToAsk(career, ask) && !books.wishList.some((wish) => wish.ask === ask));
  return best(due, (ask) => -dueOn(ask));
}

/** A resident may come second, and the day's last is always a stranger. Those who were promised a book come before any other. */
function askOfTurn(career: Career, turn: number, turns: number): AskId | undefined {
  if (turn === 0) return wishComeTrue(career, false) ?? strangersRequest(career);
  if (turn === turns - 1) return strangersRequest(career);
  return (turn === 1 ? residentsRequest(career) : undefined) ?? wishComeTrue(career, false) ?? strangersRequest(career);
}

export function welcomeAsker(career: Draft): void {
  const { today } = career;
  const turns = turnsDue(career.seed, career.day);
  const turn = turns.indexOf(today.minute);
  const ask = turn < 0 ? wishComeTrue(career, true) : askOfTurn(career, turn, turns.length);
  if (!ask) return;
  const asked = askOf(ask);
  if (!asked.resident) markAsked(career, asked.request);
  today.asked = [...today.asked, ask];
  today.askers = [...today.askers, ask];
  const wish = career.books.wishList.find((one) => one.ask === ask);
  if (wish) amendTalk(career, ask, { shortlist: wish.title ? [wish.title] : shortlistFor(career, ask) });
  career.happened.push({ kind: 'asked', ask });
}
