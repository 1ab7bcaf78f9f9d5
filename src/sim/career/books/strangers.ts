// What the next stranger will ask for. After the first days it takes no account of the table.

import { branch, roll } from '../../luck.ts';
import { keysOf } from '../../table.ts';
import type { AskId } from '../content/asks.ts';
import { askOf } from '../content/asks.ts';
import { ADVICE } from '../content/book-settings.ts';
import type { RequestId, RequestKind } from '../content/requests/all.ts';
import { REQUEST_IDS, REQUESTS, REQUESTS_OF } from '../content/requests/all.ts';
import type { Trait } from '../content/traits.ts';
import { WEEKS } from '../content/weeks.ts';
import { knows } from '../core/books.ts';
import { weekOf } from '../core/calendar.ts';
import { unsignedTitles } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { amend } from '../core/draft.ts';
import { traitsWanted } from '../core/judge.ts';
import { luckOf, pickIfAny, preferring } from '../core/luck.ts';
import { fitAmong } from './match.ts';

const THOUGHTFUL_KINDS = keysOf(ADVICE.kinds);

/** The title that a request names, for the few that name one. */
const NAMED = new Map(
  REQUEST_IDS.flatMap((id) => {
    const title = REQUESTS[id].loved ?? REQUESTS[id].wants.title;
    return title ? [[id, title] as const] : [];
  }),
);

/** Those of a kind that nobody has asked lately or is still waiting on, and whose title, if they name one, is known. */
export function freshRequests(career: Career, kind: RequestKind = 'plain'): RequestId[] {
  const { askedOn, wishList } = career.books;
  return REQUESTS_OF[kind].filter((id) => {
    const named = NAMED.get(id);
    const isRested = career.day - (askedOn[id] ?? -Infinity) > ADVICE.daysBeforeRepeat;
    return isRested && (!named || knows(career, named)) && !wishList.some(({ ask }) => ask === id);
  });
}

export function markAsked(career: Draft, request: RequestId): void {
  amend(career, 'books', { askedOn: { ...career.books.askedOn, [request]: career.day } });
}

function teachingCase(kind: RequestKind): RequestId {
  return REQUESTS_OF[kind][0] as RequestId;
}

/** The kind that this request is the player's first meeting with, if it is. */
export function kindTaughtBy(ask: AskId): keyof typeof ADVICE.kinds | undefined {
  return THOUGHTFUL_KINDS.find((kind) => teachingCase(kind) === ask);
}

/** Each kind arrives alone: an older career, for which all are due, meets one a day. */
function lessonDue({ day, books, today }: Career): RequestId | undefined {
  if (today.asked.some(kindTaughtBy)) return undefined;
  return THOUGHTFUL_KINDS.filter((kind) => day >= ADVICE.kinds[kind].fromDay)
    .map(teachingCase)
    .find((id) => !books.askedOn[id]);
}

function drawKind({ books }: Career, draw: number): RequestKind {
  let left = draw;
  for (const kind of THOUGHTFUL_KINDS) {
    left -= ADVICE.kinds[kind].share;
    if (left < 0) return books.askedOn[teachingCase(kind)] ? kind : 'plain';
  }
  return 'plain';
}

/** Without this, one title may be the answer all day. */
function varied({ books, today }: Career, requests: readonly RequestId[]): readonly RequestId[] {
  const heard = today.asked.flatMap((ask) => traitsWanted(askOf(ask).wants));
  const resting = books.notes.slice(-ADVICE.titlesRested).map(({ title }) => title);
  const unlike = preferring(requests, (id) => !traitsWanted(REQUESTS[id].wants).some((trait) => heard.includes(trait)));
  return preferring(unlike, (id) => !fitAmong(id, resting));
}

function unheardFirst({ books }: Career, requests: readonly RequestId[]): readonly RequestId[] {
  return preferring(requests, (id) => !books.askedOn[id]);
}

function gentleRequests(career: Career): readonly RequestId[] {
  const answerable = preferring(freshRequests(career), (id) => !!fitAmong(id, career.books.table));
  return preferring(unheardFirst(career, answerable), (id) => REQUEST_IDS.indexOf(id) < ADVICE.gentleRequests);
}

function usualRequests(career: Career, luck: number): readonly RequestId[] {
  const ofKind = freshRequests(career, drawKind(career, roll(luck, 2)));
  const unsigned = roll(luck, 0) < ADVICE.forUnsigned ? unsignedTitles(career) : [];
  for (const requests of unsigned.length ? [ofKind, freshRequests(career)] : []) {
    const toSign = requests.filter((id) => fitAmong(id, unsigned));
    if (toSign.length) return unheardFirst(career, toSign);
  }
  const favoured: readonly Trait[] = roll(luck, 3) < ADVICE.forTheWeek ? WEEKS[weekOf(career.day)].traits : [];
  const unheard = unheardFirst(career, ofKind.length ? ofKind : freshRequests(career));
  return preferring(unheard, (id) => traitsWanted(REQUESTS[id].wants).some((trait) => favoured.includes(trait)));
}

export function strangersRequest(career: Career): RequestId | undefined {
  const luck = branch(luckOf(career.seed, career.day, 'asks'), career.today.minute);
  const draw = (requests: readonly RequestId[]): RequestId | undefined =>
    pickIfAny(varied(career, requests), roll(luck, 1));
  if (career.day < career.books.since + ADVICE.gentleDays) return draw(gentleRequests(career));
  return lessonDue(career) ?? draw(usualRequests(career, luck));
}
