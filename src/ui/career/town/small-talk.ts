import { cycle } from '../../../art/kit/palette.ts';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import { weekOf, weeksBefore } from '../../../sim/career/core/calendar.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { type Door, doorOf } from '../../../sim/career/core/town.ts';
import { occasionFor } from '../../../sim/career/town/door.ts';
import { unlessInside } from '../../../sim/career/town/friendship.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { voiceText } from '../../../text/bundles/career/voices.ts';

function wordsFor(id: ResidentId, day: number, { topic, chats, bookTold }: Door): string {
  const voice = voiceText.value[id];
  const book = bookTold ? titleText.value[bookTold].name : '';
  // A career that was saved in mid-visit, before visits were counted so, has had no chat yet.
  if (topic === 'chat') return cycle(voice.chats, Math.max(0, chats - 1));
  if (topic === 'book') return voice.book(book);
  if (topic !== 'festival') return voice[topic];
  const greeting = cycle(voice.festivals, weeksBefore(day));
  return book && weekOf(day) === 'lebaran' ? `${greeting} ${voice.remembers(book)}` : greeting;
}

/** What a resident said at today's visit. A spouse has no door to knock at, but still keeps the day. */
export function smallTalk(career: Career, id: ResidentId): string | undefined {
  const door = doorOf(career, id);
  if (!unlessInside(career, id)) return wordsFor(id, career.day, door);
  const topic = career.town.spouse === id && occasionFor(career, id);
  return topic ? wordsFor(id, career.day, { ...door, topic, bookTold: door.book }) : undefined;
}
