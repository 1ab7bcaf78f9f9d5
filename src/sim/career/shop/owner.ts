import { ADVICE } from '../content/book-settings.ts';
import type { ShelfId } from '../content/goods.ts';
import { SETTINGS } from '../content/settings.ts';
import type { Career } from '../core/career.ts';
import { type Draft, followHint } from '../core/draft.ts';
import { type Lack, type Rules, unlessOpen } from '../core/rule.ts';
import { capacityOf, type Shelf, shelfOf } from '../core/shelf.ts';
import { inBoxes, onShelf, unpack } from '../core/stock.ts';
import { type Customer, isQueuing, OWNERS_TILL, type Task, type Today } from '../core/today.ts';
import { callToTill, firstInLine } from './customers.ts';
import { helpersAtTills } from './tills.ts';

export type OwnerAction =
  | { readonly type: 'fill'; readonly shelf: ShelfId }
  /** With no customer named, the next in line whom the owner isn't already due to serve. */
  | { readonly type: 'serve'; readonly customer?: number }
  | { readonly type: 'stayAtTill'; readonly stays: boolean };

export function isCalled({ waitingTasks }: Today, whom: ShelfId | number): boolean {
  return waitingTasks.some((task) =>
    task.kind === 'serve' ? task.customer === whom : task.kind === 'fill' && task.shelf === whom,
  );
}

function whyNotFill(shelf: Shelf | undefined): Lack | undefined {
  if (!shelf) return 'noSuchThing';
  if (onShelf(shelf) >= capacityOf(shelf)) return 'shelfFull';
  return inBoxes(shelf) ? undefined : 'noBoxes';
}

function whoIsMeant(today: Today, id: number | undefined): Customer | undefined {
  if (id !== undefined) return today.customers.find((customer) => customer.id === id && isQueuing(customer));
  const called = today.waitingTasks.map((task) => (task.kind === 'serve' ? task.customer : -1));
  return firstInLine(today.customers.filter((customer) => !called.includes(customer.id)));
}

/** How long the task takes, or 0 where there is no longer anything to do. */
function begin(career: Draft, task: Task): number {
  const { today } = career;
  if (task.kind === 'advise') return ADVICE.ownerMinutes;
  if (task.kind === 'fill') {
    const shelf = shelfOf(career, task.shelf);
    if (!shelf || whyNotFill(shelf)) return 0;
    unpack(shelf);
    return SETTINGS.owner.fillMinutes;
  }
  const customer = today.customers.find(({ id }) => id === task.customer);
  if (!customer || !isQueuing(customer)) return 0;
  callToTill(customer, OWNERS_TILL, today.minute, SETTINGS.owner.serveMinutes);
  return SETTINGS.owner.serveMinutes;
}

/** With others at the tills, a bare shelf comes before the queue. */
function taskUnasked(career: Career): Task | undefined {
  const first = firstInLine(career.today.customers);
  const bare = career.shelves.find((shelf) => !onShelf(shelf) && inBoxes(shelf));
  if (bare && (!first || helpersAtTills(career))) return { kind: 'fill', shelf: bare.id };
  return first && { kind: 'serve', customer: first.id };
}

function nextTask(career: Career): Task | undefined {
  return career.today.waitingTasks[0] ?? (career.staysAtTill ? taskUnasked(career) : undefined);
}

/** The owner does one thing at a time, in the order asked. */
export function keepOwnerBusy(career: Draft): void {
  const { today } = career;
  if (today.task && today.minute < today.taskEnds) return;
  today.task = null;
  for (let next = nextTask(career); next; next = today.task ? undefined : nextTask(career)) {
    today.waitingTasks = today.waitingTasks.slice(1);
    const minutes = begin(career, next);
    if (minutes) today.task = next;
    today.taskEnds = today.minute + minutes;
  }
}

export function giveTask(career: Draft, task: Task): void {
  career.today.waitingTasks = [...career.today.waitingTasks, task];
  followHint(career, task.kind);
  keepOwnerBusy(career);
}

function unlessCalled(career: Career, whom: ShelfId | number): Lack | undefined {
  return isCalled(career.today, whom) ? 'alreadyAsked' : undefined;
}

export const ownerRules: Rules<OwnerAction> = {
  fill: {
    whyNot: (career, { shelf }) =>
      unlessOpen(career) ?? whyNotFill(shelfOf(career, shelf)) ?? unlessCalled(career, shelf),
    apply: (career, { shelf }) => giveTask(career, { kind: 'fill', shelf }),
  },
  stayAtTill: {
    whyNot: () => undefined,
    apply(career, { stays }) {
      career.staysAtTill = stays;
      followHint(career, 'till');
    },
  },
  serve: {
    whyNot(career, action) {
      const customer = whoIsMeant(career.today, action.customer);
      if (customer) return unlessCalled(career, customer.id);
      return action.customer === undefined && career.today.customers.some(isQueuing) ? 'alreadyAsked' : 'nobodyWaiting';
    },
    apply(career, action) {
      giveTask(career, { kind: 'serve', customer: (whoIsMeant(career.today, action.customer) as Customer).id });
    },
  },
};
