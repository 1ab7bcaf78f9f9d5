import { branch, roll } from '../../luck.ts';
import { best } from '../../table.ts';
import { type AskId, askOf, STEPS } from '../content/asks.ts';
import { ADVICE } from '../content/book-settings.ts';
import { REQUEST_IDS, REQUESTS, type RequestId } from '../content/requests.ts';
import type { ResidentId } from '../content/residents.ts';
import { requestsMet } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft } from '../core/draft.ts';
import { traitsWanted } from '../core/judge.ts';
import { luckOf, pickIfAny, wholeIn } from '../core/luck.ts';
import { fitAmong } from './match.ts';

/** The minutes of today in which someone comes for advice. */
export function askersDue({ seed, day }: Career): number[] {
  const luck = luckOf(seed, day, 'askers');
  const count = wholeIn(ADVICE.askersADay, roll(luck, 0));
  return Array.from({ length: count }, (_, turn) =>
    day === 1 && turn === 0
      ? ADVICE.firstArrival
      : Math.ceil(((turn + 0.2 + 0.6 * roll(luck, 1 + turn)) * ADVICE.lastArrival) / count),
  );
}

/** Those that no stranger has asked lately, or is still waiting on. */
export function freshRequests({ day, books: { askedOn, wishList } }: Career): RequestId[] {
  return REQUEST_IDS.filter(
    (id) => day - (askedOn[id] ?? -Infinity) > ADVICE.daysBeforeRepeat && !wishList.some(({ ask }) => ask === id),
  );
}

/** Those that pass, unless that would leave none. */
export function preferring<T>(choices: readonly T[], isPreferred: (choice: T) => boolean): readonly T[] {
  const preferred = choices.filter(isPreferred);
  return preferred.length ? preferred : choices;
}

export function markAsked(career: Draft, request: RequestId): void {
  amend(career, 'books', { askedOn: { ...career.books.askedOn, [request]: career.day } });
}

/** Without this, one title on the table may be the answer all day. */
function varied({ books, today }: Career, requests: readonly RequestId[]): readonly RequestId[] {
  const heard = today.asked.flatMap((ask) => traitsWanted(askOf(ask).wants));
  const resting = books.notes.slice(-ADVICE.titlesRested).map(({ title }) => title);
  const unlike = preferring(requests, (id) => !traitsWanted(REQUESTS[id].wants).some((trait) => heard.includes(trait)));
  return preferring(unlike, (id) => !fitAmong(id, resting));
}

function strangersRequest(career: Career): RequestId | undefined {
  const { since, table, askedOn } = career.books;
  const luck = branch(luckOf(career.seed, career.day, 'asks'), career.today.minute);
  const isGentle = career.day < since + ADVICE.gentleDays;
  const shouldFit = isGentle || roll(luck, 0) < ADVICE.fitOnTable;
  const suited = preferring(freshRequests(career), (id) => !!fitAmong(id, table) === shouldFit);
  const unheard = preferring(suited, (id) => !askedOn[id]);
  const gentle = preferring(unheard, (id) => !isGentle || REQUEST_IDS.indexOf(id) < ADVICE.gentleRequests);
  return pickIfAny(varied(career, gentle), roll(luck, 1));
}

/** The one who has waited longest, of those whose book the shop now has. */
function wishComeTrue({ day, today, books: { wishList, known } }: Career): AskId | undefined {
  return wishList.find((wish) => wish.day < day && fitAmong(wish.ask, known) && !today.asked.includes(wish.ask))?.ask;
}

function residentsRequest(career: Career): AskId | undefined {
  const { day, town, books, today } = career;
  const dueOn = (ask: AskId): number => books.chains[askOf(ask).resident as ResidentId]?.dueOn ?? 0;
  const due = town.neighbours
    .flatMap(({ id }) => STEPS.filter((step) => step === requestsMet(career, id)).map((step): AskId => `${id}.${step}`))
    .filter(
      (ask) => dueOn(ask) <= day && !today.asked.includes(ask) && !books.wishList.some((wish) => wish.ask === ask),
    );
  return best(due, (ask) => -dueOn(ask));
}

/** A resident may come second, and the day's last is always a stranger. Those who were promised a book come before any other. */
function askOfTurn(career: Career, turn: number, turns: number): AskId | undefined {
  if (turn === 0) return wishComeTrue(career) ?? strangersRequest(career);
  if (turn === turns - 1) return strangersRequest(career);
  return (turn === 1 ? residentsRequest(career) : undefined) ?? wishComeTrue(career) ?? strangersRequest(career);
}

export function welcomeAsker(career: Draft, due: readonly number[]): void {
  const { today } = career;
  const ask = askOfTurn(career, due.indexOf(today.minute), due.length);
  if (!ask) return;
  const asked = askOf(ask);
  if (!asked.resident) markAsked(career, asked.request);
  today.asked = [...today.asked, ask];
  today.askers = [...today.askers, ask];
  career.happened.push({ kind: 'asked', ask });
}
