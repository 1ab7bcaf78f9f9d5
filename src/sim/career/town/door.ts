import type { ResidentId } from '../content/residents.ts';
import { FRIENDSHIP } from '../content/town-settings.ts';
import { festivalOn } from '../core/calendar.ts';
import type { Career } from '../core/career.ts';
import type { Draft } from '../core/draft.ts';
import { amendDoor, type Door, doorOf, type Neighbour } from '../core/town.ts';
import { birthdayOn } from './birthdays.ts';

/** What the day itself gives them to say. */
export function occasionFor(career: Career, id: ResidentId): 'festival' | 'birthday' | undefined {
  if (festivalOn(career.day)) return 'festival';
  return birthdayOn(career, career.day) === id ? 'birthday' : undefined;
}

/** The day comes first, and other news keeps until the next visit. */
function newsOf(career: Career, { id, visits, story }: Neighbour): Partial<Door> {
  const { chats, book, bookTold, bookToldOn, storyTold } = doorOf(career, id);
  const occasion = occasionFor(career, id);
  if (occasion) return festivalOn(career.day) === 'lebaran' ? { topic: occasion, bookTold: book } : { topic: occasion };
  if (!visits) return { topic: 'hello' };
  if (story !== 'untold' && story !== storyTold) return { topic: story, storyTold: story };
  const isRested = !bookToldOn || career.day - bookToldOn >= FRIENDSHIP.daysBetweenBookTalk;
  if (book !== bookTold && isRested) return { topic: 'book', bookTold: book, bookToldOn: career.day };
  return { topic: 'chat', chats: chats + 1 };
}

/** Settles what is said today, so that nothing later in the day rewrites it. */
export function answerDoor(career: Draft, neighbour: Neighbour): void {
  amendDoor(career, neighbour.id, newsOf(career, neighbour));
}
