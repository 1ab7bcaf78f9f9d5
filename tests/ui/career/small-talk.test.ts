import { expect, test } from 'vitest';
import { residentText } from '../../../src/text/id/career/residents.ts';
import { smallTalk } from '../../../src/ui/career/town/small-talk.ts';

const [firstMeeting, chat, moreChat, toAFriend] = residentText.sari.lines;
const heardAt = (hearts) => new Set([2, 3, 4, 5, 6].map((visits) => smallTalk({ id: 'sari', visits, hearts }, 0)));

test('a resident meets you only once', () => {
  expect([0, 1].map((taps) => smallTalk({ id: 'sari', visits: 1, hearts: 1 }, taps))).toEqual([firstMeeting, chat]);
  expect(heardAt(10)).toEqual(new Set([chat, moreChat, toAFriend]));
});

test('their fondest words wait until they trust you', () => {
  expect(heardAt(4)).toEqual(new Set([chat, moreChat]));
});
